// A lesson's text as elements. It can name no attribute, and nothing in it is fetched from another site.

import { button, element } from '../../dom.js';
import { encode } from '../../project/content.js';
import { asset, site } from '../../site.js';
import { scene } from '../../state.js';
import { openCode } from '../code/links.js';
import { formula } from '../formula.js';

/** @import { Block } from './parse.js' */

const MARKED =
  /(\$\$[^$]+\$\$|\$[^$]+\$[.,:;?]?|`[^`]+`|!?\[[^[\]]+\]\((?:[^\s()]|\([^\s()]*\))+\)|\*\*[^*]+\*\*|\*[^*\s][^*]*\*)/;

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function inline(text) {
  return text.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('$$')) return element('span', { className: 'displayed' }, formula(part.slice(2, -2)));
    if (part.startsWith('$')) {
      // A line must not break between a formula and its full stop.
      const [, tex, stop] = part.split('$');
      return element('span', { className: 'unbroken' }, formula(tex), stop);
    }
    if (part.startsWith('`')) return element('code', {}, part.slice(1, -1));
    const [, mark, words, target] = /^(!?)\[(.*?)\]\((.*)\)$/.exec(part) ?? [];
    if (target) return (mark ? picture(words, target) : link(words, target)) ?? part;
    return part.startsWith('**')
      ? element('b', {}, ...inline(part.slice(2, -2)))
      : element('em', {}, ...inline(part.slice(1, -1)));
  });
}

/**
 * To a shipped scene, to the renderer's source, or to an https address, whose host is shown since the words may lie.
 * @param {string} words
 * @param {string} target
 */
function link(words, target) {
  if (/^#example=[\w/-]+(&step=\d+)?$/.test(target)) return element('a', { href: target }, words);
  if (/^src\/[\w/]+\.rs$/.test(target)) return button(words, () => openCode([target.slice(4)]), 'link');
  if (!target.startsWith('https://') || !URL.canParse(target)) return undefined;
  const { href, host } = new URL(target);
  const properties = { href, target: '_blank', rel: 'noopener noreferrer' };
  return element('a', properties, words, element('small', {}, ` (${host})`));
}

/**
 * One of the project's own files, or else of the site's diagrams.
 * @param {string} alt
 * @param {string} name
 */
function picture(alt, name) {
  const [own, shipped] = [scene.now.files.get(name), `diagrams/${name}`];
  if (own === undefined)
    return site.diagrams.includes(shipped)
      ? element('img', { alt, src: asset(shipped).href, className: 'diagram' })
      : undefined;
  // With no type it cannot be an SVG document, whose scripts would run if it were opened in a tab.
  const src = URL.createObjectURL(new Blob([encode(own)], { type: 'application/octet-stream' }));
  const release = () => URL.revokeObjectURL(src);
  return element('img', { alt, src, onload: release, onerror: release });
}

/** @param {Block[]} blocks */
export function prose(blocks) {
  /** @type {HTMLElement[]} */
  const made = [];
  for (const { kind, text } of blocks.filter((block) => block.text)) {
    if (kind === 'item' && made.at(-1)?.tagName !== 'UL') made.push(element('ul'));
    if (kind === 'item') made.at(-1)?.append(element('li', {}, ...inline(text)));
    else made.push(element('p', { className: kind }, ...inline(text)));
  }
  return made;
}

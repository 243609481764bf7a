// A lesson's text as elements. There is no way to write a link, a picture or an attribute.

import { element } from '../../dom.js';
import { formula } from '../formula.js';

/** @import { Block } from './parse.js' */

const MARKED = /(\$\$[^$]+\$\$|\$[^$]+\$[.,:;?]?|`[^`]+`|\*\*[^*]+\*\*|\*[^*\s][^*]*\*)/;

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
    return part.startsWith('**')
      ? element('b', {}, ...inline(part.slice(2, -2)))
      : element('em', {}, ...inline(part.slice(1, -1)));
  });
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

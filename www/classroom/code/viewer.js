// Shows the renderer's own source, which the build has put on the site.

import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/rust';

import { element, fill, showDialog } from '../../dom.js';
import { asset } from '../../site.js';
import { choices } from '../widgets.js';

/** @param {string[]} places As `material/ggx.rs:80`, or without a line. The first is shown, and all are marked. */
export async function showCode(places) {
  const response = await fetch(asset('source.json')).catch(() => undefined);
  if (!response?.ok) throw new Error('Cannot fetch the source. Check the network.');
  const source = new Map(Object.entries(/** @type {Record<string, string>} */ (await response.json())));
  const files = [...new Set(places.map((place) => place.split(':')[0]))].filter((file) => source.has(file));
  if (files.length === 0) throw new Error(`The site has no source file called src/${places[0]}.`);

  const listing = element('pre', { tabIndex: 0, role: 'group', ariaLabel: 'Source' });
  const show = (/** @type {string} */ file) => {
    const lines = highlighted(source.get(file) ?? '');
    const marked = lines.filter((_, index) => places.includes(`${file}:${index + 1}`));
    marked.forEach((line) => line.classList.add('marked'));
    fill(listing, ...lines);
    tabs.show(file);
    listing.scrollTo(0, marked[0] ? marked[0].offsetTop - listing.clientHeight / 2 : 0);
  };
  const tabs = choices(
    'Files',
    files.map((file) => [file, `src/${file}`]),
    show,
  );
  const hasMarks = places.some((place) => place.includes(':'));
  const note = `This is the Rust that made the picture.${hasMarks ? ' The marked lines multiply the term’s factors.' : ''}`;
  showDialog('The code', 'wide source', tabs.row, listing, element('p', { className: 'note' }, note));
  show(files[0]);
}

/** @param {string} text */
function highlighted(text) {
  const lines = [element('div')];
  highlightCode(
    text,
    parser.parse(text),
    classHighlighter,
    (piece, className) => lines.at(-1)?.append(element('span', { className }, piece)),
    () => lines.push(element('div')),
  );
  return lines.slice(0, -1);
}

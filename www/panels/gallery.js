// The shipped scenes with their thumbnails, and the user's drafts.

import { element, iconButton, showDialog } from '../dom.js';
import { go } from '../project/address.js';
import { deleteDraft, listDrafts } from '../project/drafts.js';
import { asset, site } from '../site.js';
import { complain } from '../state.js';

/** @import { Draft } from '../project/drafts.js' */
/** @import { Entry } from '../site.js' */

const SHELVES = { lessons: 'Lessons', examples: 'Examples' };
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export async function showGallery() {
  const drafts = await listDrafts();
  const shelves = Object.entries(SHELVES).flatMap(([folder, title]) => {
    const entries = site.catalogue.filter(({ id }) => id.startsWith(`${folder}/`));
    return entries.length > 0
      ? [element('h3', {}, title), element('ul', { className: 'cards' }, ...entries.map(card))]
      : [];
  });
  const own = [
    element('h3', {}, 'Your drafts'),
    element('ul', { className: 'drafts' }, ...drafts.map(draftRow)),
  ];
  showDialog('Open a scene', 'wide', ...(drafts.length > 0 ? own : []), ...shelves);
}

/**
 * @param {string} fragment
 * @param {Node[]} children
 */
function link(fragment, ...children) {
  // Checkers of accessibility take a bare `#…` for a jump within the page.
  const anchor = element('a', { href: new URL(`#${fragment}`, location.href).href }, ...children);
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    anchor.closest('dialog')?.close();
    go(fragment);
  };
  return anchor;
}

/** @param {Entry} entry */
function card({ id, title, summary }) {
  const image = element('img', {
    src: asset(`${id}.png`).href,
    alt: '',
    width: 320,
    height: 240,
    loading: 'lazy',
  });
  return element(
    'li',
    {},
    link(`example=${id}`, image, element('b', {}, title), element('small', {}, summary)),
  );
}

/** @param {Draft & { id: string }} draft */
function draftRow({ id, saved, project }) {
  /** @type {() => unknown} */
  const remove = () =>
    confirm(`Delete this draft of ${project.main}?`) && deleteDraft(id).then(() => row.remove(), complain);
  const row = element(
    'li',
    {},
    link(`draft=${id}`, element('b', {}, project.main), element('small', {}, dates.format(saved))),
    iconButton(`Delete the draft of ${project.main}`, 'M4 6h12M8 6V3.5h4V6M5.5 6l1 11h7l1-11', remove),
  );
  return row;
}

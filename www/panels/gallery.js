// The user's drafts, and the shipped scenes that are not part of the course.

import { element, showDialog } from '../dom.js';
import { asset, site } from '../site.js';
import { draftShelf } from './drafts.js';
import { sceneLink } from './scene-link.js';

/** @import { Entry } from '../site.js' */

const SHELVES = {
  examples: 'Examples',
  models: 'BRDFs to start from',
};

export async function showGallery() {
  const shelves = Object.entries(SHELVES).flatMap(([folder, title]) => {
    const entries = site.catalogue.filter(({ id }) => id.startsWith(`${folder}/`));
    return entries.length > 0
      ? [element('h3', {}, title), element('ul', { className: 'cards' }, ...entries.map(card))]
      : [];
  });
  const course = element('p', {}, 'The lessons and exercises are in ', sceneLink('', 'the course'), '.');
  showDialog('Open a scene', 'wide', course, await draftShelf(), ...shelves);
}

/** @param {Entry} entry */
function card({ id, title, summary }) {
  return element(
    'li',
    {},
    sceneLink(`example=${id}`, thumbnail(id), element('b', {}, title), element('small', {}, summary)),
  );
}

/** @param {string} id */
export function thumbnail(id) {
  return element('img', { loading: 'lazy', src: asset(`${id}.png`).href, alt: '', width: 320, height: 240 });
}

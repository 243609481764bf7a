// The shipped scenes with their thumbnails, and the user's drafts.

import { element, showDialog } from '../dom.js';
import { asset, site } from '../site.js';
import { draftShelf } from './drafts.js';
import { sceneLink } from './scene-link.js';

/** @import { Entry } from '../site.js' */

const SHELVES = {
  lessons: 'Lessons',
  exercises: 'Exercises',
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
  showDialog('Open a scene', 'wide', await draftShelf(), ...shelves);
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
    sceneLink(`example=${id}`, image, element('b', {}, title), element('small', {}, summary)),
  );
}

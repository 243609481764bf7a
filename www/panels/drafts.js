// The user's drafts: their shelf in the gallery, and how safely the browser keeps them.

import { PENCIL, button, download, element, fill, iconButton } from '../dom.js';
import { labelDraft, listDrafts, loadThumbnail, titleAmong } from '../project/drafts.js';
import { complain } from '../state.js';
import { askName } from './naming.js';
import { sceneLink } from './scene-link.js';

/** @import { Stored } from '../project/drafts.js' */

const BIN = 'M4 6h12M8 6V3.5h4V6M5.5 6l1 11h7l1-11';
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** @type {Promise<boolean> | undefined} */
let persistence;

/** Asks the browser, once, never to clear this site by itself. A page without https cannot ask. */
export function isPersistent() {
  return (persistence ??= navigator.storage?.persist() ?? Promise.resolve(false));
}

/** Undefined if there are none. */
export async function draftShelf() {
  const drafts = await listDrafts().catch(() => []);
  if (drafts.length === 0) return undefined;
  const safety = element(
    'small',
    {},
    'They are only in this browser, which may clear them. Safari does so after a week without a visit.',
  );
  isPersistent().then(
    (granted) => granted && fill(safety, 'This browser keeps them until you delete them or clear its data.'),
  );
  const backUp = async () =>
    download('chalklight-drafts.zip', await (await import('../project/backup.js')).backUp());
  const backup = button('Back up all drafts', () => backUp().catch(complain), 'small');
  backup.title = 'Saves one zip. Open it here to restore them.';
  return element(
    'section',
    { className: 'shelf' },
    element('h3', {}, 'Your drafts'),
    element('ul', { className: 'drafts' }, ...drafts.map((draft) => row(draft, drafts))),
    element('p', {}, safety, backup),
  );
}

/**
 * @param {Stored} draft
 * @param {Stored[]} all
 */
function row(draft, all) {
  const item = element('li');
  const thumbnail = element('canvas', { width: 80, height: 60 });
  loadThumbnail(draft.id)
    .then((jpeg) => jpeg && createImageBitmap(new Blob([jpeg])))
    .then(
      (image) =>
        image &&
        Object.assign(thumbnail, { width: image.width, height: image.height })
          .getContext('2d')
          ?.drawImage(image, 0, 0),
      complain,
    );

  /** @param {Parameters<typeof labelDraft>[1]} labels */
  const label = (labels) =>
    labelDraft(draft.id, labels).then((stored) => {
      if (stored) show(stored);
      item.querySelector('button')?.focus();
    }, complain);

  /** @param {Stored} stored */
  const show = (stored) => {
    const title = titleAmong(stored, all);
    if (stored.unlisted)
      return fill(
        item,
        element('small', {}, `Deleted ${title}`),
        button('Undo', () => label({ unlisted: undefined }), 'small'),
      );
    const words = element(
      'span',
      {},
      element('b', {}, title),
      element('small', {}, dates.format(stored.saved)),
    );
    return fill(
      item,
      sceneLink(`draft=${stored.id}`, thumbnail, words),
      iconButton(`Rename ${title}`, PENCIL, () =>
        askName('Rename the draft', title, (name) => label({ title: name })),
      ),
      iconButton(`Delete ${title}`, BIN, () => label({ unlisted: Date.now() })),
    );
  };
  show(draft);
  return item;
}

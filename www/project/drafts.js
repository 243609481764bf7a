// Projects that are kept in this browser. A draft is one that the user has worked on. The others are unlisted, and
// are kept for a day so that Reload and Undo can bring them back: files that were only opened, and deleted drafts.

import { createStore, del, entries, get, promisifyRequest, set } from 'idb-keyval';

import { textIn } from './content.js';
import { areSame, haveSameFiles, haveSameWork, newProject } from './layers.js';
import { VERSION, tooNew, withChoices } from './record.js';

/** @import { Project } from './layers.js' */

/**
 * @typedef {object} Draft
 * @property {number} version
 * @property {number} saved In milliseconds since 1970.
 * @property {number} [created]
 * @property {string} stamp Differs with every save.
 * @property {Project} project
 * @property {string} [title] The user's own.
 * @property {number} [unlisted] Since when.
 */

/** @typedef {Draft & { id: string }} Stored */

const UNLISTED_MS = 24 * 60 * 60 * 1000;
const MOST_TITLE = 60;

const drafts = createStore('chalklight', 'drafts');
const thumbnails = createStore('chalklight-thumbnails', 'thumbnails');

const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @param {(id: string) => void} listener Hears of each draft that changes, in any tab. */
export function watchDrafts(listener) {
  new BroadcastChannel('chalklight.drafts').onmessage = ({ data }) => listener(data);
}

/**
 * Replaces a draft in one transaction, so that no other tab comes between the reading and the writing.
 * @template {Stored | undefined} Result
 * @param {string | undefined} id
 * @param {(stored: Stored | undefined) => Result} decide Returns its argument to leave all as it is.
 */
function update(id, decide) {
  return drafts('readwrite', async (store) => {
    const stored = id === undefined ? undefined : read(id, await promisifyRequest(store.get(id)));
    const result = decide(stored);
    if (!result || result === stored) return result;
    const { id: key, ...draft } = result;
    store.put(draft, key);
    await promisifyRequest(store.transaction);
    const channel = new BroadcastChannel('chalklight.drafts');
    channel.postMessage(key);
    channel.close();
    return result;
  });
}

/**
 * @param {string} id
 * @param {Draft | undefined} draft
 * @returns {Stored | undefined}
 */
function read(id, draft) {
  if (!draft) return undefined;
  if (draft.version > VERSION) throw tooNew('This draft');
  if (draft.version === VERSION) return { ...draft, id };
  const { main, files, example, url } = draft.project;
  const text = newProject({ main, files, example, url, edited: true });
  return { ...draft, id, project: withChoices(text, { ...draft.project, version: draft.version }) };
}

/**
 * Saves a tab's project, and never over text that another tab has written since.
 * @param {Project} project
 * @param {Stored | undefined} known The draft as this tab last saw it.
 * @returns {Promise<Stored>} The draft as it is now. It holds another project if only the other tab has changed the
 *   text, and has another id if both have.
 */
export function saveDraft(project, known) {
  return update(known?.id, (stored) => {
    const save = { version: VERSION, saved: Date.now(), stamp: randomWord(), project };
    const isWork = known ? !haveSameWork(project, known.project) : project.edited || project.reference;
    if (!known || !stored)
      return {
        ...save,
        id: known?.id ?? randomWord(),
        created: save.saved,
        unlisted: isWork ? undefined : save.saved,
      };
    if (areSame(project, known.project)) return stored;
    const isOvertaken =
      stored.stamp !== known.stamp &&
      ![known.project, project].some((own) => haveSameWork(own, stored.project));
    if (!isOvertaken) return { ...stored, ...save, unlisted: isWork ? undefined : stored.unlisted };
    return isWork ? { ...save, id: randomWord(), title: `${titleOf(stored)} (second copy)` } : stored;
  });
}

/**
 * Brings a draft back from a backup. It becomes a second draft if its first has changed since.
 * @param {Pick<Stored, 'id' | 'project' | 'saved' | 'title'>} copy
 */
export function restoreDraft(copy) {
  return update(copy.id, (stored) => {
    if (stored && haveSameFiles(stored.project.files, copy.project.files))
      return { ...stored, unlisted: undefined };
    const apart = stored && { id: randomWord(), title: `${titleOf(copy)} (from a backup)` };
    return { ...copy, ...apart, version: VERSION, stamp: randomWord() };
  });
}

/**
 * @param {string} id
 * @param {Pick<Draft, 'title' | 'unlisted'>} labels
 */
export function labelDraft(id, labels) {
  return update(id, (stored) => stored && { ...stored, version: VERSION, ...labels });
}

/** @param {string} id */
export async function loadDraft(id) {
  const stored = read(id, await get(id, drafts));
  if (!stored)
    throw new Error('This address names a draft that is not in this browser. To send a scene, use Share.');
  return stored;
}

/** The newest first. On the way, it erases what has been unlisted for long enough. */
export async function listDrafts() {
  /** @type {[string, Draft][]} */
  const all = await entries(drafts);
  const expired = all.filter(([, { unlisted = Infinity }]) => unlisted < Date.now() - UNLISTED_MS);
  await Promise.all(expired.flatMap(([id]) => [del(id, drafts), del(id, thumbnails)]));
  return all
    .flatMap(([id, draft]) => (draft.unlisted || draft.version > VERSION ? [] : (read(id, draft) ?? [])))
    .sort((a, b) => b.saved - a.saved);
}

/**
 * The user's own, or else the first comment that has a word, or else the file's name.
 * @param {Pick<Draft, 'title' | 'project'>} draft
 */
export function titleOf({ title, project: { main, files } }) {
  const comment = /(?:\/\/|\/\*)[^\p{L}\p{N}]*(.*)/u.exec(textIn(files, main).slice(0, 2000))?.[1];
  return title || comment?.split('*/')[0].trim().slice(0, MOST_TITLE) || main;
}

/**
 * Scenes that are begun with New share a first comment, so the later ones are numbered.
 * @param {Stored} draft
 * @param {Stored[]} all
 */
export function titleAmong(draft, all) {
  const title = titleOf(draft);
  const earlier = all.filter(
    (other) => (other.created ?? 0) < (draft.created ?? 0) && titleOf(other) === title,
  );
  return earlier.length > 0 && !draft.title ? `${title} ${earlier.length + 1}` : title;
}

/** @type {(id: string) => Promise<ArrayBuffer | undefined>} A JPEG. */
export const loadThumbnail = (id) => get(id, thumbnails);

/** @type {(id: string, jpeg: ArrayBuffer) => Promise<void>} */
export const saveThumbnail = (id, jpeg) => set(id, jpeg, thumbnails);

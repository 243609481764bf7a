// Edited projects, kept in this browser until the user deletes them.

import { createStore, del, entries, get, promisifyRequest } from 'idb-keyval';

import { newProject } from '../state.js';
import { tooNew } from './record.js';

/** @import { Project } from '../state.js' */

/**
 * @typedef {object} Draft
 * @property {number} version
 * @property {number} saved In milliseconds since 1970.
 * @property {string} stamp Differs with every save.
 * @property {Project} project
 */

/** @typedef {{ id: string, stamp: string }} Claim A tab's knowledge of a draft: its name, and its last save. */

const VERSION = 1;

/** @type {import('idb-keyval').UseStore | undefined} */
let opened;
/** Opened late, since a browser may refuse. */
const store = () => (opened ??= createStore('chalklight', 'drafts'));

const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/**
 * Saves over the claimed draft, or as a new one if another tab has saved over it since.
 * @param {Project} project
 * @param {Claim | undefined} claim
 * @returns {Promise<Claim>}
 */
export async function saveDraft(project, claim) {
  return store()('readwrite', async (drafts) => {
    /** @type {Draft | undefined} */
    const stored = claim && (await promisifyRequest(drafts.get(claim.id)));
    const id = claim && stored?.stamp === claim.stamp ? claim.id : randomWord();
    const stamp = randomWord();
    drafts.put(/** @satisfies {Draft} */ ({ version: VERSION, saved: Date.now(), stamp, project }), id);
    await promisifyRequest(drafts.transaction);
    return { id, stamp };
  });
}

/** @param {string} id */
export async function loadDraft(id) {
  /** @type {Draft | undefined} */
  const draft = await get(id, store());
  if (!draft) {
    throw new Error('This address names a draft that is not in this browser. To send a scene, use Share.');
  }
  if (draft.version > VERSION) throw tooNew('This draft');
  return { project: newProject(draft.project), claim: { id, stamp: draft.stamp } };
}

/** The newest first. */
export async function listDrafts() {
  try {
    /** @type {[string, Draft][]} */
    const drafts = await entries(store());
    return drafts.map(([id, draft]) => ({ id, ...draft })).sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

/** @param {string} id */
export function deleteDraft(id) {
  return del(id, store());
}

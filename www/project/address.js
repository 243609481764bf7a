// Opens what the address names, so that links, reloading and going back all work. Whatever goes wrong, there is a
// project behind the editor. An address that names no scene opens the empty project, for which the course is shown.

import { byId } from '../dom.js';
import { forgetHistory } from '../history.js';
import { project, session } from '../state.js';
import { loadDraft, watchDrafts } from './drafts.js';
import { NetworkError } from './fetching.js';
import { Keeper } from './keeper.js';
import { newProject } from './layers.js';
import { fetchExample, fromFragment } from './link.js';
import { leave, takeUnsaved } from './unsaved.js';

/** @import { Notice } from '../state.js' */
/** @import { Stored } from './drafts.js' */
/** @import { Project } from './layers.js' */
/** @import { Opened } from './link.js' */

/** @typedef {Opened & { origin: ConstructorParameters<typeof Keeper>[0] }} Found */

const MOST_THREADS = 256;

const parameters = () => new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B'));

/** The panes that a course page asked for, or undefined if this is the whole app. */
export const embeddedPanes = parameters().get('embed')?.split(',');

/** @type {Keeper | undefined} An embedded page keeps nothing. */
let keeper;
let navigations = 0;

/** Opens what the address names, now and whenever it changes. */
export function followAddress() {
  addEventListener('hashchange', navigate);
  // Changes that are made together are recorded together.
  const record = () => queueMicrotask(() => session.now.moving || keeper?.record());
  project.watchAll(record);
  session.watch(['moving'], record);
  watchDrafts((id) => id === keeper?.draft?.id && !session.now.moving && keeper.save());
  session.watch(['phase'], ({ phase, progress }) => {
    keeper?.showAddress();
    const isKept = keeper?.draft || project.now.edited;
    // A draft without a thumbnail is still a draft.
    if (isKept && phase === 'done' && !progress?.stopped)
      keeper?.photograph(byId('picture', HTMLCanvasElement)).catch(() => {});
  });
  if (!embeddedPanes) {
    addEventListener('pagehide', () =>
      leave(keeper?.isUpToDate === false ? project.now : undefined, keeper?.draft?.id),
    );
    addEventListener('pageshow', ({ persisted }) => persisted && takeUnsaved());
  }
  return navigate();
}

export const helpInAddress = () => parameters().get('help');

export function threadsInAddress() {
  const threads = Math.floor(Number(parameters().get('threads')));
  return threads >= 1 ? Math.min(threads, MOST_THREADS) : session.now.threads;
}

/**
 * Opens a project that has no address yet. Back leads to the one that it replaces.
 * @param {Opened} opened
 */
export function openProject(opened) {
  navigations++;
  if (!embeddedPanes) history.pushState(null, '');
  show({ ...opened, origin: {} });
}

/** @param {string} fragment */
export function go(fragment) {
  if (location.hash.slice(1) === fragment) navigate();
  else location.hash = fragment;
}

async function navigate() {
  const [navigation, fragment] = [++navigations, location.hash.slice(1)];
  session.set({ phase: 'loading', threads: threadsInAddress() });
  try {
    const found = await find(fragment);
    if (navigation === navigations) show(found);
  } catch (problem) {
    const blank = project.now.main ? undefined : await blankProject();
    if (navigation !== navigations) return;
    if (blank) show({ project: blank, origin: { fragment, project: blank } }, true);
    const action =
      problem instanceof NetworkError ? { label: 'Try again', run: () => go(fragment) } : undefined;
    const text = problem instanceof Error ? problem.message : String(problem);
    session.set({ phase: 'error', held: true, notice: { text, action } });
  }
}

/**
 * @param {string} fragment
 * @returns {Promise<Found>}
 */
async function find(fragment) {
  const [given, isFirst] = [parameters(), session.now.opened === 0];
  const unsaved = isFirst && !embeddedPanes && takeUnsaved();
  if (unsaved) {
    const draft = unsaved.draft ? await loadDraft(unsaved.draft).catch(() => undefined) : undefined;
    // If another tab has saved that draft since, this becomes a new one.
    return {
      project: { ...unsaved.project, reference: draft?.project.reference },
      origin: draft && draft.saved <= unsaved.left ? originOf(draft) : { fragment },
    };
  }
  if (!fragment || given.has('help')) return { project: newProject({}), origin: {} };
  const id = given.get('draft') ?? given.get('opened');
  const draft = id && (await loadDraft(id));
  if (draft) return { project: draft.project, origin: { ...originOf(draft), fragment } };
  const opened = await fromFragment(given);
  return { ...opened, origin: { fragment, project: opened.project } };
}

/** @param {Stored} draft */
const originOf = (draft) => ({ fragment: `draft=${draft.id}`, project: draft.project, draft });

/** @returns {Promise<Project>} */
function blankProject() {
  const empty = () => newProject({ main: 'scene.pov', files: new Map([['scene.pov', '']]) });
  return fetchExample('examples/blank').catch(empty);
}

/**
 * @param {Found} found
 * @param {boolean} held It only stands in for what was asked for, and is not rendered until it is changed.
 */
function show({ project: next, notice, origin }, held = false) {
  keeper?.close();
  keeper = embeddedPanes || !next.main ? undefined : new Keeper(origin);
  forgetHistory();
  project.set(next);
  session.set({
    ...(!next.main && { phase: 'rendering', panel: undefined }),
    opened: session.now.opened + 1,
    held,
    tab: next.main,
    draft: origin.draft && !origin.draft.unlisted ? 'kept' : undefined,
    picture: undefined,
    notice: /** @type {Notice | undefined} */ (notice ? { text: notice } : undefined),
    advice: undefined,
    messages: [],
    printed: '',
    written: [],
  });
  queueMicrotask(() => keeper?.record());
}

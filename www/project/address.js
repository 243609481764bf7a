// Keeps the address bar and the open project in step, so that reloading and going back both work. The address
// of an edited project names its draft. That of any other is a link to it.

import { complain, project, session } from '../state.js';
import { listDrafts, loadDraft, saveDraft } from './drafts.js';
import { fromFragment, toFragment } from './link.js';

/** @import { Claim } from './drafts.js' */
/** @import { Opened } from './link.js' */

const MOST_THREADS = 256;
/** Browsers refuse an address that changes more often. */
const ADDRESS_MS = 400;

const parameters = () => new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B'));

/** The panes that a course page asked for, or undefined if this is the whole app. */
export const embeddedPanes = parameters().get('embed')?.split(',');

/** @type {{ claim?: Claim, recorded?: object, saving?: boolean }} What is known of the open project's draft. */
let keeping = {};
let navigations = 0;
let addressTimer = 0;

/** Opens what the address names, now and whenever it changes. */
export function followAddress() {
  addEventListener('hashchange', navigate);
  project.watch(['main', 'files', 'settings', 'extras'], record);
  session.watch(['moving'], record);
  return navigate();
}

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
  show(opened, true);
  keeping.recorded = undefined;
  record();
}

/** @param {string} fragment */
export function go(fragment) {
  if (location.hash === `#${fragment}`) navigate();
  else location.hash = fragment;
}

async function navigate() {
  const navigation = ++navigations;
  clearTimeout(addressTimer);
  session.set({ phase: 'loading', threads: threadsInAddress() });
  const given = parameters();
  try {
    const resuming = location.hash.length <= 1 && session.now.opened === 0;
    const draft = resuming ? (await listDrafts())[0]?.id : given.get('draft');
    const opened = await (draft ? loadDraft(draft) : fromFragment(given));
    if (navigation !== navigations) return;
    if (resuming && draft) history.replaceState(null, '', `#draft=${draft}`);
    show(opened, Boolean(draft));
  } catch (problem) {
    if (navigation !== navigations) return;
    complain(problem);
    session.set({ phase: 'error' });
  }
}

/**
 * @param {Opened & { claim?: Claim }} opened
 * @param {boolean} edited
 */
function show({ project: next, notice, claim }, edited) {
  clearTimeout(addressTimer);
  keeping = { claim, recorded: next };
  project.set(next);
  keeping.recorded = project.now;
  const said = notice ? { text: notice } : undefined;
  session.set({
    opened: session.now.opened + 1,
    edited,
    tab: next.main,
    notice: said,
    messages: [],
    printed: '',
  });
}

function record() {
  // A change is recorded once its maker has finished, by which time `show` has marked its own as known.
  queueMicrotask(() => {
    if (embeddedPanes || !project.now.main || keeping.recorded === project.now) return;
    if (session.now.moving) return;
    const before = /** @type {typeof project.now | undefined} */ (keeping.recorded);
    keeping.recorded = project.now;
    clearTimeout(addressTimer);
    if (session.now.edited) save();
    else if (before?.files === project.now.files || project.now.extras.lesson)
      addressTimer = setTimeout(writeLink, ADDRESS_MS);
  });
}

async function writeLink() {
  const linked = project.now;
  const fragment = await toFragment(linked, { byAddress: linked.url !== undefined });
  if (linked === project.now && session.now.phase !== 'loading')
    history.replaceState(null, '', `#${fragment}`);
}

/** One save runs at a time, and the last has the newest text, even if another project is opened meanwhile. */
async function save() {
  const own = keeping;
  if (own.saving) return;
  own.saving = true;
  try {
    for (let saved; saved !== own.recorded;) {
      saved = own.recorded;
      const known = own.claim?.id;
      own.claim = await saveDraft(/** @type {typeof project.now} */ (saved), own.claim);
      const moved = own !== keeping || session.now.phase === 'loading';
      if (own.claim.id !== known && !moved) history.replaceState(null, '', `#draft=${own.claim.id}`);
    }
  } catch {
    complain('This browser is not keeping your draft. Save the scene before you leave.');
  }
  own.saving = false;
}

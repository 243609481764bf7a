// What a page leaves for the one that a reload puts in its place: its address, and the work that it had not yet saved.
// Saving a draft takes a moment, which such a page does not get. The tab's own memory is written at once.

import { tabMemory } from '../hosting.js';
import { VERSION, fromRecord, toRecord } from './record.js';

/** @import { Project } from './layers.js' */

const memory = tabMemory('unsaved');
const recall = () => JSON.parse(memory.get() ?? 'null');

/**
 * @param {Project | undefined} project Undefined if the address leads to all of it.
 * @param {string | undefined} draft Its id.
 */
export function leave(project, draft) {
  const { hash } = location;
  // The work may be too large for the tab's memory.
  memory.set(JSON.stringify({ hash }));
  if (!project) return;
  const { edited, example, url } = project;
  const record = { ...toRecord(project), version: VERSION };
  memory.set(JSON.stringify({ hash, left: Date.now(), draft, record, origin: { edited, example, url } }));
}

/**
 * A reload asks for the address at which it began, though a save may give the project its own before the page goes.
 * Any other visit forgets what was left at another address, so the page may then reload itself.
 */
export function resumeAddress() {
  const [left, [entry]] = [recall(), performance.getEntriesByType('navigation')];
  if (left?.hash && /** @type {PerformanceNavigationTiming | undefined} */ (entry)?.type === 'reload')
    history.replaceState(null, '', left.hash);
  else if (left?.hash !== location.hash) memory.set(null);
}

/** @returns {{ project: Project, draft?: string, left: number } | undefined} The work that was left. */
export function takeUnsaved() {
  const left = recall();
  memory.set(null);
  if (!left?.record || left.hash !== location.hash) return undefined;
  return { ...left, project: { ...fromRecord(left.record), ...left.origin } };
}

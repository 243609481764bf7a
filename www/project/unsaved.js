// Saving a draft takes a moment, which a page that is being reloaded does not get. What it has not saved by then is
// left in the tab's own memory, which is written at once.

import { tabMemory } from '../hosting.js';
import { VERSION, fromRecord, toRecord } from './record.js';

/** @import { Project } from './layers.js' */

const memory = tabMemory('unsaved');
const lastAddress = tabMemory('address');

/** A reload asks for the address at which it began, though a save may give the project its own before the page goes. */
export function resumeAddress() {
  const [last, [entry]] = [lastAddress.get(), performance.getEntriesByType('navigation')];
  lastAddress.set(null);
  if (last && /** @type {PerformanceNavigationTiming | undefined} */ (entry)?.type === 'reload')
    history.replaceState(null, '', last);
  addEventListener('pagehide', () => lastAddress.set(location.hash));
}

/**
 * @param {Project} project
 * @param {string | undefined} draft Its id.
 */
export function leaveUnsaved(project, draft) {
  const { edited, example, url } = project;
  const record = { ...toRecord(project), version: VERSION };
  memory.set(
    JSON.stringify({
      hash: location.hash,
      left: Date.now(),
      draft,
      record,
      origin: { edited, example, url },
    }),
  );
}

/** @returns {{ project: Project, draft?: string, left: number } | undefined} What was left at this address. */
export function takeUnsaved() {
  const unsaved = JSON.parse(memory.get() ?? 'null');
  memory.set(null);
  if (unsaved?.hash !== location.hash) return undefined;
  return { ...unsaved, project: { ...fromRecord(unsaved.record), ...unsaved.origin } };
}

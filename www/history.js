// The one undo history. It holds whole projects, which share all that they have in common, and has an entry for each
// gesture: a press of the pointer or of a key, with all that follows from it.

import { NO_PLAY, haveSameFiles, haveSameWork, isEqual } from './project/layers.js';
import { Store, project } from './state.js';

/** @import { Project } from './project/layers.js' */

const MOST_ENTRIES = 500;
/** Each entry of a long text has its own copy, so there are fewer. */
const MOST_CHARACTERS = 200e6;

/** In both lists, the nearest is last. */
export const history = new Store({
  past: /** @type {Project[]} */ ([]),
  future: /** @type {Project[]} */ ([]),
});

/** @type {unknown} What made the last entry. */
let lastGesture;

/**
 * Makes a change on the user's behalf.
 * @param {Partial<Project>} changes
 * @param {unknown} gesture Changes with the same one, in a row, are undone together.
 */
export function commit(changes, gesture) {
  const [before, after] = [project.now, { ...project.now, ...changes }];
  if (before.step !== after.step || before.revealed !== after.revealed) {
    // Each step starts clean, so Undo must not bring back another step's play. What was typed can still be undone.
    const moved = (/** @type {Project[]} */ list) =>
      list
        .filter((entry, index) => !haveSameFiles(entry.files, (list[index + 1] ?? after).files))
        .map((entry) => ({ ...entry, step: after.step, revealed: after.revealed, play: NO_PLAY }));
    history.set({ past: moved([...history.now.past, before]), future: moved(history.now.future) });
    lastGesture = undefined;
  } else if (!areAlike(before, after)) {
    if (gesture !== lastGesture) history.set({ past: trimmed([...history.now.past, before]), future: [] });
    lastGesture = gesture;
  }
  project.set(after);
}

export const undo = () => travel('past', 'future');
export const redo = () => travel('future', 'past');

export function forgetHistory() {
  lastGesture = undefined;
  history.set({ past: [], future: [] });
}

/**
 * @param {'past' | 'future'} from
 * @param {'past' | 'future'} to
 */
function travel(from, to) {
  const entry = history.now[from].at(-1);
  if (!entry) return;
  lastGesture = undefined;
  history.set({ [from]: history.now[from].slice(0, -1), [to]: [...history.now[to], project.now] });
  const extras = Object.entries({ ...project.now.play.extras, compare: entry.play.extras.compare });
  const kept = Object.fromEntries(extras.filter(([, value]) => value !== undefined));
  project.set({ ...entry, predictions: project.now.predictions, play: { ...entry.play, extras: kept } });
}

/**
 * Probing and zooming only look at the picture, so they are neither entries nor undone.
 * @param {Project} a
 * @param {Project} b
 */
function areAlike(a, b) {
  /** @param {Project} project */
  const choices = ({ main, fixed, play }) => [main, fixed, play.literals, play.settings, play.extras.compare];
  return haveSameWork(a, b) && isEqual(choices(a), choices(b));
}

/** @param {Project[]} entries */
function trimmed(entries) {
  const lengths = [...project.now.files.values()].map((text) => (typeof text === 'string' ? text.length : 0));
  return entries.slice(-Math.min(MOST_ENTRIES, Math.ceil(MOST_CHARACTERS / Math.max(...lengths, 1))));
}

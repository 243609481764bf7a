// How far this browser's user has come: the steps seen of each lesson, and the checks passed of each exercise.

import { embeddedPanes } from '../project/address.js';
import { entryOf, isExercise } from './course.js';

/** @import { Stored } from '../project/drafts.js' */
/** @import { Project } from '../project/layers.js' */
/** @import { Entry } from '../site.js' */

/** The number is the format's version. The value is an array with `true` for each step or check that is done. */
const keyOf = (/** @type {Entry} */ { id }) => `chalklight.progress.1.${id}`;

/**
 * @param {Entry} entry
 * @returns {boolean[]} Empty if it has not been opened, or if the browser keeps nothing.
 */
function progressOf(entry) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(entry)) ?? '[]').map(Boolean);
  } catch {
    return [];
  }
}

/**
 * @param {Entry} entry
 * @param {boolean[]} parts
 */
function keep(entry, parts) {
  try {
    if (!embeddedPanes) localStorage.setItem(keyOf(entry), JSON.stringify(parts));
  } catch {
    // The course works without it.
  }
}

/**
 * @param {Project} project
 * @param {number} step
 * @param {number} length
 */
export function noteStep(project, step, length) {
  const entry = entryOf(project);
  if (!entry || isExercise(entry)) return;
  const seen = progressOf(entry);
  keep(
    entry,
    Array.from({ length }, (_, at) => at === step || seen[at] === true),
  );
}

/**
 * The best attempt counts.
 * @param {Project} project
 * @param {{ passed: boolean }[]} marks
 */
export function noteMarks(project, marks) {
  const [entry, passed] = [entryOf(project), marks.map((mark) => mark.passed)];
  if (entry && isExercise(entry) && count(passed) >= count(progressOf(entry))) keep(entry, passed);
}

/** @param {boolean[]} parts */
const count = (parts) => parts.filter(Boolean).length;

/** @param {Entry} entry */
export function standingIn(entry) {
  const parts = progressOf(entry);
  return { done: count(parts), total: parts.length, isDone: parts.length > 0 && parts.every(Boolean) };
}

/**
 * Leads to where the user left off: their draft, or the last step that they came to. A lesson that is done begins afresh.
 * @param {Entry} entry
 * @param {Stored[]} drafts The newest first.
 */
export function fragmentOf(entry, drafts) {
  const draft = drafts.find(({ project }) => entryOf(project) === entry);
  if (draft && (isExercise(entry) || !standingIn(entry).isDone)) return `draft=${draft.id}`;
  const step = isExercise(entry) ? 0 : progressOf(entry).indexOf(false);
  return `example=${entry.id}${step > 1 ? `&step=${step}` : ''}`;
}

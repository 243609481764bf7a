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
 * @param {Project} project
 * @param {(before: boolean[]) => boolean[]} update
 */
function note(project, update) {
  const entry = entryOf(project);
  try {
    if (entry && !embeddedPanes)
      localStorage.setItem(keyOf(entry), JSON.stringify(update(progressOf(entry))));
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
  if (project.example)
    note(project, (seen) => Array.from({ length }, (_, at) => at === step || seen[at] === true));
}

/**
 * The best attempt counts.
 * @param {Project} project
 * @param {{ passed: boolean }[]} marks
 */
export function noteMarks(project, marks) {
  const passed = marks.map((mark) => mark.passed);
  if (!project.example) note(project, (best) => (count(passed) >= count(best) ? passed : best));
}

/** @param {boolean[]} parts */
const count = (parts) => parts.filter(Boolean).length;

/** @param {Entry} entry */
export function standingIn(entry) {
  const parts = progressOf(entry);
  return { done: count(parts), total: parts.length, isDone: parts.length > 0 && parts.every(Boolean) };
}

/**
 * Leads to where the user left off: their draft of an exercise, or the last step that they came to.
 * @param {Entry} entry
 * @param {Stored[]} drafts The newest first.
 */
export function fragmentOf(entry, drafts) {
  if (isExercise(entry)) {
    const draft = drafts.find(({ project }) => entryOf(project) === entry);
    return draft ? `draft=${draft.id}` : `example=${entry.id}`;
  }
  const step = progressOf(entry).indexOf(false);
  return `example=${entry.id}${step > 1 ? `&step=${step}` : ''}`;
}

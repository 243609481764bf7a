// The outline, filled with the catalogue's entries.

import { baseName, isBrdf } from '../project/content.js';
import { site } from '../site.js';
import { OUTLINE } from './outline.js';

/** @import { Project } from '../project/layers.js' */
/** @import { Entry } from '../site.js' */

export const parts = OUTLINE.map(({ title, summary, ids }) => ({
  title,
  summary,
  entries: ids.flatMap((id) => site.catalogue.find((entry) => entry.id === id) ?? []),
}));

export const course = parts.flatMap(({ entries }) => entries);

/** @param {Entry} entry */
export const isExercise = ({ id }) => id.startsWith('exercises/');

/** @param {Project} project A BRDF holds all of its own text, so only its file's name says which it is. */
export const entryOf = ({ example, main }) =>
  course.find((entry) => (isBrdf(entry.path) ? baseName(entry.path) === main : entry.id === example?.id));

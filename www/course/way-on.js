// Where the end of a lesson or an exercise leads.

import { embeddedPanes, go } from '../project/address.js';
import { listDrafts } from '../project/drafts.js';
import { course, entryOf, isExercise } from './course.js';
import { fragmentOf } from './progress.js';

/**
 * @param {import('../project/layers.js').Project} project
 * @returns {{ label: string, go: () => unknown } | undefined} Undefined outside the course.
 */
export function wayOn(project) {
  const entry = entryOf(project);
  if (!entry || embeddedPanes) return undefined;
  const next = course[course.indexOf(entry) + 1];
  if (!next) return { label: 'Back to the course', go: () => go('') };
  return {
    label: isExercise(next) ? 'Next exercise' : 'Next lesson',
    go: async () => go(fragmentOf(next, await listDrafts().catch(() => []))),
  };
}

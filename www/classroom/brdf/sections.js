// What the page must know of a `.brdf` file before the engine has read it: whether it is an exercise, and whose copy.

import { isBrdf, plainName, textIn } from '../../project/content.js';

/** @import { Files, Settings } from '../../project/layers.js' */

/** What side B is called while it is an exercise's target. */
export const TARGET = 'Target';

/** @type {(text: string, name: string) => boolean} */
export const hasSection = (text, name) =>
  new RegExp(`^[^\\S\\n]*::[^\\S\\n]*begin[^\\S\\n]+${name}\\b`, 'im').test(text);

/**
 * The file of the exercise that a scene shows: the one that the `model` setting names, or the scene's own.
 * @param {{ main: string, files: Files, settings: Settings }} scene
 */
export function exerciseIn({ main, files, settings }) {
  const wanted = plainName(isBrdf(settings.model ?? '') ? settings.model : main);
  const name = [...files.keys()].find((own) => plainName(own) === wanted);
  return name && isBrdf(name) && hasSection(textIn(files, name), 'checks') ? name : undefined;
}

/** @param {Files} files The names of those that hold a solution. */
export const solutionsIn = (files) =>
  [...files.keys()].filter((name) => isBrdf(name) && hasSection(textIn(files, name), 'reference'));

/** @param {string} text The students' copy holds its target as a JPEG in base64. */
export const targetIn = (text) =>
  /^target ((?:[a-z\d+/]{4})+(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?)$/im.exec(text)?.[1];

/**
 * The comparison with an exercise's target. The lecturer's copy renders it.
 * @param {Parameters<typeof exerciseIn>[0]} scene
 * @returns {{ mode: string, settings: Record<string, string>, picture?: string } | undefined}
 */
export function targetComparison(scene) {
  const text = textIn(scene.files, exerciseIn(scene) ?? '');
  if (hasSection(text, 'reference')) return { mode: 'side', settings: { reference: 'on' } };
  return targetIn(text) ? { mode: 'side', settings: {}, picture: TARGET } : undefined;
}

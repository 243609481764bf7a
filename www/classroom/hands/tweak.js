// Changes to a scene's text that a control or a drag makes. The editor takes them into its undo history.

import { editFiles, project, session } from '../../state.js';

/** @type {string | undefined} */
let latest;

/** @param {string} [name] */
export function textOf(name = project.now.main) {
  const content = project.now.files.get(name);
  return typeof content === 'string' ? content : '';
}

/**
 * A change that is no work of the user's to keep, so it starts no draft.
 * @param {string} name
 * @param {string} text
 */
export function restage(name, text) {
  latest = text;
  if (text !== textOf(name)) project.set({ files: new Map(project.now.files).set(name, text) });
}

/**
 * Playing with a shipped lesson starts no draft either: the address holds the changes.
 * @param {string} name
 * @param {string} text
 */
export function tweak(name, text) {
  const { example, extras } = project.now;
  if (example && extras.lesson && !session.now.edited) return restage(name, text);
  latest = text;
  if (text !== textOf(name)) editFiles([[name, text]]);
}

/** @param {string} text The newest. Once there has been typing, even a return to the tweaked text is typing. */
export function wasTyped(text) {
  if (text !== latest) latest = undefined;
  return latest === undefined;
}

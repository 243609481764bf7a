// A project as JSON: what links, saved pictures and zips hold. All of it is checked on the way in.

import { newProject } from '../state.js';
import { site } from '../site.js';

/** @import { Project } from '../state.js' */
/** @import { Content } from './content.js' */

/**
 * All but the files.
 * @param {Project} project
 */
export function choicesOf({ main, settings, extras, library }) {
  return { main, settings, extras, library: site.povray.length > 0 ? library : 'builtin' };
}

/** @param {Project} project */
export function toRecord(project) {
  const files = [...project.files].map(([name, content]) => [
    name,
    typeof content === 'string' ? content : { base64: toBase64(content) },
  ]);
  return { ...choicesOf(project), files: Object.fromEntries(files) };
}

/**
 * @param {Record<string, unknown>} record
 * @returns {Pick<Project, 'settings' | 'extras' | 'library'>}
 */
export function readChoices(record) {
  const settings = Object.entries(asObject(record.settings)).map(([name, value]) => [name, asText(value)]);
  const library = record.library === 'builtin' ? 'builtin' : 'povray';
  // Any JSON value can be turned into a number or a string, unless it hides `toString`.
  const extras = JSON.stringify(asObject(record.extras), (key, value) =>
    key === 'toString' ? undefined : value,
  );
  return { settings: Object.fromEntries(settings), extras: JSON.parse(extras), library };
}

/** @param {Record<string, unknown>} record */
export function fromRecord(record) {
  /** @type {Map<string, Content>} */
  const files = new Map();
  for (const [name, content] of Object.entries(asObject(record.files))) {
    files.set(name, typeof content === 'string' ? content : fromBase64(asText(asObject(content).base64)));
  }
  const main = asText(record.main);
  if (!files.has(main)) throw malformed();
  return newProject({ ...readChoices(record), main, files });
}

/** @param {unknown} value */
export function asObject(value = {}) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw malformed();
  return /** @type {Record<string, unknown>} */ (value);
}

/** @param {unknown} value */
export function asText(value) {
  if (typeof value !== 'string') throw malformed();
  return value;
}

export function malformed() {
  return new Error('This does not hold a Chalklight scene.');
}

/** @param {string} what */
export function tooNew(what) {
  return new Error(`${what} was made by a newer Chalklight than this one.`);
}

/**
 * In the alphabet that is safe in addresses, without padding.
 * @param {Uint8Array} bytes
 */
export function toBase64(bytes) {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} text */
export function fromBase64(text) {
  try {
    return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
  } catch {
    throw malformed();
  }
}

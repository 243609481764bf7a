// A project as JSON: what links, saved pictures and zips hold. All of it is checked on the way in.

import { site } from '../site.js';
import { asStep, newProject } from './layers.js';
import { fromVersion1 } from './version1.js';

/** @import { Content } from './content.js' */
/** @import { Project } from './layers.js' */

/** Of links, pictures, zips and drafts alike. */
export const VERSION = 2;

/**
 * All but the files. What is empty is left out, to keep links short.
 * @param {Project} project
 */
export function choicesOf({ main, library, step, revealed, fixed, play, predictions }) {
  /** @type {(parts: object) => object} */
  const filled = (parts) =>
    Object.fromEntries(Object.entries(parts).filter(([, part]) => Object.keys(part).length > 0));
  return {
    main,
    library: site.povray.length > 0 ? library : 'builtin',
    step: step > 0 ? step + 1 : undefined,
    revealed: revealed || undefined,
    ...filled({ fixed, play: filled(play), predictions }),
  };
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
 * Lays what a record says over a project's text.
 * @param {Project} text
 * @param {Record<string, unknown>} record With its `version`.
 * @returns {Project}
 */
export function withChoices(text, record) {
  /** @type {Project} */
  const project = { ...text, library: record.library === 'builtin' ? 'builtin' : 'povray' };
  if (record.version === 1)
    return fromVersion1(project, each(record.settings, asText), asExtras(record.extras));
  /** @type {(layer: unknown) => Record<string, string | null>} */
  const asLayer = (layer) => each(layer, (value) => (value === null ? null : asText(value)));
  const { literals, settings, extras } = asObject(record.play);
  return {
    ...project,
    step: asStep(record.step),
    revealed: record.revealed === true,
    fixed: each(record.fixed, asText),
    predictions: each(record.predictions, asText),
    play: { literals: each(literals, asLayer), settings: asLayer(settings), extras: asExtras(extras) },
  };
}

/** @param {Record<string, unknown>} record With its `version`. */
export function fromRecord(record) {
  /** @type {(content: unknown) => Content} */
  const asContent = (content) =>
    typeof content === 'string' ? content : fromBase64(asText(asObject(content).base64));
  const [main, files] = [asText(record.main), new Map(Object.entries(each(record.files, asContent)))];
  if (!files.has(main)) throw malformed();
  return withChoices(newProject({ main, files }), record);
}

/**
 * @template V
 * @param {unknown} record
 * @param {(value: unknown) => V} check
 */
function each(record, check) {
  return Object.fromEntries(Object.entries(asObject(record)).map(([name, value]) => [name, check(value)]));
}

/**
 * Any JSON value can be turned into a number or a string, unless it hides `toString`.
 * @param {unknown} extras
 * @returns {Record<string, unknown>}
 */
function asExtras(extras) {
  return JSON.parse(
    JSON.stringify(asObject(extras), (key, value) => (key === 'toString' ? undefined : value)),
  );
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

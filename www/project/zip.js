// A project as a zip: its files, and one more that says which is the scene and holds the layers above its text.

import { unzipSync, zipSync } from 'fflate';

import { MOST_FILE_BYTES, encode, tooLarge } from './content.js';
import { VERSION, asObject, choicesOf, malformed, tooNew, withChoices } from './record.js';
import { decodeFiles } from './decoding.js';
import { newProject } from './layers.js';

/** @import { Content } from './content.js' */
/** @import { Files, Project } from './layers.js' */

const MANIFEST = 'chalklight.json';
const MOST_FILES = 2000;
/** Folders, and what archivers add of their own. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.[^/]*$|Thumbs\.db$)/;

/**
 * @param {Project} project
 * @returns {[string, Content][]}
 */
export function withManifest(project) {
  const manifest = JSON.stringify({ version: VERSION, ...choicesOf(project) }, null, 2);
  return [...new Map(project.files).set(MANIFEST, manifest)];
}

/**
 * @param {Files} files
 * @returns {Project | undefined} If they have a manifest that names one of them.
 */
export function fromManifest(files) {
  const record = readJson(files.get(MANIFEST));
  if (typeof record?.main !== 'string' || !files.has(record.main)) return undefined;
  const own = new Map([...files].filter(([name]) => name !== MANIFEST));
  return withChoices(newProject({ main: record.main, files: own }), record);
}

/** @param {Content | undefined} content A file of ours in a zip, which says its `version`. */
export function readJson(content) {
  if (typeof content !== 'string') return undefined;
  let record;
  try {
    record = asObject(JSON.parse(content));
  } catch {
    throw malformed();
  }
  if (Number(record.version) > VERSION) throw tooNew('This zip');
  return record;
}

/** @param {[string, Content][]} files */
export function toZip(files) {
  const entries = files.map(([name, content]) => [name, encode(content)]);
  return /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(entries)));
}

/**
 * The files of any zip, without the folder that holds them all.
 * @param {Uint8Array} zip
 */
export function fromZip(zip) {
  const entries = Object.entries(unzip(zip));
  const top = /^[^/]+\//.exec(entries[0]?.[0])?.[0] ?? '';
  const shared = entries.every(([name]) => name.startsWith(top)) ? top.length : 0;
  return decodeFiles(entries.map(([name, bytes]) => [trueName(name.slice(shared)), bytes]));
}

/**
 * macOS and Linux write names in UTF-8 without the flag that says so, and those come out with a character for each
 * byte. macOS also writes an accent apart from its letter, where a scene has the two as one.
 * @param {string} name
 */
function trueName(name) {
  /** @param {string} byte */
  const escaped = (byte) => `%${byte.charCodeAt(0).toString(16)}`;
  try {
    return decodeURIComponent(name.replace(/[%\x80-\xff]/g, escaped)).normalize();
  } catch {
    // Its characters are not the bytes of UTF-8, so they are meant as they are.
    return name.normalize();
  }
}

/** @param {Uint8Array} zip */
function unzip(zip) {
  let [size, count] = [0, 0];
  /** @type {import('fflate').UnzipFileFilter} */
  const filter = (file) => {
    size += Math.max(file.originalSize, file.size);
    if (size > MOST_FILE_BYTES) throw tooLarge('This zip', MOST_FILE_BYTES);
    if (++count > MOST_FILES)
      throw new RangeError(`This zip holds more than the ${MOST_FILES} files that the page takes.`);
    return !CLUTTER.test(file.name);
  };
  try {
    return /** @type {Record<string, Uint8Array<ArrayBuffer>>} */ (unzipSync(zip, { filter }));
  } catch (error) {
    throw error instanceof RangeError && error.message.startsWith('This')
      ? error
      : new Error('This zip is damaged.');
  }
}

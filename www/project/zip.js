// A project as a zip: its files, and one more that says which is the scene and how it is rendered.

import { unzipSync, zipSync } from 'fflate';

import { MOST_FILE_BYTES, decode, encode, tooLarge } from './content.js';
import { asObject, choicesOf, malformed, readChoices, tooNew } from './record.js';

/** @import { Project } from '../state.js' */

const VERSION = 1;
const MANIFEST = 'chalklight.json';
const MOST_FILES = 2000;
/** Folders, and what archivers add of their own. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.[^/]*$|Thumbs\.db$)/;

/** @param {Project} project */
export function toZip(project) {
  const manifest = JSON.stringify({ version: VERSION, ...choicesOf(project) }, null, 2);
  const files = [...new Map(project.files).set(MANIFEST, manifest)].map(([name, content]) => [
    name,
    encode(content),
  ]);
  return /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(files)));
}

/**
 * Any zip of a scene's files will do. Only ours say which is the main one.
 * @param {Uint8Array} zip
 * @returns {Pick<Project, 'files'> & Partial<Project>}
 */
export function fromZip(zip) {
  const entries = Object.entries(unzip(zip));
  const top = /^[^/]+\//.exec(entries[0]?.[0])?.[0] ?? '';
  const shared = entries.every(([name]) => name.startsWith(top)) ? top.length : 0;
  const files = new Map(entries.map(([name, bytes]) => [name.slice(shared), decode(name, bytes)]));
  const manifest = files.get(MANIFEST);
  if (typeof manifest !== 'string') return { files };
  files.delete(MANIFEST);
  let record;
  try {
    record = asObject(JSON.parse(manifest));
  } catch {
    throw malformed();
  }
  if (Number(record.version) > VERSION) throw tooNew('This zip');
  return { ...readChoices(record), files, main: [...files.keys()].find((name) => name === record.main) };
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

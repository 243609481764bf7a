// Asks the engine what files hold, so that the page takes them just as the command would.

import { asset } from '../site.js';
import { session } from '../state.js';
import { encode, isPart, isScene, isText } from './content.js';

/** @import { DecoderRequest } from '../engine/protocol.js' */
/** @import { Content } from './content.js' */

/** A file's kind shows in this many bytes. */
const START_BYTES = 1024;

/**
 * @param {[name: string, bytes: Uint8Array<ArrayBuffer>][]} entries
 * @returns {Promise<Map<string, Content>>} Those that are not text stay as they are.
 */
export async function decodeFiles(entries) {
  const texts = await ask(
    'text',
    entries.filter(([name, bytes]) => isText(name, bytes)),
  );
  return new Map(/** @type {[string, Content][]} */ ([...entries, ...texts]));
}

/**
 * @param {Iterable<[name: string, content: Content]>} files
 * @returns {Promise<Map<string, string>>} For each of a kind that is not read, what it is and what to do with it.
 */
export async function refusalsOf(files) {
  const unknown = [...files].filter(([name]) => !isScene(name) && !isPart(name));
  return new Map(
    await ask(
      'refusal',
      unknown.map(([name, content]) => [name, encode(content.slice(0, START_BYTES))]),
    ),
  );
}

/**
 * The worker is one of its own, since the engine's may be deep in a scene.
 * @param {DecoderRequest['question']} question
 * @param {DecoderRequest['files']} files
 * @returns {Promise<[name: string, answer: string][]>}
 */
async function ask(question, files) {
  if (files.length === 0) return [];
  // The module that the engine has started with is known to work here, and is in the browser's cache.
  const { abilities } = await session.until(
    ['abilities', 'phase'],
    (now) => now.abilities || now.phase === 'error',
  );
  const worker = new Worker(asset('decoder.js'), { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(
        new Error(
          `Cannot read ${files[0][0]}: ${event.message || 'a part of the page could not be fetched'}.`,
        ),
      );
    };
    worker.postMessage(
      /** @satisfies {DecoderRequest} */ ({ shared: abilities?.shared ?? false, question, files }),
    );
  }).finally(() => worker.terminate());
}

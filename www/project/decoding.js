// Asks the engine what files hold, so that the page takes them just as the command would.

import { asset } from '../site.js';
import { session } from '../state.js';
import { encode, isPart, isScene, isText } from './content.js';

/** @import { Abilities, DecoderRequest } from '../engine/protocol.js' */
/** @import { Content } from './content.js' */

/** A file's kind shows in this many bytes. */
const START_BYTES = 1024;
const LARGE_BYTES = 4e6;

/** @type {Decoder | undefined} */
let decoder;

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

/** @param {Uint8Array<ArrayBuffer>} bytes Of any picture that `chalklight diagnose` reads. Its alpha is left out. */
export async function decodePicture(bytes) {
  /** @type {[name: string, answer: [width: number, rgba: Uint8Array<ArrayBuffer>] | string][]} */
  const [[, answer]] = await ask('picture', [['the picture', bytes]]);
  if (typeof answer === 'string') throw new Error(answer);
  return new ImageData(new Uint8ClampedArray(answer[1].buffer), answer[0]);
}

/** A worker takes longer to start than most scenes to read, so one is started as soon as a file is likely to come. */
export function warmDecoder() {
  const { abilities } = session.now;
  if (abilities && !decoder?.isUsable) decoder = new Decoder(abilities);
}

/**
 * @template [Answer=string]
 * @param {DecoderRequest['question']} question
 * @param {DecoderRequest['files']} files
 * @returns {Promise<[name: string, answer: Answer][]>}
 */
async function ask(question, files) {
  if (files.length === 0) return [];
  const { abilities } = await session.until(
    ['abilities', 'phase'],
    (now) => now.abilities || now.phase === 'error',
  );
  if (!decoder?.isUsable) decoder = new Decoder(abilities);
  return /** @type {Promise<[string, Answer][]>} */ (decoder.ask(question, files));
}

/** A worker of its own, since the engine's may be deep in a scene. It answers in the order of the questions. */
class Decoder {
  #worker = new Worker(asset('decoder.js'), { type: 'module' });
  /** @type {{ name: string, resolve: (answers: [string, unknown][]) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  isUsable = true;

  /** @param {Abilities | undefined} abilities The module that the engine has started with is known to work here. */
  constructor(abilities) {
    this.#worker.onmessage = ({ data }) => {
      this.#waiting.shift()?.resolve(data);
      if (!this.isUsable && this.#waiting.length === 0) this.#worker.terminate();
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.isUsable = false;
      this.#worker.terminate();
      const reason = event.message || 'a part of the page could not be fetched';
      this.#waiting.forEach(({ name, reject }) => reject(new Error(`Cannot read ${name}: ${reason}.`)));
    };
    this.#worker.postMessage({ shared: abilities?.shared ?? false, module: abilities?.module });
  }

  /**
   * @param {DecoderRequest['question']} question
   * @param {DecoderRequest['files']} files
   * @returns {Promise<[string, unknown][]>}
   */
  ask(question, files) {
    // Wasm gives no memory back, so the worker goes after a large file, or a picture, which may unpack to one.
    this.isUsable &&= question !== 'picture' && files.every(([, bytes]) => bytes.length < LARGE_BYTES);
    this.#worker.postMessage(/** @satisfies {DecoderRequest} */ ({ question, files }));
    return new Promise((resolve, reject) => this.#waiting.push({ name: files[0][0], resolve, reject }));
  }
}

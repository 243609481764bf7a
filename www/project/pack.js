// JSON as one word for an address: `VERSION.CHECKSUM.DATA`. The data is deflated and in base64, and the
// checksum is the CRC-32 of that text.

import CRC32 from 'crc-32';

import { encode, readAtMost } from './content.js';
import { VERSION, asObject, fromBase64, malformed, toBase64, tooNew } from './record.js';

const MOST_UNPACKED_BYTES = 64 * 2 ** 20;

/** @param {string} text */
export function checksum(text) {
  return (CRC32.buf(encode(text)) >>> 0).toString(16).padStart(8, '0');
}

/** @param {object} record */
export async function pack(record) {
  const stream = new Blob([JSON.stringify(record)])
    .stream()
    .pipeThrough(new CompressionStream('deflate-raw'));
  const data = toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
  return `${VERSION}.${checksum(data)}.${data}`;
}

/**
 * @param {string} word
 * @param {string} what What holds it, to begin a message with.
 * @returns {Promise<Record<string, unknown>>} With its `version`.
 */
export async function unpack(word, what) {
  // A full stop or bracket after a link in a sentence is often taken to be part of it.
  const [, version, sum, data] = /^(\d+)\.(\w*)\.?([\w-]*)/.exec(word) ?? [];
  if (Number(version) > VERSION) throw tooNew(what);
  if (!data || checksum(data) !== sum) {
    throw new Error(
      `${what} was cut short or changed on its way here. Ask for it again, or for the scene's file.`,
    );
  }
  try {
    const stream = new Blob([fromBase64(data)]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
    const json = await new Blob([await readAtMost(stream, MOST_UNPACKED_BYTES, what)]).text();
    return { ...asObject(JSON.parse(json)), version: Number(version) };
  } catch (error) {
    throw error instanceof RangeError ? error : malformed();
  }
}

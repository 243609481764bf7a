// Files as the page holds them: text where they are text, so that they can be edited.

/** @typedef {string | Uint8Array<ArrayBuffer>} Content */

export const MOST_FILE_BYTES = 256 * 2 ** 20;
/** More than this are fetched when the engine misses them. */
const MOST_MENTIONS = 40;

const BINARY = /\.(png|jpe?g|gif|tga|bmp|p[bgpf]m|hdr|exr|tiff?|iff|pot|df3|[ot]tf|ttc|3ds|zip)$/i;
const SCENE = /\.(pov|nff|rayn?|scn|obj|3ds)$/i;

/** @param {string} name */
export const isScene = (name) => SCENE.test(name);

/**
 * Names in scenes come in any case and with either slash.
 * @param {string} name
 */
export const plainName = (name) => name.toLowerCase().replaceAll('\\', '/').replace(/^\.\//, '');

/** @param {string} name */
export const stem = (name) => name.replace(/^.*\/|\.[^./]*$/g, '');

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Content}
 */
export function decode(name, bytes) {
  if (BINARY.test(name)) return bytes;
  const marked = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes[0]?.toString(16) + bytes[1]?.toString(16)];
  if (!marked && bytes.subarray(0, 1024).includes(0)) return bytes;
  let text;
  try {
    text = new TextDecoder(marked ?? 'utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** @param {Content} content */
export function encode(content) {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

/**
 * The quoted file names in a text, outside its comments, which nest. A guess that only makes loading quicker.
 * @param {string} beside The text's own name.
 * @param {Content} content
 */
export function mentionedFiles(beside, content) {
  if (typeof content !== 'string') return [];
  const names = new Set();
  // Most of a large scene is numbers, with no name among them.
  const text = content.slice(0, content.lastIndexOf('"') + 1);
  let depth = 0;
  const marks = /\/\*|\*\/|\/\/|"/g;
  for (let mark; names.size < MOST_MENTIONS && (mark = marks.exec(text)?.[0]);) {
    if (mark === '/*') depth++;
    else if (mark === '*/') depth = Math.max(depth - 1, 0);
    else if (depth === 0) {
      const start = marks.lastIndex;
      const end = text.indexOf(mark === '"' ? '"' : '\n', start);
      if (end < 0) break;
      const quoted = mark === '"' ? text.slice(start, end) : '';
      if (/^[^\n]{1,200}\.[a-z]\w{1,3}$/i.test(quoted)) names.add(quoted);
      marks.lastIndex = end + 1;
    }
  }
  return [...names].map((name) => ({ name, beside }));
}

/**
 * Gathers a stream, but not one that goes on and on.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} most
 * @param {string} what Begins the refusal.
 */
export async function readAtMost(stream, most, what) {
  const reader = stream.getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > most) {
      await reader.cancel();
      throw tooLarge(what, most);
    }
    parts.push(part.value);
  }
  const bytes = new Uint8Array(size);
  parts.reduce((offset, part) => (bytes.set(part, offset), offset + part.length), 0);
  return bytes;
}

/**
 * @param {string} what
 * @param {number} most
 */
export function tooLarge(what, most) {
  return new RangeError(`${what} holds more than the ${most / 2 ** 20} MB that the page takes.`);
}

/** @param {URL} url */
export async function fetchBytes(url) {
  const response = await fetch(url, { credentials: 'omit', referrerPolicy: 'no-referrer' }).catch(() => {
    throw new Error(
      `Cannot fetch ${url}. The network is down, or that site does not let other pages read it.`,
    );
  });
  if (!response.ok || !response.body) throw new Error(`Cannot fetch ${url}: it answers ${response.status}.`);
  // Some hosts answer every unknown address with their front page.
  if (response.headers.get('Content-Type')?.startsWith('text/html')) {
    throw new Error(`${url} is a web page, not a scene. Use the address of the raw file.`);
  }
  return readAtMost(response.body, MOST_FILE_BYTES, String(url));
}

// Files as the page holds them: text where they are text, so that they can be edited.

/** @typedef {string | Uint8Array<ArrayBuffer>} Content */

export const MOST_FILE_BYTES = 256 * 2 ** 20;
/** More than this are fetched when the engine misses them. */
const MOST_MENTIONS = 40;

const BINARY =
  /\.(png|jpe?g|gif|tga|bmp|p[bgpf]m|hdr|exr|tiff?|iff|pot|df3|[ot]tf|ttc|3ds|stl|ply|glb|bin|zip)$/i;
/** What a scene reads: include files, materials, pictures, volumes, fonts and data. */
const PART =
  /\.(inc|mcr|mac|map|mtl|bin|dat|csv|png|jpe?g|gif|tga|bmp|p[bgpf]m|hdr|exr|tiff?|iff|pot|df3|[ot]tf|ttc)$/i;
const SCENE = /\.(pov|nff|rayn?|scn|obj|3ds|stl|ply|gltf|glb|xml)$/i;

/** @param {string} name */
export const isScene = (name) => SCENE.test(name);

/** @param {string} name */
export const isBrdf = (name) => /\.brdf$/i.test(name);

/** @param {string} name */
export const isPart = (name) => PART.test(name);

/**
 * Names in scenes come in any case and with either slash.
 * @param {string} name
 */
export const plainName = (name) => name.normalize().toLowerCase().replaceAll('\\', '/').replace(/^\.\//, '');

/** @param {string} name */
export const baseName = (name) => name.replace(/.*[/\\]/, '');

/** @param {string} name */
export const stem = (name) => name.replace(/^.*\/|\.[^./]*$/g, '');

/**
 * Text has no zero byte, unless it begins with the byte-order mark of UTF-16.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function isText(name, bytes) {
  const isUtf16 = ['255,254', '254,255'].includes(bytes.subarray(0, 2).join());
  return !BINARY.test(name) && (isUtf16 || !bytes.subarray(0, 1024).includes(0));
}

/**
 * Empty unless the file is there and is text.
 * @param {ReadonlyMap<string, Content>} files
 * @param {string} name
 */
export function textIn(files, name) {
  const content = files.get(name);
  return typeof content === 'string' ? content : '';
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

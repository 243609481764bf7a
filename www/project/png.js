// A saved picture carries its project, packed as in a link, in a text chunk.

import { encode } from './content.js';
import { crc32, pack, unpack } from './pack.js';
import { fromRecord, toRecord } from './record.js';

/** @import { Project } from '../state.js' */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const KEYWORD = 'Chalklight\0';
const SIGNATURE_BYTES = 8;
/** The signature and the IHDR chunk. */
const HEADER_BYTES = 33;

/** @param {HTMLCanvasElement} canvas */
export async function toPng(canvas) {
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make a PNG of this size.');
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * @param {Bytes} png
 * @param {Project} project
 */
export async function withProject(png, project) {
  const text = chunk('tEXt', encode(KEYWORD + (await pack(toRecord(project)))));
  return new Blob([png.subarray(0, HEADER_BYTES), text, png.subarray(HEADER_BYTES)]);
}

/** @param {Bytes} png */
export async function projectIn(png) {
  const texts = chunks(png).flatMap(({ type, data }) =>
    type === 'tEXt' ? new TextDecoder().decode(data) : [],
  );
  const text = texts.find((text) => text.startsWith(KEYWORD));
  return text ? fromRecord(await unpack(text.slice(KEYWORD.length), "This picture's scene")) : undefined;
}

/** @param {Bytes} png */
export function chunks(png) {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const found = [];
  for (let at = SIGNATURE_BYTES; at + 12 <= png.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...png.subarray(at + 4, at + 8));
    found.push({ type, data: png.subarray(at + 8, at + 8 + view.getUint32(at)) });
  }
  return found;
}

/**
 * @param {string} type
 * @param {Uint8Array} data
 */
export function chunk(type, data) {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(encode(type), 4);
  bytes.set(data, 8);
  view.setUint32(data.length + 8, crc32(bytes.subarray(4, -4)));
  return bytes;
}

// A saved picture carries its project, packed as in a link, in a text chunk.

import { chunk, chunks } from './chunks.js';
import { encode } from './content.js';
import { pack, unpack } from './pack.js';
import { fromRecord, toRecord } from './record.js';

/** @import { Project } from '../state.js' */
/** @import { Bytes } from './chunks.js' */

const KEYWORD = 'Chalklight\0';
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

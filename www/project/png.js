// Saved pictures. One may carry its project, packed as in a link, in a text chunk.

import { chunk, chunks, withColorSpace } from './chunks.js';
import { encode } from './content.js';
import { pack, unpack } from './pack.js';
import { fromRecord, toRecord } from './record.js';

/** @import { Project } from './layers.js' */
/** @import { Bytes } from './chunks.js' */

const KEYWORD = 'Chalklight\0';

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Project} [project] To carry.
 */
export async function toPng(canvas, project) {
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make a PNG of this size.');
  const carried = project ? [chunk('tEXt', encode(KEYWORD + (await pack(toRecord(project)))))] : [];
  return withColorSpace(new Uint8Array(await blob.arrayBuffer()), ...carried);
}

/** @param {Bytes} png */
export async function projectIn(png) {
  const texts = await Promise.all(
    chunks(png).flatMap(({ type, data }) => (type === 'tEXt' ? new Blob([data]).text() : [])),
  );
  const text = texts.find((text) => text.startsWith(KEYWORD));
  return text ? fromRecord(await unpack(text.slice(KEYWORD.length), "This picture's scene")) : undefined;
}

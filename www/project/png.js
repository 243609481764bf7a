// Saved pictures. One may carry its project, packed as in a link, in a text chunk.

import { SIGNATURE, SRGB, chunk, chunks } from './chunks.js';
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
  // Browsers differ in what they say of the colours, so only their pixels are kept.
  const [header, ...rest] = chunks(new Uint8Array(await blob.arrayBuffer()))
    .filter(({ type }) => /^([A-Z]|tRNS)/.test(type))
    .map(({ type, data }) => chunk(type, data));
  const carried = project ? [chunk('tEXt', encode(KEYWORD + (await pack(toRecord(project)))))] : [];
  return new Blob([SIGNATURE, header, ...SRGB, ...carried, ...rest]);
}

/** @param {Bytes} png */
export async function projectIn(png) {
  const texts = await Promise.all(
    chunks(png).flatMap(({ type, data }) => (type === 'tEXt' ? new Blob([data]).text() : [])),
  );
  const text = texts.find((text) => text.startsWith(KEYWORD));
  return text ? fromRecord(await unpack(text.slice(KEYWORD.length), "This picture's scene")) : undefined;
}

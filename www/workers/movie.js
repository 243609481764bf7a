// Encodes an animation. It answers each frame with nothing, and the last with the file.

import { zlibSync } from 'fflate';
import { GIFEncoder, applyPalette, quantize } from 'gifenc';

import { SIGNATURE, SRGB, chunk } from '../project/chunks.js';

/** @import { MovieFrame } from '../engine/protocol.js' */

/** @type {Uint8Array<ArrayBuffer>[]} */
const parts = [];
const gif = GIFEncoder();

/**
 * Big-endian, as PNG has them.
 * @param {number[]} numbers
 */
const words = (...numbers) =>
  numbers.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));

/** @param {MovieFrame} frame */
function addPngFrame({ image, index, count, fps }) {
  const { width, height } = image;
  /** @type {(type: string, bytes: number[]) => unknown} */
  const add = (type, bytes) => parts.push(chunk(type, Uint8Array.from(bytes)));
  if (index === 0) {
    parts.push(SIGNATURE);
    // 8 bits of RGBA; then the number of frames, to be played without end.
    add('IHDR', [...words(width, height), 8, 6, 0, 0, 0]);
    parts.push(...SRGB);
    add('acTL', words(count, 0));
  }
  // Frame controls and all frames' data but the first are numbered in one sequence. A frame lasts 1 / fps.
  add('fcTL', [...words(Math.max(2 * index - 1, 0), width, height, 0, 0, (1 << 16) | fps), 0, 0]);
  const data = zlibSync(filtered(image));
  const numbered = new Uint8Array(4 + data.length);
  numbered.set(words(2 * index));
  numbered.set(data, 4);
  parts.push(index === 0 ? chunk('IDAT', data) : chunk('fdAT', numbered));
  if (index === count - 1) add('IEND', []);
}

/**
 * Each row under PNG's filter 1, which stores a pixel's difference from the one on its left.
 * @param {ImageData} image
 */
function filtered({ data, width, height }) {
  const rows = new Uint8Array(data.length + height);
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    rows[to++] = 1;
    for (let x = 0; x < 4 * width; x++, from++) rows[to++] = data[from] - (x < 4 ? 0 : data[from - 4]);
  }
  return rows;
}

/**
 * How long a frame of a GIF is shown, in hundredths of a second. Each ends at the nearest hundredth to its true time,
 * so the mean rate is right. Browsers play a delay of 1 as 10, so above 50 frames a second the times go in twos, and a
 * frame that gets 0 is left out.
 * @type {(index: number, count: number, fps: number) => number}
 */
function gifDelay(index, count, fps) {
  const unit = fps > 50 ? 2 : 1;
  /** @param {number} frame */
  const start = (frame) => unit * Math.max(Math.round((100 * frame) / fps / unit), Number(frame === count));
  return start(index + 1) - start(index);
}

/** @param {MovieFrame} frame */
function addGifFrame({ image: { data, width, height }, index, count, fps }) {
  const hundredths = gifDelay(index, count, fps);
  if (hundredths > 0) {
    const palette = quantize(data, 256);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: 10 * hundredths });
  }
  if (index < count - 1) return;
  gif.finish();
  parts.push(gif.bytes());
}

onmessage = (/** @type {MessageEvent<MovieFrame>} */ { data: frame }) => {
  (frame.format === 'gif' ? addGifFrame : addPngFrame)(frame);
  postMessage(frame.index === frame.count - 1 ? new Blob(parts) : undefined);
};

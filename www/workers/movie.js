// Encodes an animation. It answers each frame with nothing, and the last with the file.

import UPNG from '@pdf-lib/upng';
import { GIFEncoder, applyPalette, quantize } from 'gifenc';

import { withColorSpace } from '../project/chunks.js';

/** @import { MovieFrame } from '../engine/protocol.js' */

/** @type {ArrayBuffer[]} An APNG is encoded when all its frames are there. */
const frames = [];
const gif = GIFEncoder();

/**
 * How long a frame is shown, in milliseconds. Each ends at the multiple of `unit` that is nearest to its true time, so
 * the mean rate is right.
 * @param {Pick<MovieFrame, 'index' | 'count' | 'fps'>} frame
 * @param {number} unit
 */
function delay({ index, count, fps }, unit) {
  /** @param {number} frame */
  const start = (frame) => unit * Math.max(Math.round((1000 * frame) / fps / unit), Number(frame === count));
  return start(index + 1) - start(index);
}

/** @param {MovieFrame} frame */
function addPngFrame({ image: { data, width, height }, index, count, fps }) {
  frames.push(data.buffer);
  if (index < count - 1) return undefined;
  const delays = frames.map((_, each) => delay({ index: each, count, fps }, 1));
  // With 0 for the number of colours, nothing is lost.
  return withColorSpace(new Uint8Array(UPNG.encode(frames, width, height, 0, delays)));
}

/**
 * A GIF counts in hundredths of a second. Browsers play a delay of 1 as 10, so above 50 frames a second the times go in
 * twos, and a frame that gets 0 is left out.
 * @param {MovieFrame} frame
 */
function addGifFrame({ image: { data, width, height }, ...frame }) {
  const milliseconds = delay(frame, frame.fps > 50 ? 20 : 10);
  if (milliseconds > 0) {
    const palette = quantize(data, 256);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: milliseconds });
  }
  if (frame.index < frame.count - 1) return undefined;
  gif.finish();
  return new Blob([gif.bytes()]);
}

onmessage = (/** @type {MessageEvent<MovieFrame>} */ { data: frame }) =>
  postMessage((frame.format === 'gif' ? addGifFrame : addPngFrame)(frame));

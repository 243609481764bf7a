// The probed pixel of a student's own picture, and the term of ours that accounts for the gap.

import { mainView } from '../../rendering.js';
import { imageOf, shownReference } from './reference.js';

/** @import { Explanation } from '../explain/explanation.js' */
/** @typedef {{ bytes: number[], remark: string }} TheirPixel */

/** Rounding, and gamma 2.2 in place of sRGB, move a level by about this much. */
const CLOSE = 3;

/**
 * @param {Explanation} explanation
 * @returns {Promise<TheirPixel | undefined>}
 */
export async function theirPixel({ pixel, size, display, isOneRay }) {
  const reference = shownReference();
  const image = reference && (await imageOf(reference.bytes).catch(() => undefined));
  if (!image || image.width !== size[0] || image.height !== size[1]) return undefined;
  const start = 4 * (pixel[1] * image.width + pixel[0]);
  const bytes = [...image.data.subarray(start, start + 3)];
  if (bytes.every((level, channel) => Math.abs(level - display.bytes[channel]) <= CLOSE))
    return { bytes, remark: 'Your pixel agrees with ours.' };
  if (isOneRay) return { bytes, remark: '' };
  const fit = /** @type {{ term: string, factor: number } | null} */ (
    await mainView.ask('gap', [pixel, bytes.map((level) => level / 255)])
  );
  const remark = fit
    ? `Your pixel is as if it had ${fit.factor.toFixed(2)} times our ${fit.term}.`
    : 'No single term accounts for the gap between your pixel and ours.';
  return { bytes, remark };
}

// What the instruments share. What a link restores is in `scene.extras`, and is checked here on its way out,
// because a stranger may have written it. The rest is in `desk`.

import { textIn } from '../project/content.js';
import { Store, scene } from '../state.js';
import { MOST_ZOOM, clamp } from './framing.js';

/** @import { Estimate } from '../engine/protocol.js' */
/** @import { View } from '../engine/view.js' */
/** @import { TheirPixel } from './compare/their-pixel.js' */
/** @import { Explanation } from './explain/explanation.js' */
/** @import { Spot, Zoom } from './framing.js' */
/** @import { Vector } from './geometry.js' */

/** @typedef {{ at: Spot, pin?: undefined } | { pin: Vector, at?: undefined }} Probe */

/**
 * @typedef {object} Comparison
 * @property {string} mode One of `MODES`, or empty while the comparison is off.
 * @property {Record<string, string>} settings Those in which side B differs.
 * @property {string} [picture] The name of the project's reference picture, if that is side B.
 * @property {number} wipe The share of the frame that side A has.
 * @property {number} gain What differences are multiplied by.
 */

/**
 * @typedef {object} Desk
 * @property {{ view: View } | undefined} sideB Replaced each time that its scene has been read.
 * @property {Estimate[]} estimatesB Of side B's error.
 * @property {string[]} sideNames
 * @property {Explanation[]} explanations Of side A, and of side B if there is one.
 * @property {TheirPixel | undefined} theirs The same pixel of a student's own picture, if that is side B.
 * @property {string} remark Why there is no explanation, or what is odd about it.
 * @property {{ side: number, sample: number, ray: number | string[] }} selected A ray by its index, or by the kinds
 *   of the rays that lead to it from the camera's.
 * @property {number} staged Counts the lesson steps that have been set up.
 */

export const MODES = { side: 'Side by side', wipe: 'Wipe', difference: 'Difference' };

export const desk = new Store(
  /** @type {Desk} */ ({
    sideB: undefined,
    estimatesB: [],
    sideNames: ['A', 'B'],
    explanations: [],
    theirs: undefined,
    remark: '',
    selected: { side: 0, sample: 0, ray: 0 },
    staged: 0,
  }),
);

/** @param {string} name A text as the picture has it, with what a lesson and its controls have changed. */
export const textOf = (name = scene.now.main) => textIn(scene.now.files, name);

/**
 * @param {string} name
 * @returns {Record<string, unknown>}
 */
export const extra = (name) => Object(scene.now.extras[name]);

/** @type {(value: unknown, count: number) => boolean} */
const areNumbers = (value, count) =>
  Array.isArray(value) && value.length === count && value.every(Number.isFinite);

/** @type {(value: unknown, least: number, usual: number, most: number) => number} */
const within = (value, least, usual, most) =>
  Number.isFinite(value) ? clamp(Number(value), least, most) : usual;

/** @returns {Probe | undefined} */
export function probe() {
  const { at, pin } = extra('probe');
  if (areNumbers(pin, 3)) return { pin: /** @type {Vector} */ (pin) };
  if (!areNumbers(at, 2)) return undefined;
  const [x, y] = /** @type {Spot} */ (at);
  return { at: [clamp(x, 0, 1), clamp(y, 0, 1)] };
}

/** @returns {Zoom} */
export function zoom() {
  const given = extra('zoom');
  const scale = within(given.scale, 1, 1, MOST_ZOOM);
  const [left, top] = [0, 1].map((axis) => within(Object(given.corner)[axis], 0, 0, 1 - 1 / scale));
  return { scale, corner: [left, top] };
}

/** The comparison, if it is on. */
export function comparison() {
  const last = lastComparison();
  return last?.mode ? last : undefined;
}

/** @returns {Comparison | undefined} Turning a comparison off does not forget its side B. */
export function lastComparison() {
  const { mode, settings, picture, wipe, gain } = extra('compare');
  if (typeof mode !== 'string' || !(mode === '' || Object.hasOwn(MODES, mode))) return undefined;
  const pairs = Object.entries(Object(settings)).filter(
    ([name, value]) => typeof value === 'string' && name !== 'size',
  );
  return {
    mode,
    settings: Object.fromEntries(pairs),
    picture: typeof picture === 'string' ? picture : undefined,
    wipe: within(wipe, 0, 0.5, 1),
    gain: within(gain, 1, 4, 64),
  };
}

/** The parts of the Explain panel that are open. */
export function shownParts() {
  const { show } = scene.now.extras;
  return Array.isArray(show) ? show : ['equation', 'rays'];
}

// What the instruments share. What a link restores is in `project.extras`, and is checked here on its way out,
// because a stranger may have written it. The rest is in `desk`.

import { Store, project } from '../state.js';

/** @import { View } from '../engine/view.js' */
/** @import { Explanation } from './explain/explanation.js' */
/** @import { Vector } from './geometry.js' */

/** @typedef {[number, number]} Spot A place on the picture, as shares of its width and height. */
/** @typedef {{ at: Spot, pin?: undefined } | { pin: Vector, at?: undefined }} Probe */
/** @typedef {{ scale: number, corner: Spot }} Zoom `corner` is at the top left of the frame. */

/**
 * @typedef {object} Comparison
 * @property {string} mode One of `MODES`.
 * @property {Record<string, string>} settings Those in which side B differs.
 * @property {number} wipe The share of the frame that side A has.
 * @property {number} gain What differences are multiplied by.
 */

/**
 * @typedef {object} Desk
 * @property {{ view: View } | undefined} sideB Replaced each time that its scene has been read.
 * @property {{ name: string, image: ImageBitmap } | undefined} dropped A picture that stands in for side B.
 * @property {Explanation[]} explanations Of side A, and of side B if there is one.
 * @property {string} remark Why there is no explanation, or what is odd about it.
 * @property {{ side: number, sample: number, ray: number | string[] }} selected A ray by its index, or by the kinds
 *   of the rays that lead to it from the eye's.
 * @property {number} staged Counts the lesson steps that have been set up.
 */

export const MODES = { side: 'Side by side', wipe: 'Wipe', difference: 'Difference' };
export const MOST_ZOOM = 32;

export const desk = new Store(
  /** @type {Desk} */ ({
    sideB: undefined,
    dropped: undefined,
    explanations: [],
    remark: '',
    selected: { side: 0, sample: 0, ray: 0 },
    staged: 0,
  }),
);

/** On a phone a panel takes the place of the text, so it is opened only when asked for. */
export const hasRoomForPanel = () => matchMedia('(width >= 46rem)').matches;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {string} name
 * @returns {Record<string, unknown>}
 */
export const extra = (name) => Object(project.now.extras[name]);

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

/** @returns {Comparison | undefined} */
export function comparison() {
  const { mode, settings, wipe, gain } = extra('compare');
  if (typeof mode !== 'string' || !Object.hasOwn(MODES, mode)) return undefined;
  const pairs = Object.entries(Object(settings)).filter(
    ([name, value]) => typeof value === 'string' && name !== 'size',
  );
  return {
    mode,
    settings: Object.fromEntries(pairs),
    wipe: within(wipe, 0, 0.5, 1),
    gain: within(gain, 1, 4, 64),
  };
}

/** The parts of the Explain panel that are open. */
export function shownParts() {
  const { show } = project.now.extras;
  return Array.isArray(show) ? show : ['equation', 'rays'];
}

/**
 * The pixel that holds a spot.
 * @param {Spot} spot
 * @param {[number, number]} size
 * @returns {[number, number]}
 */
export function pixelAt([x, y], [width, height]) {
  return [clamp(Math.floor(x * width), 0, width - 1), clamp(Math.floor(y * height), 0, height - 1)];
}

/**
 * The middle of a pixel, with few enough digits for a short link.
 * @param {number[]} pixel
 * @param {number[]} size
 * @returns {Spot}
 */
export function middleOf([x, y], [width, height]) {
  return [Number(((x + 0.5) / width).toFixed(5)), Number(((y + 0.5) / height).toFixed(5))];
}

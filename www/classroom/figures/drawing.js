// What a live figure is, and the strokes that figures share. A figure is 400 wide, with y downwards.

import { svg } from '../../dom.js';

/** @typedef {number[]} Point */
/** @typedef {{ label: string, range: string, value: string }} Parameter Its range is as a control's: `0, 90` or `a|b`. */
/** @typedef {{ number: (name: string) => number, word: (name: string) => string }} Values */

/**
 * @typedef {object} Figure
 * @property {string} description For a screen reader.
 * @property {number} height
 * @property {Record<string, Parameter>} parameters
 * @property {(values: Values) => Node[]} draw
 * @property {(to: Point) => Record<string, number>} [drag] What dragging to a point sets.
 * @property {(redraw: () => void, signal: AbortSignal) => void} [watch] Follows what else it shows.
 * @property {() => HTMLElement} [tool] A button of its own.
 */

export const RADIAN = 180 / Math.PI;

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {(from: number, to: number, curve: (x: number) => number) => Point[]} */
export const graph = (from, to, curve) =>
  several(181, (step) => from + ((to - from) * step) / 180).map((x) => [x, curve(x)]);

/** @type {(from: Point, degrees: number, distance: number) => Point} Clockwise from straight up. */
export const towards = ([x, y], degrees, distance) => [
  x + distance * Math.sin(degrees / RADIAN),
  y - distance * Math.cos(degrees / RADIAN),
];

/** @type {(from: Point, to: Point) => number} The angle that `towards` takes. */
export const bearing = ([x, y], [toX, toY]) => RADIAN * Math.atan2(toX - x, y - toY);

/** @type {(middle: Point, radius: number, from: number, to: number) => Point[]} */
export const arc = (middle, radius, from, to) =>
  several(49, (step) => towards(middle, from + ((to - from) * step) / 48, radius));

/** @type {(points: Point[], kind: string) => Element} */
export const stroke = (points, kind) => svg('polyline', { points: points.join(' '), class: kind });

/** @type {(points: Point[], kind: string) => Element} */
export const area = (points, kind) => svg('polygon', { points: points.join(' '), class: kind });

/** @type {(at: Point, r: number, kind: string) => Element} */
export const dot = ([cx, cy], r, kind) => svg('circle', { cx, cy, r, class: kind });

/** @type {(from: Point, to: Point, kind: string) => Element} */
export function arrow(from, to, kind) {
  const [left, right] = [-22, 22].map((turn) => towards(to, bearing(to, from) + turn, 6));
  return svg('path', { d: `M${from}L${to}M${left}L${to}L${right}`, class: kind });
}

/** @param {number} seed Numbers from 0 to 1 that are the same each time, so that a figure holds still (Park and Miller). */
export function dice(seed) {
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  several(8, next);
  return next;
}

/** @type {(alpha: number, cosine: number) => number} GGX's distribution of normals. */
export const ggx = (alpha, cosine) => alpha ** 2 / (Math.PI * (cosine ** 2 * (alpha ** 2 - 1) + 1) ** 2);

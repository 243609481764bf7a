// The grid, the numbers and the titles of a plot, and where its values lie.

import { svg } from '../../dom.js';

/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */
/**
 * @typedef {object} Axis
 * @property {number[]} ticks The first and the last are its ends.
 * @property {boolean} [isLog]
 * @property {(value: number) => string} [format]
 * @property {string} [title]
 */

/**
 * @param {Box} box
 * @param {Axis} across
 * @param {Axis} up
 */
export function axes({ left, right, top, bottom }, across, up) {
  const [x, y] = [scaleOf(across, left, right), scaleOf(up, bottom, top)];
  const grid = [
    ...up.ticks.map((value) => `M${left} ${y(value)}H${right}`),
    ...across.ticks.map((value) => `M${x(value)} ${top}V${bottom}`),
  ];
  const marks = [
    svg('path', { class: 'grid', d: grid.join('') }),
    ...up.ticks.map((value) => label((up.format ?? String)(value), [left - 4, y(value) + 4], 'end')),
    ...across.ticks.map((value) => label((across.format ?? String)(value), [x(value), bottom + 14])),
    ...(across.title ? [label(across.title, [(left + right) / 2, bottom + 29])] : []),
    ...(up.title ? [label(up.title, [left, top - 7], 'start')] : []),
  ];
  /** @type {(points: number[][], kind: string) => Element} */
  const line = (points, kind) =>
    svg('polyline', { class: kind, points: points.map(([along, above]) => [x(along), y(above)]).join(' ') });
  return { x, y, marks, line };
}

/** @type {(axis: Axis, start: number, end: number) => (value: number) => number} */
function scaleOf({ ticks, isLog }, start, end) {
  const warp = isLog ? Math.log : Number;
  const [least, most] = [warp(ticks[0]), warp(ticks[ticks.length - 1])];
  return (value) => Number((start + ((end - start) * (warp(value) - least)) / (most - least)).toFixed(2));
}

/** @type {(text: string, at: number[], anchor?: string, kind?: string) => Element} */
export const label = (text, [x, y], anchor = 'middle', kind = '') =>
  svg('text', { x, y, 'text-anchor': anchor, class: kind }, text);

/** @type {(size: number[], description: string, marks: Node[]) => SVGElement} */
export const chart = (size, description, marks) =>
  svg(
    'svg',
    { viewBox: `0 0 ${size.join(' ')}`, role: 'img', 'aria-label': description, class: 'chart' },
    ...marks,
  );

/** @param {number} most Up to six ticks from 0 that reach it, in steps of 1, 2 or 5 times a power of ten. */
export function ticksUpTo(most) {
  const decade = 10 ** Math.floor(Math.log10(most / 5 || 1));
  const step = decade * ([1, 2, 5].find((times) => 5 * times * decade >= most) ?? 10);
  const count = Math.max(Math.ceil(most / step - 1e-6), 1);
  return Array.from({ length: count + 1 }, (_, index) => Number((index * step).toPrecision(3)));
}

/** @param {number} most Up to seven powers of 4 or of 16 from 1 that reach it, for an axis of samples. */
export function sampleTicks(most) {
  const base = most > 4 ** 6 ? 16 : 4;
  const count = Math.max(Math.ceil(Math.log2(most) / Math.log2(base)), 1);
  return Array.from({ length: count + 1 }, (_, power) => base ** power);
}

// A cut through a surface of GGX's microfacets with rays on it, and the D and G₁ of that roughness.

import { axes, label, ticksUpTo } from '../plots/axes.js';
import { RADIAN, area, arrow, bearing, dice, dot, ggx, graph, several, stroke, towards } from './drawing.js';

/** @import { Point } from './drawing.js' */

const [LEVEL, PAIRS, RAYS] = [158, 20, 11];
const WIDTH = 200 / PAIRS;

/** @type {(alpha: number, degrees: number) => number} Smith's G₁. */
const unmasked = (alpha, degrees) => 2 / (1 + Math.hypot(1, alpha * Math.tan(degrees / RADIAN)));

/** @type {import('./drawing.js').Figure} */
export const microfacets = {
  description: 'Rays on a profile of microfacets, with plots of D and G',
  height: 336,
  parameters: {
    roughness: { label: 'Roughness α', range: '0.02, 1, 0.01', value: '0.2' },
    angle: { label: 'Light’s angle', range: '0, 85', value: '35' },
  },
  drag: (to) => ({ angle: -bearing([200, LEVEL], to) }),
  draw({ number }) {
    const [alpha, angle] = [number('roughness'), number('angle')];
    const corners = profile(alpha);
    const lit = several(400, (x) => pointAt(corners, x + 0.5)).filter((at) => !hit(corners, at, -angle));
    const gap = Math.min(17 / Math.cos(angle / RADIAN), 33);
    const rays = several(RAYS, (index) => ray(corners, [205 + gap * (index - (RAYS - 1) / 2), LEVEL], angle));
    const spread = axes(
      { left: 36, right: 188, top: 226, bottom: 300 },
      { ticks: [-60, -30, 0, 30, 60], format: (degrees) => `${Math.abs(degrees)}°`, title: 'A facet’s tilt' },
      { ticks: ticksUpTo(Math.max(ggx(alpha, 1), 0.5)), title: 'D, the distribution' },
    );
    const masking = axes(
      { left: 236, right: 388, top: 226, bottom: 300 },
      { ticks: [0, 30, 60, 90], format: (degrees) => `${degrees}°`, title: 'The light’s angle' },
      { ticks: [0, 0.5, 1], title: `G₁ = ${unmasked(alpha, angle).toFixed(2)}` },
    );
    return [
      area([...corners, [400, 200], [0, 200]], 'ground'),
      stroke(corners, 'ink'),
      ...lit.map((at) => dot(at, 1.7, 'sunlit')),
      ...rays.flat(),
      dot(towards([200, LEVEL], -angle, 140), 10, 'light handle'),
      label('Drag the light', [394, 14], 'end', 'haloed'),
      ...spread.marks,
      spread.line(
        graph(-60, 60, (degrees) => ggx(alpha, Math.cos(degrees / RADIAN))),
        'curve',
      ),
      ...masking.marks,
      masking.line(
        graph(0, 90, (degrees) => unmasked(alpha, degrees)),
        'curve',
      ),
      dot([masking.x(angle), masking.y(unmasked(alpha, angle))], 4, 'light'),
    ];
  },
};

/**
 * Ridges and grooves. Along a cut, GGX's slopes are α t / √(1 − t²) for t spread evenly from −1 to 1.
 * @param {number} alpha
 * @returns {Point[]}
 */
function profile(alpha) {
  const random = dice(5);
  const pairs = several(PAIRS, (pair) => {
    const t = (((7 * pair) % PAIRS) + 0.5) / PAIRS;
    const rise = (WIDTH * alpha * t) / Math.sqrt(1 - t * t);
    return [
      [2 * pair * WIDTH, LEVEL],
      [(2 * pair + 1) * WIDTH, LEVEL + (random() < 0.5 && rise < 30 ? rise : -rise)],
    ];
  });
  return [...pairs.flat(), [400, LEVEL]];
}

/** @type {(corners: Point[], x: number) => Point} */
function pointAt(corners, x) {
  const [[left, from], [, to]] = corners.slice(Math.floor(x / WIDTH));
  return [x, from + ((to - from) * (x - left)) / WIDTH];
}

/** @type {(corners: Point[], from: Point, degrees: number) => { at: Point, tilt: number } | undefined} */
function hit(corners, from, degrees) {
  const [dx, dy] = towards([0, 0], degrees, 1);
  const crossings = corners.slice(1).map(([right, end], index) => {
    const [left, start] = corners[index];
    const slope = (end - start) / WIDTH;
    const t = (start + slope * (from[0] - left) - from[1]) / (dy - slope * dx);
    const x = from[0] + t * dx;
    return { t: t > 1e-6 && x >= left && x <= right ? t : Infinity, tilt: RADIAN * Math.atan(slope) };
  });
  const { t, tilt } = crossings.reduce((nearest, each) => (each.t < nearest.t ? each : nearest));
  return t < Infinity ? { at: towards(from, degrees, t), tilt } : undefined;
}

/** @type {(corners: Point[], aim: Point, angle: number) => Element[]} A ray of the light, and its mirror image. */
function ray(corners, aim, angle) {
  const first = hit(corners, towards(aim, -angle, 600), 180 - angle);
  if (!first) return [];
  const onward = 2 * first.tilt + angle;
  const blocked = hit(corners, first.at, onward);
  return [
    stroke([towards(first.at, -angle, 110), first.at], 'sunbeam'),
    arrow(first.at, blocked?.at ?? towards(first.at, onward, 110), blocked ? 'red' : 'curve thin'),
  ];
}

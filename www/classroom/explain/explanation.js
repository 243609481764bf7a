// The engine's explanation of a pixel, as `src/inspect` writes it, and the words and colours that show it.

import { element } from '../../dom.js';
import { desk } from '../desk.js';
import { figure } from '../widgets.js';

/** @import { Place } from '../../engine/protocol.js' */
/** @import { Vector } from '../geometry.js' */
/** @typedef {number[]} Rgb */

/**
 * @typedef {{ projection: string, location: Vector, direction: Vector, right: Vector, up: Vector, sky: Vector,
 *   look_at: Vector | null, focus: number, source: Place | null }} Camera
 * @typedef {{ light: number, position: Vector, color: Rgb, source: Place }} LightSource
 * @typedef {{ camera: Camera, lights: LightSource[] }} Layout
 * @typedef {{ shape: string, source: Place, distance: number, point: Vector }} Thing
 * @typedef {{ light: number, target: Vector, through: Rgb, blocker: Thing | null }} Shadow
 * @typedef {{ light: number, direction: Vector, mirrored: Vector, half: Vector, n_dot_l: number, beam: number }} Lighting
 * @typedef {{ light: number | null, light_angle: number, view_angle: number, values: number[], transmitted: number[],
 *   energy: Rgb, mirror: Rgb }} Lobe
 * @typedef {{ normal: Vector, view: Vector, lights: Lighting[], lobe: Lobe | null, code?: Code[] }} Layer
 * @typedef {{ file: string, light: number | null, lines: { line: number, values: string[] }[],
 *   fault: { message: string, hints: string[], place: Place | null } | null }} Code
 * @typedef {{ ratio: number, total_reflection: boolean, fresnel: number }} Boundary
 * @typedef {{ parent: number | null, kind: string, level: number, origin: Vector, direction: Vector, weight: number,
 *   stop: string | null, hit: Thing & { normal: Vector } | null, layers: Layer[], shadows: Shadow[],
 *   boundary: Boundary | null, dimmed: { by: string, through: Rgb }[], figures: { name: string, value: Rgb }[] }} Ray
 * @typedef {{ position: number[], weight: number, color: Rgb, rays: Ray[] }} Sample
 * @typedef {{ symbol: string, value: Rgb, power?: number[], code?: string }} Factor
 * @typedef {{ map: number[][], view: number[], dots: [sample: number, place: number[]][] }} Directions
 * @typedef {{ term: string, sample: number, ray: number, layer: number | null, light: number | null, factors: Factor[],
 *   value: Rgb, throughput: Rgb, weight: number, contribution: Rgb, folded: boolean }} Term
 * @typedef {{ pixel: [number, number], size: [number, number], color: Rgb, terms: Term[], samples: Sample[],
 *   display: { denoised: Rgb | null, exposure: number, curve: string, levels: Rgb, bytes: number[] }, layout: Layout,
 *   directions: Directions | null, isOneRay?: boolean }} Explanation
 *   With `isOneRay`, of the ray through a point and not of a whole pixel.
 */

/**
 * @typedef {object} Focus The ray that the user has selected, and all that it belongs to.
 * @property {Explanation} explanation
 * @property {number} side
 * @property {number} sample
 * @property {number} index Of the ray.
 * @property {Ray[]} rays The sample's.
 * @property {Ray | undefined} ray There is none in the corners of a round picture.
 */

/** @type {Record<string, string>} */
export const RAY_NAMES = {
  eye: 'Camera ray',
  mirror: 'Mirror ray',
  refracted: 'Refracted ray',
  straight: 'Ray straight on',
  scattered: 'Scattered ray',
};

/** @type {Record<string, string>} */
const STOPS = {
  depth: 'is not traced: the depth limit is reached',
  weight: 'is not traced: it is too faint to matter',
};

/**
 * A selection that no longer exists falls back on the first of its kind.
 * @returns {Focus | undefined}
 */
export function focusOf(selected = desk.now.selected) {
  const { explanations } = desk.now;
  const side = explanations[selected.side] ? selected.side : 0;
  const explanation = explanations[side];
  if (!explanation) return undefined;
  const sample = explanation.samples[selected.sample] ? selected.sample : 0;
  const rays = explanation.samples[sample]?.rays ?? [];
  /** @type {(from: number, kind: string) => number} */
  const descend = (from, kind) =>
    Math.max(
      rays.findIndex((ray) => ray.parent === from && ray.kind === kind),
      from,
    );
  const wanted = typeof selected.ray === 'number' ? selected.ray : selected.ray.reduce(descend, 0);
  const index = rays[wanted] ? wanted : 0;
  return { explanation, side, sample, index, rays, ray: rays[index] };
}

/** @param {Partial<typeof desk.now.selected>} changes */
export const select = (changes) => desk.set({ selected: { ...desk.now.selected, ...changes } });

/** @param {Thing} thing */
export const nameOf = ({ shape, source }) => `the ${shape.replaceAll('_', ' ')} (line ${source.line})`;

/** @param {Ray} ray */
export function fateOf({ stop, hit }) {
  if (stop) return STOPS[stop] ?? 'is not traced';
  return hit ? `hits ${nameOf(hit)} at distance ${figure(hit.distance)}` : 'hits nothing';
}

/** @param {Rgb} color */
export const isGrey = ([red, green, blue]) => figure(red) === figure(green) && figure(red) === figure(blue);

/** @param {Rgb} color */
export const inWords = (color) =>
  isGrey(color) ? figure(color[0]) : `(${color.map((value) => figure(value)).join(', ')})`;

/**
 * A traced value as CSS. A scene that says nothing of gamma traces in the screen's own levels.
 * @param {Rgb} color
 * @param {Explanation} explanation
 */
export function paintOf(color, { display }) {
  const channels = color.map((value) => Math.min(Math.max(value, 0), 1).toFixed(4));
  return `color(${display.curve === 'v' ? 'srgb' : 'srgb-linear'} ${channels.join(' ')})`;
}

/** @param {string} paint */
export function swatch(paint) {
  const square = element('i', { className: 'swatch' });
  square.style.background = paint;
  return square;
}

/** @param {Explanation} explanation */
export const shownPaint = ({ display }) => `rgb(${display.bytes.slice(0, 3).join(' ')})`;

/**
 * A ray's shadow rays, light by light.
 * @param {Ray} ray
 */
export function shadowsByLight({ shadows }) {
  /** @type {Map<number, Shadow[]>} */
  const lights = new Map();
  for (const shadow of shadows) {
    if (!lights.get(shadow.light)?.push(shadow)) lights.set(shadow.light, [shadow]);
  }
  return [...lights];
}

/** @param {Shadow} shadow */
export const isBlocked = ({ through }) => Math.max(...through) <= 0;

// Enough geometry to draw over a picture and to move things by hand.

/** @import { Camera } from './explain/explanation.js' */
/** @import { Spot } from './framing.js' */
/** @typedef {number[]} Vector */

/** @type {(a: Vector, b: Vector, by?: number) => Vector} a + by · b */
export const add = (a, b, by = 1) => a.map((value, axis) => value + by * b[axis]);
/** @type {(a: Vector, b: Vector) => Vector} */
export const subtract = (a, b) => add(a, b, -1);
/** @type {(a: Vector, by: number) => Vector} */
export const scale = (a, by) => a.map((value) => value * by);
/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);
/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = ([x, y, z], [u, v, w]) => [y * w - z * v, z * u - x * w, x * v - y * u];
/** @type {(a: Vector) => number} */
export const length = (a) => Math.hypot(...a);
/** @type {(a: Vector) => Vector} */
export const unit = (a) => scale(a, 1 / (length(a) || 1));

/**
 * The a, b and depth for which point = location + a · right + b · up + depth · direction.
 * @param {Camera} camera
 * @param {Vector} point
 */
export function inCamera({ location, right, up, direction }, point) {
  const [offset, volume] = [subtract(point, location), dot(right, cross(up, direction))];
  return [cross(up, direction), cross(direction, right), cross(right, up)].map(
    (row) => dot(row, offset) / volume,
  );
}

/**
 * Where a point is in the picture, unless it is behind the camera or the projection is not flat.
 * @param {Camera} camera
 * @param {Vector} point
 * @returns {Spot | undefined}
 */
export function spotOf(camera, point) {
  const [a, b, depth] = inCamera(camera, point);
  if (!(depth > 0) || camera.projection === 'other') return undefined;
  const divisor = camera.projection === 'perspective' ? depth : 1;
  return [0.5 + a / divisor, 0.5 - b / divisor];
}

/**
 * Swings an offset around the sky and up towards it, as a drag to the right and downwards should. It stops short
 * of the poles.
 * @param {Vector} offset From what is looked at to the camera.
 * @param {Camera} camera Gives the sky and the hand.
 * @param {number[]} angles In radians.
 */
export function orbit(offset, camera, [around, upward]) {
  const sky = unit(camera.sky);
  const hand = Math.sign(dot(cross(camera.up, camera.direction), camera.right));
  const level = unit(add(offset, sky, -dot(offset, sky)));
  const turned = add(scale(level, Math.cos(around)), cross(sky, level), hand * Math.sin(around));
  const height = Math.min(Math.max(Math.asin(dot(unit(offset), sky)) + upward, -1.55), 1.55);
  return scale(add(scale(turned, Math.cos(height)), sky, Math.sin(height)), length(offset));
}

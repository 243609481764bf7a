// The drawing over the second view: the camera, the sample's rays, and the vectors at the selected hit.

import { svg } from '../../dom.js';
import { add, inCamera, length, scale, spotOf, subtract, unit } from '../geometry.js';
import { isBlocked } from './explanation.js';

/** @import { Vector } from '../geometry.js' */
/** @import { Camera, Focus } from './explanation.js' */

/** The drawing's own units. */
export const [WIDTH, HEIGHT] = [360, 270];
const MOST_RAYS = 100;
const MOST_SHADOWS = 64;
/** A picture with no more columns than this has its pixels drawn in front of the camera, in place of the vectors. */
const MOST_COLUMNS = 32;

/** @param {number[]} size */
const hasGrid = (size) => Math.max(...size) <= MOST_COLUMNS;

/**
 * @param {Camera} viewer The second view's camera.
 * @param {Focus} focus
 */
export function overlay(viewer, { explanation, rays, ray: selected }) {
  const { camera } = explanation.layout;
  const stroke = strokes(viewer);
  const drawn = rays.slice(0, MOST_RAYS).flatMap((ray) => {
    const end = ray.hit?.point ?? add(ray.origin, ray.direction, (ray.stop ? 0.06 : 20) * camera.focus);
    const shadows = ray.shadows.slice(0, ray === selected ? MOST_SHADOWS : 1).flatMap((shadow) => {
      const stop = isBlocked(shadow) ? shadow.blocker?.point : undefined;
      return stroke(
        end,
        stop ?? shadow.target,
        `${stop ? 'blocked' : 'shadow'} ${ray === selected ? '' : 'faint'}`,
        Boolean(stop),
      );
    });
    return [
      ...shadows,
      ...stroke(
        ray.origin,
        end,
        `${ray.stop ? 'stopped' : ray.kind} ${ray === selected ? 'chosen' : ''}`,
        Boolean(ray.hit),
      ),
    ];
  });
  const frame = frustum(camera, explanation.size).flatMap(([from, to]) => stroke(from, to, 'camera', false));
  const [layer, point] = [selected?.layers[0], selected?.hit?.point];
  const light = layer?.lights.find(({ n_dot_l: cosine }) => cosine > 0) ?? layer?.lights[0];
  const vectors = layer && {
    N: layer.normal,
    V: layer.view,
    ...(light && { L: light.direction, R: light.mirrored, H: light.half }),
  };
  const arrows = Object.entries(vectors ?? {}).flatMap(([name, vector]) =>
    point ? arrow(viewer, point, unit(vector), name) : [],
  );
  return [...frame, ...drawn, ...(hasGrid(explanation.size) ? [] : arrows)];
}

/** @type {(viewer: Camera, point: Vector) => number[]} */
const onScreen = (viewer, point) => {
  const [x, y] = spotOf(viewer, point) ?? [0, 0];
  return [x * WIDTH, y * HEIGHT];
};

/**
 * Draws the part of a line that is in front of the viewer, with a dot at its end if asked.
 * @param {Camera} viewer
 * @returns {(from: Vector, to: Vector, kind: string, isDotted: boolean) => Node[]}
 */
function strokes(viewer) {
  const near = 0.05 * viewer.focus;
  return (from, to, kind, isDotted) => {
    const [start, end] = [from, to].map((point) => inCamera(viewer, point)[2]);
    if (!(start > near || end > near)) return [];
    const cut = add(from, subtract(to, from), (near - start) / (end - start));
    const [[x1, y1], [x2, y2]] = [start > near ? from : cut, end > near ? to : cut].map((point) =>
      onScreen(viewer, point),
    );
    const line = svg('line', { x1, y1, x2, y2, class: kind });
    return isDotted && end > near ? [line, svg('circle', { cx: x2, cy: y2, r: 3, class: kind })] : [line];
  };
}

/**
 * @param {Camera} viewer
 * @param {Vector} point
 * @param {Vector} direction
 * @param {string} name
 */
function arrow(viewer, point, direction, name) {
  const size = 0.14 * length(subtract(point, viewer.location));
  const ends = [0, 1, 1.2].map((share) => add(point, direction, share * size));
  if (ends.some((end) => !spotOf(viewer, end))) return [];
  const [tail, tip, [x, y]] = ends.map((end) => onScreen(viewer, end));
  const back = scale(unit(subtract(tail, tip)), 6);
  const [left, right] = [0.45, -0.45].map((side) => add(add(tip, back), [-back[1], back[0]], side));
  return [
    svg('path', { d: `M${tail}L${tip}M${left}L${tip}L${right}`, class: 'vector' }),
    svg('text', { x, y: y + 4 }, name),
  ];
}

/**
 * The lines of a camera's pyramid, and of its pixels if they are few.
 * @param {Camera} camera
 * @param {number[]} size
 */
function frustum({ projection, location, direction, right, up, focus }, size) {
  if (projection !== 'perspective') return [];
  const [columns, rows] = hasGrid(size) ? size : [1, 1];
  const reach = ((hasGrid(size) ? 0.5 : 0.15) * focus) / length(direction);
  /** @type {(a: number, b: number) => Vector} */
  const at = (a, b) => add(location, add(add(direction, right, a - 0.5), up, b - 0.5), reach);
  return [
    ...[at(0, 0), at(0, 1), at(1, 0), at(1, 1)].map((corner) => [location, corner]),
    ...Array.from({ length: columns + 1 }, (_, column) => [at(column / columns, 0), at(column / columns, 1)]),
    ...Array.from({ length: rows + 1 }, (_, row) => [at(0, row / rows), at(1, row / rows)]),
  ];
}

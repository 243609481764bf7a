// Moves the camera or a light by replacing the vector that places it. A camera that has no such vector, as in a model,
// is moved with the `viewpoint` setting.

import { setLiteral, setSetting } from '../../editing.js';
import { mainView } from '../../rendering.js';
import { scene } from '../../state.js';
import { textOf } from '../desk.js';
import { add, length, orbit, subtract, unit } from '../geometry.js';
import { numbersOf } from './declarations.js';
import { literalsIn, offsetOf } from './literals.js';

/** @import { Place } from '../../engine/protocol.js' */
/** @import { Camera, Layout, LightSource } from '../explain/explanation.js' */
/** @import { Vector } from '../geometry.js' */

/** What one step closer or farther does to the camera's distance. */
export const APPROACH = 1.25;
/** A viewpoint sees a height of 1 at this distance. */
const VIEWPOINT_FOCAL_LENGTH = 1.5;

/** Until the scene has been read again, the engine knows an older text. */
const isBeingRead = () => mainView.subject?.files !== scene.now.files;

/**
 * @returns {Promise<((angles: number[], factor?: number) => void) | undefined>} Orbits from where the camera is now,
 *   and multiplies its distance.
 */
export async function cameraMover() {
  const { camera } = /** @type {Layout} */ (await mainView.ask('layout'));
  const { location, direction, focus, projection, source } = camera;
  const write = camera.look_at && source && vectorWriter(source, location);
  if (!write && source && isBeingRead()) return undefined;
  const target = camera.look_at ?? add(location, unit(direction), focus);
  const offset = subtract(location, target);
  return (angles, factor = 1) => {
    const turned = orbit(offset, camera, angles);
    // An orthographic camera sees the same from any distance.
    if (write && (factor === 1 || projection !== 'orthographic'))
      return write(add(target, turned, factor), factor * length(offset));
    const distance = factor * viewpointDistance(camera, length(offset));
    return setSetting(
      'viewpoint',
      rounded([...add(target, unit(turned), distance), ...target], distance).join(','),
    );
  };
}

/**
 * From how far a viewpoint sees a camera's subject at the same size.
 * @param {Camera} camera
 * @param {number} distance Of the subject from the camera.
 */
function viewpointDistance({ projection, up, direction }, distance) {
  if (projection === 'other') return distance;
  const height = length(up) * (projection === 'perspective' ? distance / length(direction) : 1);
  return VIEWPOINT_FOCAL_LENGTH * height;
}

/**
 * @param {LightSource} light
 * @returns {((shift: Vector) => void) | undefined}
 */
export function lightMover({ source, position }) {
  const write = vectorWriter(source, position);
  if (!write && !isBeingRead())
    throw new Error('To be dragged, a light needs a position of three plain numbers, and no transformation.');
  return write && ((shift) => write(add(position, shift), Math.max(length(position), length(shift))));
}

/**
 * The literal must say just where the engine found the thing, or something else has a hand in placing it.
 * @param {Place} place Of its block.
 * @param {Vector} value
 * @returns {((vector: Vector, size: number) => void) | undefined}
 */
function vectorWriter(place, value) {
  const text = textOf(place.file);
  const start = offsetOf(text, place);
  const [name, found] = [...literalsIn(text)].find(([, { block }]) => block === start) ?? [];
  if (!name || !found || length(subtract(numbersOf(found.literal), value)) > 1e-9 * length(value))
    return undefined;
  return (vector, size) => setLiteral(place.file, name, `<${rounded(vector, size).join(', ')}>`);
}

/**
 * @param {number[]} numbers
 * @param {number} size They keep as many decimals as give this length four figures.
 */
function rounded(numbers, size) {
  const decimals = Math.min(Math.max(3 - Math.floor(Math.log10(size)), 0), 20);
  return numbers.map((number) => Number(number.toFixed(decimals)));
}

// Moves the camera or a lamp by rewriting the vector that places it.

import { mainView } from '../../rendering.js';
import { session } from '../../state.js';
import { add, length, orbit, subtract } from '../geometry.js';
import { TRIPLE, numbersOf } from './declarations.js';
import { textOf, tweak } from './tweak.js';

/** @import { Place } from '../../engine/protocol.js' */
/** @import { Lamp, Layout } from '../explain/explanation.js' */
/** @import { Vector } from '../geometry.js' */

const LOCATION = new RegExp(String.raw`^camera\s*\{[^{}]*?\blocation\s*(${TRIPLE})(?!\s*[-+*/])`, 'd');
const POSITION = new RegExp(String.raw`^light_source\s*\{\s*(${TRIPLE})(?!\s*[-+*/])`, 'd');
/** The vector is looked for in this many characters from the start of its block. */
const REACH = 4000;

/** @returns {Promise<((angles: number[]) => void) | undefined>} Orbits from where the camera is now. */
export async function cameraMover() {
  const { camera } = /** @type {Layout} */ (await mainView.ask('layout'));
  const { location, look_at: target, source } = camera;
  const refusal =
    'To be dragged, the camera needs a `look_at`, a `location` of three plain numbers, and no transformation.';
  if (!target || !source) throw new Error(refusal);
  const write = vectorWriter(source, LOCATION, location, refusal);
  const offset = subtract(location, target);
  return write && ((angles) => write(add(target, orbit(offset, camera, angles)), length(offset)));
}

/**
 * @param {Lamp} lamp
 * @returns {((shift: Vector) => void) | undefined}
 */
export function lampMover({ source, position }) {
  const refusal = 'To be dragged, a lamp needs a position of three plain numbers, and no transformation.';
  const write = vectorWriter(source, POSITION, position, refusal);
  return write && ((shift) => write(add(position, shift), Math.max(length(position), length(shift))));
}

/**
 * The literal must say just where the engine found the thing, or something else has a hand in placing it.
 * @param {Place} place
 * @param {RegExp} pattern
 * @param {Vector} value
 * @param {string} refusal
 * @returns {((vector: Vector, size: number) => void) | undefined} Writes four figures of a length of that size.
 */
function vectorWriter({ file, line, column }, pattern, value, refusal) {
  const text = textOf(file);
  const start = text.split('\n', line - 1).reduce((offset, each) => offset + each.length + 1, column - 1);
  const block = text
    .slice(start, start + REACH)
    .replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => ' '.repeat(comment.length));
  const match = pattern.exec(block);
  if (!match?.indices) throw new Error(refusal);
  if (length(subtract(numbersOf(match[1]), value)) > 1e-9 * length(value)) {
    // Until the scene has been read again, the engine knows an older text.
    if (session.now.phase === 'rendering' && !session.now.progress) return undefined;
    throw new Error(refusal);
  }
  const [from, to] = match.indices[1].map((offset) => start + offset);
  return (vector, size) => {
    const decimals = Math.min(Math.max(3 - Math.floor(Math.log10(size)), 0), 20);
    const literal = `<${vector.map((part) => Number(part.toFixed(decimals))).join(', ')}>`;
    tweak(file, text.slice(0, from) + literal + text.slice(to));
  };
}

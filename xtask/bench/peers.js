// Times the command beside Embree and Mitsuba, where those are installed.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

import { COMMAND, FOLDER, timeCommand } from './native.js';

/** @typedef {{ vertices: number[][], faces: number[][] }} Mesh */

const [WIDTH, HEIGHT] = [1600, 1200];
const [CAMERA, ANGLE] = [[150, 420, -380], 50];

/** @returns {Mesh} A wavy sheet of a million triangles, around the origin. */
export function sheet() {
  const [side, vertices, faces] = [709, [], []];
  for (let index = 0; index < side * side; index++) {
    const [x, z] = [index % side, Math.floor(index / side)];
    vertices.push([x - 354, Number((30 * Math.sin(x / 40) * Math.cos(z / 55)).toFixed(4)), z - 354]);
    if (x > 0 && z > 0)
      faces.push([index, index - 1, index - side - 1], [index, index - side - 1, index - side]);
  }
  return { vertices, faces };
}

/**
 * Camera rays a second on one thread: Embree's, and ours. Embree only finds each hit, while we also shade it with one
 * colour and keep the pixel. There are none if Embree is not installed.
 * @param {number} runs
 */
export function raysPerSecond(runs) {
  const program = `${FOLDER}/embree`;
  if (spawnSync('cc', ['-O2', 'xtask/bench/embree.c', '-o', program, '-lembree3', '-lm']).status !== 0)
    return;
  const { vertices, faces } = sheet();
  const arrays = [
    Uint32Array.of(vertices.length, faces.length),
    Float32Array.from(vertices.flat()),
    Uint32Array.from(faces.flat()),
  ];
  writeFileSync(`${FOLDER}/sheet.bin`, Buffer.concat(arrays.map((array) => Buffer.from(array.buffer))));
  /** @param {number[][]} triples */
  const list = (triples) => `{ ${triples.length}, <${triples.join('>, <')}> }`;
  writeFileSync(
    `${FOLDER}/sheet.pov`,
    `#version 3.7; camera { location <${CAMERA}> right x * ${WIDTH / HEIGHT} angle ${ANGLE} look_at 0 }
    mesh2 { vertex_vectors ${list(vertices)} face_indices ${list(faces)} pigment { rgb 1 } }`,
  );
  const [theirs, ours] = [[], []];
  for (let run = 0; run < runs; run++) {
    const words = [`${FOLDER}/sheet.bin`, WIDTH, HEIGHT, ...CAMERA, ANGLE].map(String);
    const [seconds, hits] = spawnSync(program, words, { encoding: 'utf8' }).stdout.split(' ').map(Number);
    const own = timeCommand(`${FOLDER}/sheet.pov`, { size: `${WIDTH}x${HEIGHT}`, threads: 1 });
    if (!(Math.abs(Number(own.hits) / hits - 1) < 1e-3))
      throw new Error(`Embree has ${hits} hits, and we ${own.hits}`);
    theirs.push(seconds);
    ours.push(own.tracing);
  }
  return [theirs, ours].map((times) => (WIDTH * HEIGHT) / Math.min(...times));
}

/** Prints the Cornell box's time to equal error, if Python has Mitsuba. */
export function printBesideMitsuba() {
  if (spawnSync('python3', ['-c', 'import mitsuba']).status !== 0)
    return console.log('Mitsuba is not installed.');
  spawnSync('python3', ['xtask/mitsuba/cornell.py', COMMAND, 'speed'], { stdio: 'inherit' });
}

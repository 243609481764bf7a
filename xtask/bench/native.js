// Times the command and POV-Ray. Peak memory is read from GNU time.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, resolve } from 'node:path';

/**
 * @typedef {{ size?: string, threads?: number, declare?: string }} Options
 * @typedef {{ seconds: number, reading: number, tracing: number, megabytes: number, hits?: number }} Figures
 */

export const FOLDER = resolve('target/bench');
export const COMMAND = resolve('target/release/chalklight');
export const THREADS = availableParallelism();

/** @param {string} program */
const isInstalled = (program) => spawnSync(program, ['--version']).error === undefined;
export const HAS_POVRAY = isInstalled('povray');
const MEMORY_METER = isInstalled('time') ? ['time', '--format=peak %M'] : [];

/**
 * Runs in the scene's folder.
 * @param {string} scene
 * @param {string[]} call
 */
function run(scene, call) {
  const [program, ...words] = [...MEMORY_METER, ...call];
  const { status, stderr } = spawnSync(program, words, { cwd: dirname(scene), encoding: 'utf8' });
  if (status !== 0) throw new Error(`${call.join(' ')} failed:\n${stderr}`);
  return { log: stderr, megabytes: Number(stderr.match(/peak (\d+)\s*$/)?.[1]) / 1024 };
}

/**
 * The sum of its phases, without writing the picture.
 * @param {string} scene
 * @param {Options} options
 * @returns {Figures}
 */
export function timeCommand(scene, { size = '1280x960', threads = THREADS, declare = '' }) {
  const stats = `${FOLDER}/stats.json`;
  const flags = [`--size=${size}`, `--threads=${threads}`, `--declare=${declare}`, `--stats=${stats}`];
  const { megabytes } = run(scene, [COMMAND, basename(scene), '--aa=off', '--no-output', ...flags]);
  const { seconds, rays } = JSON.parse(readFileSync(stats, 'utf8'));
  const { read, compile, prepare, trace } = seconds;
  return {
    seconds: read + compile + prepare + trace,
    reading: read,
    tracing: trace,
    megabytes,
    hits: rays.eye_hits,
  };
}

/**
 * The sum of the phases that it reports, which leaves out its start and the writing of the picture.
 * @param {string} scene
 * @param {Options} options
 * @returns {Figures}
 */
export function timePovray(scene, { size = '1280x960', threads = THREADS, declare }) {
  const [width, height] = size.split('x');
  const switches = [`+I${basename(scene)}`, `+W${width}`, `+H${height}`, `+WT${threads}`, '-A', '-D', '-F'];
  const { log, megabytes } = run(scene, ['povray', ...switches, ...(declare ? [`Declare=${declare}`] : [])]);
  const phases = [...log.matchAll(/(\w+) Time:.*\(([\d.]+) seconds\)/g)];
  /** @param {RegExp} names */
  const sum = (names) =>
    phases.reduce((all, [, name, time]) => all + (names.test(name) ? Number(time) : 0), 0);
  return { seconds: sum(/./), reading: sum(/Parse/), tracing: sum(/Trace/), megabytes };
}

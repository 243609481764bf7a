// What the build put on this site.

/**
 * @typedef {object} Entry A shipped scene.
 * @property {string} path
 * @property {string} id Its path without the extension, such as `examples/welcome`.
 * @property {string} title
 * @property {string} summary
 */

/**
 * @typedef {object} Site
 * @property {string[]} builtin The paths of our own include files and fonts.
 * @property {string[]} povray The paths of POV-Ray's, where the build found them.
 * @property {Entry[]} catalogue
 * @property {string[]} includes The paths of the include files that the examples share with each other and the lessons.
 * @property {string[]} diagrams The paths of the pictures that lessons can show.
 */

/* global SITE -- written in by xtask/site/assemble.js */
/** @type {Site} */
export const site = SITE;

/**
 * Each build keeps its files in a folder of its own, so a page never gets those of another.
 * @param {string} path
 */
export function asset(path) {
  return new URL(path, import.meta.url);
}

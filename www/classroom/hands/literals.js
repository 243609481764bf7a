// The numbers and vectors in a text that a control or a drag can replace. Each has a name that outlives edits
// elsewhere: a `#declare`'s own, or its block's keyword and number, as in `camera 1` and `light_source 2`.

import { TRIPLE, declarationsIn, withoutComments } from './declarations.js';

/** @typedef {{ from: number, literal: string, block?: number }} Literal Offsets of it, and of its block's keyword. */

const POSITIONS = {
  camera: new RegExp(String.raw`\bcamera\s*\{[^{}]*?\blocation\s*(${TRIPLE})(?!\s*[-+*/])`, 'gd'),
  light_source: new RegExp(String.raw`\blight_source\s*\{\s*(${TRIPLE})(?!\s*[-+*/])`, 'gd'),
};

/**
 * @param {string} text
 * @returns {Map<string, Literal>}
 */
export function literalsIn(text) {
  const code = withoutComments(text);
  const positions = Object.entries(POSITIONS).flatMap(([keyword, pattern]) =>
    [...code.matchAll(pattern)].map(({ 1: literal, index: block, indices }, count) => {
      const found = { from: indices?.[1][0] ?? 0, literal, block };
      return /** @type {[string, Literal]} */ ([`${keyword} ${count + 1}`, found]);
    }),
  );
  return new Map([...declarationsIn(text), ...positions]);
}

/**
 * Where a text has other literals than these, in order.
 * @param {string} text
 * @param {Readonly<Record<string, string>>} values By name.
 */
export function replacements(text, values) {
  if (Object.keys(values).length === 0) return [];
  return [...literalsIn(text)]
    .filter(([name, { literal }]) => Object.hasOwn(values, name) && values[name] !== literal)
    .map(([name, { from, literal }]) => ({ from, to: from + literal.length, insert: values[name] }))
    .sort((a, b) => a.from - b.from);
}

/**
 * @param {string} text
 * @param {Readonly<Record<string, string>>} values By name.
 */
export function rewritten(text, values) {
  return replacements(text, values).reduceRight(
    (before, { from, to, insert }) => before.slice(0, from) + insert + before.slice(to),
    text,
  );
}

/**
 * @param {string} text
 * @param {{ line: number, column: number }} place Counted from 1.
 */
export function offsetOf(text, { line, column }) {
  return text.split('\n', line - 1).reduce((offset, each) => offset + each.length + 1, column - 1);
}

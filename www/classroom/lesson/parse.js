// Reads a lesson out of a scene's text. docs/lessons.md describes the format.

import { NUMBER, TRIPLE, declarationsIn, rangeFrom } from '../hands/declarations.js';
import { LESSON_START } from './marker.js';

/** @import { Request } from '../hands/controls.js' */

/**
 * @typedef {object} Cues What a step's instructions ask for.
 * @property {Record<string, string>} settings
 * @property {Record<string, string>} set
 * @property {Request[]} controls
 * @property {{ mode: string, settings: Record<string, string> }} [compare]
 * @property {{ pixel?: number[], pin?: number[] }} [probe]
 * @property {string[]} [ray]
 * @property {string[]} [show]
 * @property {number} [zoom]
 * @property {FigureCue} [figure]
 */

/** @typedef {typeof FIGURES[number]} FigureName */
/** @typedef {{ name: FigureName, given: Record<string, string> }} FigureCue A value may be a declared name. */

/** @typedef {{ kind: 'paragraph' | 'item' | 'question', text: string }} Block */
/** @typedef {{ blocks: Block[], cues: Cues }} Passage */
/** @typedef {{ title: string, opening: Passage, answer?: Passage }} Step */
/** @typedef {{ title: string, common: Cues, steps: Step[], problems: { line: number, text: string }[] }} Lesson */

const VERSION = '1';
const MOST_LENGTH = 200_000;
const MOST_CONTROLS = 20;
const MODES = ['side', 'wipe', 'difference'];
const PARTS = ['equation', 'rays', 'scene', 'lobe', 'samples', 'text', 'checks'];
const FIGURES = /** @type {const} */ ([
  'solid-angle',
  'microfacets',
  'fresnel',
  'integral',
  'hemisphere',
  'weights',
  'sky',
  'bumps',
  'error',
]);
const RAYS = ['mirror', 'refracted', 'straight', 'scattered'];
const LITERAL = new RegExp(`^(${NUMBER}|${TRIPLE})$`);

/** @returns {Passage} */
const newPassage = () => ({ blocks: [], cues: { settings: {}, set: {}, controls: [] } });

/**
 * @param {string} scene
 * @returns {Lesson | undefined}
 */
export function parseLesson(scene) {
  const start = LESSON_START.exec(scene);
  if (!start) return undefined;
  const end = scene.indexOf('*/', start.index);
  const body = scene.slice(start.index + start[0].length, end < 0 ? undefined : end);
  const firstLine = scene.slice(0, start.index).split('\n').length;
  let passage = newPassage();
  /** @type {Lesson} */
  const lesson = {
    title: /^\s*(?:\/\/|analytic\s+#)[\s#]*(.*)/.exec(scene)?.[1] || 'Lesson',
    common: passage.cues,
    steps: [],
    problems: [],
  };
  const refused = (/** @type {string} */ text) => ({ ...lesson, problems: [{ line: firstLine, text }] });
  if (body.length > MOST_LENGTH)
    return refused(`A lesson may have ${MOST_LENGTH.toLocaleString('en')} characters at most.`);
  const [version, ...lines] = body.split('\n').map((line) => line.trim());
  if (Number(version) > Number(VERSION))
    return refused('This lesson was written for a newer Chalklight than this one.');
  if (version !== VERSION) return refused(`A lesson begins with the line \`/* Lesson format ${VERSION}\`.`);

  const declared = declarationsIn(scene);
  /** @type {Block | undefined} The one that the next line of text continues. */
  let block;
  /** @type {Map<Cues['probe'], number>} */
  const probeLines = new Map();
  lines.forEach((line, index) => {
    const complain = (/** @type {string} */ text) =>
      lesson.problems.push({ line: firstLine + index + 1, text });
    const [, mark, rest] = /^(?:([#?!-])(?:\s+|$))?([^]*)/.exec(line) ?? [];
    const [, name = '', words = ''] = /^([a-z]+):([^]*)/i.exec(line) ?? [];
    const step = lesson.steps.at(-1);
    if (Object.hasOwn(READERS, name.toLowerCase()) && (!block || name === name.toLowerCase())) {
      block = undefined;
      try {
        READERS[name.toLowerCase()](
          words
            .replace(/\s+/g, ' ')
            .replace(/ ?([,=|]) ?/g, '$1')
            .replace(/([<[]) | ([>\]])/g, '$1$2')
            .trim(),
          passage.cues,
          declared,
        );
        if (name.toLowerCase() === 'probe') probeLines.set(passage.cues.probe, firstLine + index + 1);
      } catch (problem) {
        complain(/** @type {Error} */ (problem).message);
      }
    } else if (!block && name && name === name.toLowerCase()) {
      complain(`There is no instruction \`${name}:\`. They are ${Object.keys(READERS).join(', ')}.`);
    } else if (mark === '#' || line === '') {
      block = undefined;
      if (mark)
        lesson.steps.push({
          title: rest || `Step ${lesson.steps.length + 1}`,
          opening: (passage = newPassage()),
        });
    } else if (!step) {
      complain('Text must come after the title of a step, such as `# The first step`.');
    } else if (block && !mark) {
      block.text += ` ${line}`;
    } else {
      if (mark === '!') passage = step.answer ??= newPassage();
      block = { kind: mark === '?' ? 'question' : mark === '-' ? 'item' : 'paragraph', text: rest };
      passage.blocks.push(block);
    }
  });
  if (lesson.steps.length === 0)
    lesson.problems.push({ line: firstLine, text: 'The lesson has no step. A line `# Title` begins one.' });
  lesson.problems.push(...strayProbes(lesson, probeLines));
  return lesson;
}

/** @param {Cues} cues The size that a step's `probe:` counts its pixels in. */
export const sizeOf = ({ settings }) => (settings.size ?? '800x600').split(/[x×,]/i).map(Number);

/** @param {Cues} cues */
export const isProbeOutside = (cues) =>
  Boolean(cues.probe?.pixel?.some((place, axis) => place < 0 || place >= sizeOf(cues)[axis]));

/**
 * @param {Lesson} lesson
 * @param {Map<Cues['probe'], number>} lines
 */
function strayProbes(lesson, lines) {
  const all = lesson.steps.flatMap((_, index) =>
    [false, true].map((revealed) => cuesAt(lesson, index, revealed)),
  );
  const strays = new Map(all.filter(isProbeOutside).map((cues) => [cues.probe, cues]));
  return [...strays].map(([probe, cues]) => ({
    line: lines.get(probe) ?? 0,
    text: `The pixel ${probe?.pixel} is outside the picture, which is ${sizeOf(cues).join('x')}. Pixels count from 0.`,
  }));
}

/** @param {string} words */
const split = (words) => words.split(' ').filter(Boolean);

/** @param {string[]} words */
function pairs(words) {
  const entries = words.map(
    (word) => /^([\w-]+)=(.+)/.exec(word)?.slice(1) ?? fail(`\`${word}\` should be \`name=value\`.`),
  );
  return Object.fromEntries(entries);
}

/**
 * @param {string} text
 * @returns {never}
 */
function fail(text) {
  throw new Error(text);
}

/** @type {(words: string, count: number, example: string) => number[]} */
function numbers(words, count, example) {
  const all = words
    .replace(/[<>]/g, '')
    .split(/[, ]/)
    .map((word) => (word ? Number(word) : NaN));
  return all.length === count && all.every(Number.isFinite)
    ? all
    : fail(`This line should be like \`${example}\`.`);
}

/** @type {(known: string[], words: string) => string[]} */
function someOf(known, words) {
  const all = words.split(/[, ]/).filter(Boolean);
  return all.map((word) =>
    known.includes(word) ? word : fail(`\`${word}\` should be one of ${known.join(', ')}.`),
  );
}

/** @type {Record<string, (words: string, cues: Cues, declared: ReturnType<typeof declarationsIn>) => unknown>} */
const READERS = {
  settings: (words, cues) => (cues.settings = { ...cues.settings, ...pairs(split(words)) }),
  set(words, cues, declared) {
    for (const [name, value] of Object.entries(pairs(split(words)))) {
      if (!declared.has(name)) fail(`No line declares \`${name}\` as a plain number or colour.`);
      if (!LITERAL.test(value)) fail(`\`${value}\` should be a number, or three as in \`<1,0,0>\`.`);
      cues.set = { ...cues.set, [name]: value.replaceAll(',', ', ') };
    }
  },
  controls(words, cues, declared) {
    for (const word of split(words)) {
      const [, side, name, range] =
        /^(B\.)?([\w-]+)(?:\[(.*)\])?$/.exec(word) ?? fail(`\`${word}\` should be like \`exponent[1,200]\`.`);
      const own = declared.get(name);
      const bounds = range ?? (own && !own.space ? (own.range ?? '') : undefined);
      if (bounds !== undefined && !bounds.includes('|') && !rangeFrom(bounds))
        fail(`\`${name}\` needs a range, such as \`[0, 10]\`.`);
      if (cues.controls.push({ name, ofSideB: Boolean(side), range }) > MOST_CONTROLS)
        fail(`A step may have ${MOST_CONTROLS} controls at most.`);
    }
  },
  compare(words, cues) {
    const [mode, ...rest] = split(words);
    if (!MODES.includes(mode)) fail(`A comparison begins with one of ${MODES.join(', ')}.`);
    cues.compare = { mode, settings: pairs(rest) };
  },
  figure(words, cues) {
    const [word, ...rest] = split(words);
    const name = FIGURES.find((each) => each === word) ?? fail(`A figure is one of ${FIGURES.join(', ')}.`);
    cues.figure = { name, given: pairs(rest) };
  },
  probe: (words, cues) => (cues.probe = { pixel: numbers(words, 2, 'probe: 200,150') }),
  pin: (words, cues) => (cues.probe = { pin: numbers(words, 3, 'pin: 0,1,-0.5') }),
  ray: (words, cues) => (cues.ray = someOf(RAYS, words)),
  show: (words, cues) => (cues.show = someOf(PARTS, words)),
  zoom: (words, cues) => ([cues.zoom] = numbers(words, 1, 'zoom: 8')),
};

/**
 * All that holds at a step, before or after its answer.
 * @param {Lesson} lesson
 * @param {number} index
 * @param {boolean} revealed
 * @returns {Cues}
 */
export function cuesAt({ common, steps }, index, revealed) {
  const { opening, answer } = steps[index];
  return [common, opening.cues, ...(revealed && answer ? [answer.cues] : [])].reduce((before, next) => ({
    ...before,
    ...next,
    settings: { ...before.settings, ...next.settings },
    set: { ...before.set, ...next.set },
    controls: [
      ...before.controls.filter(
        (old) => !next.controls.some(({ name, ofSideB }) => name === old.name && ofSideB === old.ofSideB),
      ),
      ...next.controls,
    ],
  }));
}

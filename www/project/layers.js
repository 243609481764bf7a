// A project is kept in layers, and the scene on the screen is a function of them. From the bottom up:
//
// 1. The text, which is the author's.
// 2. The setup, which the text asks for: a lesson's step, or else a line `// Settings: name=value`.
// 3. The play, which is what controls, drags and instruments have changed since.

import { targetComparison } from '../classroom/brdf/sections.js';
import { middleOf, zoomOnto } from '../classroom/framing.js';
import { rewritten } from '../classroom/hands/literals.js';
import { cuesAt, isProbeOutside, parseLesson, sizeOf } from '../classroom/lesson/parse.js';
import { textIn } from './content.js';

/** @import { Cues, Lesson } from '../classroom/lesson/parse.js' */
/** @import { Content } from './content.js' */

/** @typedef {ReadonlyMap<string, Content>} Files */
/** @typedef {Readonly<Record<string, string>>} Settings Those that differ from their defaults. */
/** @typedef {Readonly<Record<string, unknown>>} Extras JSON, by instrument. It may come from a stranger. */
/** @typedef {Readonly<Record<string, Readonly<Record<string, string>>>>} Literals By file, then as `literals.js` names them. */

/**
 * @typedef {object} Play A null takes away what the setup gave.
 * @property {Readonly<Record<string, Readonly<Record<string, string | null>>>>} literals Only a lesson has any.
 * @property {Readonly<Record<string, string | null>>} settings
 * @property {Extras} extras
 */

/**
 * @typedef {object} Project
 * @property {string} main The file that is rendered.
 * @property {Files} files
 * @property {boolean} edited The files differ from where they came from.
 * @property {number} step Of a lesson, counted from 0.
 * @property {boolean} revealed The step's answer is shown.
 * @property {Settings} fixed What a lesson's address set by name, which holds for every step.
 * @property {Play} play
 * @property {Readonly<Record<string, string>>} predictions What the student has typed, by the step's number from 1.
 * @property {{ name: string, bytes: Uint8Array<ArrayBuffer> } | undefined} reference A picture to compare with.
 * @property {'builtin' | 'povray'} library Whose include files the scene was made with. They are sought first.
 * @property {{ id: string, text: string, includes: [name: string, text: string][] } | undefined} example The shipped scene
 *   that this began as.
 * @property {string | undefined} url Where the main file came from. Files that it names are sought beside it.
 */

/**
 * @typedef {object} Setup
 * @property {Lesson | undefined} lesson
 * @property {number} step One that the lesson has.
 * @property {boolean} revealed
 * @property {Cues | undefined} cues Undefined unless the text is a lesson with a step.
 * @property {Literals} literals
 * @property {Settings} settings
 * @property {Extras} extras
 */

/** @typedef {Setup & Pick<Project, 'main' | 'files'>} Scene Its files, literals, settings and extras include the play. */

/** @type {Play} */
export const NO_PLAY = { literals: {}, settings: {}, extras: {} };

/**
 * @param {Partial<Project>} parts
 * @returns {Project}
 */
export function newProject(parts) {
  const text = { main: '', files: new Map(), edited: false, example: undefined, url: undefined };
  const above = { step: 0, revealed: false, fixed: {}, play: NO_PLAY, predictions: {}, reference: undefined };
  return { ...text, ...above, library: 'builtin', ...parts };
}

/** @param {unknown} number A step's, counted from 1. Anything else means the first. */
export function asStep(number) {
  const index = typeof number === 'object' ? 0 : Math.floor(Number(number)) - 1;
  return Number.isFinite(index) ? Math.max(index, 0) : 0;
}

/**
 * @param {Project} project
 * @returns {Setup}
 */
export function setupOf({ main, files, step: wanted, revealed, fixed }) {
  const { lesson, settings } = read(textIn(files, main));
  if (!lesson?.steps.length) {
    const compare = targetComparison({ main, files, settings });
    return {
      lesson,
      step: 0,
      revealed: false,
      cues: undefined,
      literals: {},
      settings,
      extras: compare ? { compare } : {},
    };
  }
  const step = Math.min(wanted, lesson.steps.length - 1);
  const cues = cuesAt(lesson, step, revealed);
  const given = { literals: { [main]: cues.set }, settings: { ...cues.settings, ...fixed } };
  const compare = cues.compare ?? targetComparison({ main, files, settings: given.settings });
  return {
    lesson,
    step,
    revealed,
    cues,
    ...given,
    extras: instruments({ ...cues, ...(compare && { compare }) }),
  };
}

/**
 * @param {Project} project
 * @param {Scene} [before] Its parts are reused where they are equal, so that watchers hear only of real changes.
 * @returns {Scene}
 */
export function compose(project, before) {
  const [setup, { main, play }] = [setupOf(project), project];
  const names = setup.cues ? Object.keys({ ...setup.literals, ...play.literals }) : [];
  const literals = Object.fromEntries(
    names.map((name) => [name, overlaid(setup.literals[name] ?? {}, play.literals[name] ?? {})]),
  );
  const files = new Map(project.files);
  for (const [name, values] of Object.entries(literals)) {
    if (textIn(files, name)) files.set(name, rewritten(textIn(files, name), values));
  }
  const extras = Object.entries(overlaid(setup.extras, play.extras)).map(([name, value]) => [
    name,
    reused(before?.extras[name], value),
  ]);
  return {
    ...setup,
    main,
    files: before && haveSameFiles(before.files, files) ? before.files : files,
    lesson: reused(before?.lesson, setup.lesson),
    cues: reused(before?.cues, setup.cues),
    literals: reused(before?.literals, literals),
    settings: reused(before?.settings, overlaid(setup.settings, play.settings)),
    extras: reused(before?.extras, Object.fromEntries(extras)),
  };
}

/**
 * The layer that turns one record into another.
 * @template V
 * @param {Readonly<Record<string, V>>} below
 * @param {Readonly<Record<string, V | undefined>>} wanted
 * @returns {Record<string, V | null>}
 */
export function layerOver(below, wanted) {
  const changed = Object.keys({ ...below, ...wanted }).filter((name) => !isEqual(below[name], wanted[name]));
  return Object.fromEntries(changed.map((name) => [name, wanted[name] ?? null]));
}

/**
 * @template V
 * @param {Readonly<Record<string, V>>} below
 * @param {Readonly<Record<string, V | null>>} layer
 */
function overlaid(below, layer) {
  const entries = Object.entries({ ...below, ...layer }).filter(([, value]) => value !== null);
  return /** @type {Record<string, V>} */ (Object.fromEntries(entries));
}

/** @type {(a: unknown, b: unknown) => boolean} Of JSON. */
export const isEqual = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** @type {<T>(before: T | undefined, after: T) => T} */
const reused = (before, after) => (before !== undefined && isEqual(before, after) ? before : after);

/** @type {(a: Files, b: Files) => boolean} */
export const haveSameFiles = (a, b) =>
  a.size === b.size && [...a].every(([name, content]) => isSameContent(content, b.get(name)));

/** @type {(a: Project, b: Project) => boolean} Of what the user would hate to lose. */
export const haveSameWork = (a, b) =>
  haveSameFiles(a.files, b.files) && isSameContent(a.reference?.bytes ?? '', b.reference?.bytes ?? '');

/** @type {(a: Project, b: Project) => boolean} Nothing was changed between the one and the other. */
export const areSame = (a, b) => Object.entries(a).every(([key, value]) => Object(b)[key] === value);

/** @type {(a: Content, b: Content | undefined) => boolean} */
const isSameContent = (a, b) =>
  a === b ||
  (typeof a === 'object' &&
    typeof b === 'object' &&
    a.length === b.length &&
    a.every((byte, index) => byte === b[index]));

/** @type {{ text: string, lesson: Lesson | undefined, settings: Settings }} Most changes leave the text alone. */
let lastRead = { text: '', lesson: undefined, settings: {} };

/** @param {string} text */
function read(text) {
  if (text === lastRead.text) return lastRead;
  const pairs = /^\/\/ Settings:((?: +[a-z][a-z\d-]*=\S+)+) *$/m.exec(text)?.[1].trim().split(/ +/) ?? [];
  const settings = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/, 2)));
  return (lastRead = { text, lesson: parseLesson(text), settings });
}

/**
 * What a step asks of the instruments.
 * @param {Cues} cues
 * @returns {Extras}
 */
function instruments(cues) {
  const { compare, zoom, show = [] } = cues;
  const probe = isProbeOutside(cues) ? undefined : cues.probe;
  const at = probe?.pixel && middleOf(probe.pixel, sizeOf(cues));
  const parts = show.filter((part) => part !== 'text' && part !== 'checks');
  const extras = {
    probe: probe && (at ? { at } : { pin: probe.pin }),
    compare,
    zoom: zoomOnto(zoom ?? 1, at ?? [0.5, 0.5]),
    show: parts.length > 0 ? parts : undefined,
  };
  return Object.fromEntries(Object.entries(extras).filter(([, value]) => value !== undefined));
}

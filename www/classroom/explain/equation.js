// The lighting equation with one ray's own numbers, and the way from there to the screen.

import { element } from '../../dom.js';
import { scene } from '../../state.js';
import { codeOfMethod, codeOfTerm } from '../code/links.js';
import { desk } from '../desk.js';
import { formula } from '../formula.js';
import { add, dot, scale, unit } from '../geometry.js';
import { counted, figure, gauge } from '../widgets.js';
import {
  RAY_NAMES,
  fateOf,
  focusOf,
  inWords,
  isGrey,
  paintOf,
  select,
  shownPaint,
  swatch,
} from './explanation.js';
import { MEANINGS, TERM_NAMES, texOf } from './symbols.js';

/** @import { Child } from '../../dom.js' */
/** @import { Boundary, Explanation, Factor, Focus, Ray, Rgb, Term } from './explanation.js' */

/** The terms after these are given as one sum. */
const MOST_TERMS = 24;
const MOST_LIGHTS = 4;
const PART_OF_PIXEL = 'This is what the ray adds to its parent. The camera ray has the whole sum.';
const ONE_RAY =
  'This is one ray, through exactly this point. The pixel has its own samples, so it can differ.';

/**
 * In a comparison, the other side's camera ray follows the selected side's.
 * @param {Focus} focus
 * @returns {Child[]}
 */
export function equation(focus) {
  const isCompared = desk.now.explanations.length > 1;
  const other =
    isCompared && focus.index === 0
      ? focusOf({ side: 1 - focus.side, sample: focus.sample, ray: 0 })
      : undefined;
  const sides = other ? [focus, other] : [focus];
  const blocks = sides.flatMap((side) => [
    isCompared && element('h4', {}, `Side ${'AB'[side.side]}`),
    ...(side.ray ? rayLines(side, side.ray) : []),
    // The way to the screen starts from the whole pixel, of which a later ray is only a part.
    ...(side.index === 0 ? screenLines(side.explanation) : [note(PART_OF_PIXEL)]),
  ]);
  return [
    ...blocks,
    focus.ray?.layers[0] && vectors(focus.ray),
    glossary(sides.flatMap(termsOf)),
    element('p', { className: 'note' }, codeOfMethod(focus.side)),
  ];
}

/** @param {Focus} focus */
const termsOf = ({ explanation, sample, index }) =>
  explanation.terms.filter((term) => term.sample === sample && term.ray === index);

/** @param {Term[]} terms What they add to their sample. */
const sumOf = (terms) => terms.reduce((sum, term) => add(sum, term.contribution, 1 / term.weight), [0, 0, 0]);

/** @param {Term} term */
function factorsOf({ factors, throughput }) {
  return throughput.every((value) => value === 1)
    ? factors
    : [...factors, { symbol: 'throughput', value: throughput }];
}

/**
 * @param {Focus} focus
 * @param {Ray} ray
 * @returns {Child[]}
 */
function rayLines(focus, ray) {
  const { explanation, rays, index, side, sample } = focus;
  const own = termsOf(focus);
  /** The terms of a ray and of all that descend from it. Parents come before their children. */
  const below = (/** @type {number} */ root) => {
    const family = new Set([root]);
    rays.forEach(({ parent }, member) => parent !== null && family.has(parent) && family.add(member));
    return explanation.terms.filter((term) => term.sample === sample && family.has(term.ray));
  };
  /** @type {(label: string, to: number) => HTMLElement} */
  const goTo = (label, to) =>
    element(
      'button',
      {
        type: 'button',
        className: 'link',
        name: `ray ${side} ${to}`,
        onclick: () => select({ side, ray: to }),
      },
      label,
    );
  const children = rays.flatMap((child, at) =>
    child.parent === index && !child.stop
      ? [line(explanation, goTo(RAY_NAMES[child.kind], at), sumOf(below(at)))]
      : [],
  );
  const unlit = (ray.layers[0]?.lights ?? []).filter(
    ({ light }) => !own.some((term) => term.light === light && term.term !== 'ambient'),
  );
  const reasons = unlit.slice(0, MOST_LIGHTS).flatMap(({ light, n_dot_l: cosine, beam }) => {
    if (cosine <= 0) return note(`Light ${light} is behind the surface: N·L = ${figure(cosine)}.`);
    return beam <= 0 ? note(`The point is outside the beam of light ${light}.`) : [];
  });
  const total =
    ray.parent === null
      ? explanation.samples.length > 1
        ? `Sum, for sample ${sample + 1}`
        : 'Sum'
      : 'Sum of this ray';
  return [
    element(
      'p',
      {},
      `The ${RAY_NAMES[ray.kind].toLowerCase()} ${fateOf(ray)}. `,
      ray.parent !== null && goTo('Back to its parent', ray.parent),
    ),
    ...(ray.boundary && ray.boundary.ratio !== 1 ? boundaryLines(ray, ray.boundary) : []),
    ...ray.figures.map(({ name, value }) => element('p', {}, `${name}: `, element('b', {}, inWords(value)))),
    ...own.slice(0, MOST_TERMS).map((term) => termBlock(explanation, term, ray.layers.length > 1)),
    own.length > MOST_TERMS &&
      line(explanation, counted(own.length - MOST_TERMS, 'more term'), sumOf(own.slice(MOST_TERMS))),
    ...reasons,
    ...ray.dimmed.map(({ by, through }) =>
      note(
        `The transmittance of the ${by} is ${inWords(through)}: that share of what lies behind gets through.`,
      ),
    ),
    ...children,
    !ray.stop && line(explanation, total, sumOf(below(index)), 'sum'),
  ];
}

/** @param {string} text */
const note = (text) => element('p', { className: 'note' }, text);

/**
 * @param {Explanation} explanation
 * @param {Child} label
 * @param {Rgb} color
 */
function line(explanation, label, color, className = '', paint = paintOf(color, explanation)) {
  const value = element('span', { className: 'value' }, inWords(color));
  return element('div', { className: `line ${className}` }, swatch(paint), element('span', {}, label), value);
}

/**
 * @param {Explanation} explanation
 * @param {Term} term
 * @param {boolean} isLayered
 */
function termBlock(explanation, term, isLayered) {
  const name = TERM_NAMES[term.term] ?? term.term[0].toUpperCase() + term.term.slice(1);
  const label = [
    name,
    term.light !== null && `light ${term.light}`,
    isLayered && term.layer !== null && `layer ${term.layer + 1}`,
    term.folded && 'before the power',
  ];
  const factors = factorsOf(term).flatMap((factor, index) => [
    index > 0 && element('span', { className: 'times' }, '×'),
    factorColumn(explanation, factor),
  ]);
  const gain = term.folded
    ? term.value.map((value, channel) => value * term.throughput[channel])
    : sumOf([term]);
  return element(
    'div',
    { className: 'term' },
    line(explanation, label.filter(Boolean).join(', '), gain),
    element('div', { className: 'product' }, ...factors, codeOfTerm(term.factors)),
    term.term === 'caustic' && note(causticNote()),
  );
}

function causticNote() {
  const source =
    'This light came by way of glass or a mirror. It is estimated from the photons that landed nearby';
  return scene.now.settings.method === 'path'
    ? `${source}, because no path can hit a point light. It is the one biased part of path tracing, and the setting “caustics” turns it off.`
    : `${source}.`;
}

/**
 * A symbol above its value.
 * @param {Explanation} explanation
 * @param {Factor} factor
 */
function factorColumn(explanation, { symbol, value, power }) {
  const tex = power ? `{(${texOf(symbol)})}^{${figure(power[1])}}` : texOf(symbol);
  // An error in the base grows with the exponent, so the base gets more figures.
  const raised = power && element('span', {}, figure(power[0], 6), element('sup', {}, figure(power[1])));
  const numbers = isGrey(value)
    ? [raised, element('span', {}, `${power ? '= ' : ''}${figure(value[0])}`)]
    : [
        element(
          'span',
          {},
          swatch(paintOf(value, explanation)),
          value.map((channel) => figure(channel)).join(', '),
        ),
      ];
  return element(
    'span',
    { className: 'factor', title: MEANINGS[symbol] ?? '' },
    element('span', { className: 'symbol' }, formula(tex)),
    ...numbers,
  );
}

/**
 * Snell's law, and how Fresnel's equations would split the light.
 * @param {Ray} ray
 * @param {Boundary} boundary
 */
function boundaryLines({ direction, hit }, { ratio, total_reflection: isTotal, fresnel }) {
  const angle = Math.acos(Math.min(Math.abs(dot(direction, unit(hit?.normal ?? direction))), 1));
  const sine = ratio * Math.sin(angle);
  const degrees = (/** @type {number} */ radians) => `${((radians * 180) / Math.PI).toFixed(1)}°`;
  const snell = formula(
    `\\sin\\theta_2 = \\dfrac{n_1}{n_2}\\,\\sin\\theta_1 = {${figure(ratio)} \\times \\sin ${degrees(angle)}} = ${figure(sine)}`,
  );
  const outcome = isTotal
    ? 'No angle has that sine, so all the light is reflected.'
    : `The ray goes on at ${degrees(Math.asin(Math.min(sine, 1)))} from the normal.`;
  return [
    element(
      'div',
      { className: 'boundary' },
      snell,
      note(`${outcome} By Fresnel’s equations:`),
      gauge('Reflected', fresnel),
      gauge('Transmitted', 1 - fresnel),
    ),
  ];
}

/** @param {Explanation} explanation */
function screenLines(explanation) {
  const { samples, display } = explanation;
  const color = display.denoised ?? explanation.color;
  const isEven = samples.every(({ weight }) => weight === samples[0].weight);
  const isExposed = display.exposure !== 0;
  const isClipped = display.levels.some((level, channel) => level >= 1 && (isExposed || color[channel] > 1));
  const curve = display.curve === 'v' ? 'No gamma' : `Gamma: ${display.curve}`;
  const isPainted = display.levels.some(
    (level, channel) => Math.abs(255 * level - display.bytes[channel]) > 1,
  );
  const paint = shownPaint(explanation);
  return [
    samples.length > 1 &&
      line(
        explanation,
        `${isEven ? 'Mean' : 'Weighted mean'} of ${samples.length} samples`,
        explanation.color,
        'sum',
      ),
    !!display.denoised && line(explanation, 'Denoised: mixed with the pixels around it', color),
    isExposed &&
      display.curve !== 'v' &&
      line(explanation, `Exposure: × ${figure(2 ** display.exposure)}`, scale(color, 2 ** display.exposure)),
    isExposed &&
      display.curve === 'v' &&
      note(`Exposure multiplies the light that this stands for by ${figure(2 ** display.exposure)}.`),
    line(
      explanation,
      isClipped ? `${curve}, cut off at 1` : curve,
      display.levels,
      '',
      `color(srgb ${display.levels.join(' ')})`,
    ),
    line(
      explanation,
      isPainted ? 'Painted over' : '× 255, rounded',
      display.bytes.slice(0, 3),
      'screen',
      paint,
    ),
    explanation.isOneRay && note(ONE_RAY),
  ];
}

/** Which of the folded notes are open. They are rebuilt with each explanation. */
const unfolded = new Set();

/**
 * @param {string} title
 * @param {Child[][]} rows
 */
function folded(title, rows) {
  const entries = rows.flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)]);
  const details = element(
    'details',
    { open: unfolded.has(title) },
    element('summary', {}, title),
    element('dl', {}, ...entries),
  );
  details.ontoggle = () => (details.open ? unfolded.add(title) : unfolded.delete(title));
  return details;
}

/** @param {Ray} ray */
function vectors({ hit, layers: [{ normal, view, lights }] }) {
  const perLight = lights
    .slice(0, MOST_LIGHTS)
    .flatMap(({ light, direction, mirrored, half }) =>
      Object.entries({ L: direction, R: mirrored, H: half }).map(
        ([name, vector]) => /** @type {const} */ ([`${name}_{${light}}`, vector]),
      ),
    );
  const all = [...Object.entries({ '\\text{point}': hit?.point ?? [], N: normal, V: view }), ...perLight];
  return folded(
    'The vectors',
    all.map(([tex, vector]) => [
      formula(tex),
      `(${vector.map((value) => figure(Math.abs(value) < 1e-12 ? 0 : value, 5)).join(', ')})`,
    ]),
  );
}

/** @param {Term[]} terms */
function glossary(terms) {
  const symbols = new Set(
    terms.slice(0, 2 * MOST_TERMS).flatMap((term) => factorsOf(term).map(({ symbol }) => symbol)),
  );
  const rows = [...symbols]
    .filter((symbol) => MEANINGS[symbol])
    .map((symbol) => [formula(texOf(symbol)), MEANINGS[symbol]]);
  return folded('What the symbols mean', [
    ...rows,
    ['sRGB(v)', formula('1.055\\,v^{1/2.4} - 0.055')],
    ['', '12.92 v, where v is below 0.0031'],
  ]);
}

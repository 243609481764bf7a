// A lesson's live figure, with a control for each of its parameters. One that the step ties to a declared name moves the
// scene too. The others are kept with the instruments, so a link restores them.

import { element, fill, withCode } from '../../dom.js';
import { setExtra, setLiteral } from '../../editing.js';
import { scene } from '../../state.js';
import { extra, textOf } from '../desk.js';
import { clamp } from '../framing.js';
import { rangeInput } from '../hands/controls.js';
import { declarationsIn, rangeFrom } from '../hands/declarations.js';
import { chart } from '../plots/axes.js';
import { errors, largePlot, saveCsvButton } from '../plots/error.js';
import { follow } from '../pointer.js';
import { saveSvgButton } from '../svg-file.js';
import { bumps } from './bumps.js';
import { fresnel } from './fresnel.js';
import { hemisphere } from './hemisphere.js';
import { integral } from './integral.js';
import { microfacets } from './microfacets.js';
import { sky } from './sky.js';
import { solidAngle } from './solid-angle.js';
import { weights } from './weights.js';

/** @import { FigureCue, FigureName } from '../lesson/parse.js' */
/** @import { Figure, Parameter } from './drawing.js' */

/** @type {Record<FigureName, Figure>} */
const FIGURES = {
  'solid-angle': solidAngle,
  microfacets,
  fresnel,
  integral,
  hemisphere,
  weights,
  sky,
  bumps,
  error: {
    description: 'Error against samples, on logarithmic axes',
    height: 320,
    parameters: {},
    draw: largePlot,
    tool: saveCsvButton,
    watch: (redraw, signal) => errors.watch(['curves'], redraw, signal),
  },
};

/**
 * @param {HTMLElement} holder
 * @param {FigureCue} cue
 * @param {AbortSignal} signal Ends its watch on the scene.
 */
export function showFigure(holder, { name, given }, signal) {
  const { description, height, parameters, draw, drag, watch, tool } = FIGURES[name];
  const declared = (/** @type {string} */ key) => declarationsIn(textOf()).get(given[key]);
  const word = (/** @type {string} */ key) =>
    allowed(parameters[key], declared(key)?.literal ?? extra('figure')[key] ?? given[key]);
  /** @type {(key: string, wanted: unknown) => void} */
  const write = (key, wanted) => {
    const value = allowed(parameters[key], wanted);
    if (declared(key)) setLiteral(scene.now.main, given[key], value);
    else setExtra('figure', { ...extra('figure'), [key]: value });
  };
  const inputs = Object.entries(parameters).flatMap(([key, { label, range }]) => {
    const input = rangeInput(label, range, (value) => write(key, value), new Map());
    return input ? { key, ...input } : [];
  });

  const drawing = /** @type {SVGSVGElement} */ (chart([400, height], description, []));
  const redraw = () => {
    fill(drawing, ...draw({ word, number: (key) => Number(word(key)) }));
    inputs.forEach(({ key, show }) => show(word(key)));
  };
  if (drag) {
    drawing.classList.add('draggable');
    drawing.onpointerdown = (press) => {
      const move = (dx = 0, dy = 0) => {
        const onScreen = new DOMPoint(press.clientX + dx, press.clientY + dy);
        const { x, y } = onScreen.matrixTransform(drawing.getScreenCTM()?.inverse());
        Object.entries(drag([x, y])).forEach(([key, value]) => write(key, value));
      };
      follow(press, { move, tap: move, changesScene: true });
    };
  }
  const slips = Object.keys(given).flatMap((key) => {
    if (!Object.hasOwn(parameters, key))
      return `This figure has no \`${key}\`. It has ${Object.keys(parameters).join(', ') || 'no parameters'}.`;
    const isKnown = declared(key) || allowed(parameters[key], given[key]) === given[key];
    return isKnown ? [] : `\`${key}\` takes a declared name, or a value in \`[${parameters[key].range}]\`.`;
  });
  fill(
    holder,
    ...slips.map((text) =>
      element('div', { className: 'message warning' }, element('p', {}, ...withCode(text))),
    ),
    drawing,
    element('div', { className: 'dials' }, ...inputs.map(({ row }) => row)),
    element(
      'div',
      { className: 'tool-row' },
      tool?.(),
      saveSvgButton('figure', () => drawing),
    ),
  );
  scene.watch(['files', 'extras'], redraw, signal);
  watch?.(redraw, signal);
}

/**
 * The nearest value that a parameter can take. A stranger may have written the one that is wanted.
 * @param {Parameter} parameter
 * @param {unknown} wanted
 */
function allowed({ range, value }, wanted) {
  const bounds = rangeFrom(range);
  if (!bounds) return range.split('|').find((word) => word === wanted) ?? value;
  const [[least, most, step], number] = [bounds, typeof wanted === 'object' ? NaN : Number(wanted)];
  if (Number.isNaN(number)) return value;
  return String(Number((step * Math.round(clamp(number, least, most) / step)).toFixed(6)));
}

// Controls for declared names and for settings, as a lesson's step or the Adjust panel lists them.

import { element } from '../../dom.js';
import { quickWhileDragged, settingControl } from '../../panels/controls.js';
import { scene, session, usualValue } from '../../state.js';
import { setExtra, setLiteral, setSetting } from '../../editing.js';
import { comparison, textOf } from '../desk.js';
import { choices } from '../widgets.js';
import { declarationsIn, numbersOf, rangeFrom } from './declarations.js';

/** @import { Declaration } from './declarations.js' */

/** @typedef {{ row: HTMLElement, refresh: () => void }} Control `refresh` makes it show what the project holds. */
/** @typedef {{ row: HTMLElement, show: (value: string) => void }} Input */

/**
 * @typedef {object} Request What a lesson asks for, as in `B.exponent[1,200]`.
 * @property {string} name
 * @property {boolean} [ofSideB]
 * @property {string} [range]
 */

/** @type {(level: number) => number} */
const decode = (level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
/** @type {(light: number) => number} */
const encode = (light) => (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);

/**
 * @param {Request} request
 * @returns {Control | undefined}
 */
export function controlFor(request) {
  const declared = request.ofSideB ? undefined : declarationsIn(textOf()).get(request.name);
  return declared
    ? declaredControl({ ...declared, range: request.range ?? declared.range })
    : controlOfSetting(request);
}

/**
 * @param {Declaration} declaration
 * @returns {Control | undefined}
 */
export function declaredControl({ name, label, space, range }) {
  const write = (/** @type {string} */ literal) => setLiteral(scene.now.main, name, literal);
  const isLinear = space === 'rgb' && /\bassumed_gamma\s+1(\.0*)?(?![.\d])/.test(textOf());
  const input = space ? colorInput(label, isLinear, write) : rangeInput(label, range ?? '', write, new Map());
  return (
    input && { row: input.row, refresh: () => input.show(declarationsIn(textOf()).get(name)?.literal ?? '') }
  );
}

/**
 * @param {Request} request
 * @returns {Control | undefined}
 */
function controlOfSetting({ name, ofSideB, range }) {
  const setting = session.now.abilities?.settings.find((each) => each.name === name);
  if (!setting) return undefined;
  const read = () => (ofSideB ? comparison()?.settings[name] : undefined) ?? scene.now.settings[name];
  /** @param {string | undefined} value */
  const write = (value) => {
    const now = comparison();
    if (!ofSideB) setSetting(name, value === usualValue(setting) ? undefined : value);
    else if (now)
      setExtra('compare', { ...now, settings: { ...now.settings, [name]: value ?? usualValue(setting) } });
  };
  const label = ofSideB ? `${name} of B` : name;
  const labels = new Map(setting.control.kind === 'choice' ? setting.control.options : []);
  const input = range === undefined ? undefined : rangeInput(label, range, write, labels);
  if (input)
    return {
      row: Object.assign(input.row, { title: setting.help }),
      refresh: () => input.show(read() ?? usualValue(setting)),
    };
  const { row, show } = settingControl({ ...setting, name: label }, write);
  return { row, refresh: () => show(read()) };
}

/**
 * A slider for `0, 90`, and buttons for `a|b|c`.
 * @param {string} label
 * @param {string} words
 * @param {(value: string) => void} write
 * @param {Map<string, string>} labels Of the buttons' values.
 * @returns {Input | undefined}
 */
export function rangeInput(label, words, write, labels) {
  if (words.includes('|')) {
    const values = words.split('|').map((value) => value.trim());
    const { row, show } = choices(
      label,
      values.map((value) => [value, labels.get(value) ?? value]),
      write,
    );
    return { row: element('div', { className: 'dial buttons' }, element('span', {}, label), row), show };
  }
  const range = rangeFrom(words);
  if (!range) return undefined;
  const [min, max, step] = range.map(String);
  const slider = element('input', { type: 'range', min, max, step, ariaLabel: label });
  const field = element('input', {
    type: 'number',
    step: 'any',
    ariaLabel: `${label}, exactly`,
    placeholder: 'auto',
  });
  slider.oninput = () => write(slider.value);
  field.onchange = () => Number.isFinite(field.valueAsNumber) && write(String(field.valueAsNumber));
  quickWhileDragged(slider);
  const show = (/** @type {string} */ value) => {
    field.value = Number.isFinite(Number(value)) ? String(Number(value)) : '';
    slider.value = field.value || min;
  };
  return { row: element('div', { className: 'dial' }, element('span', {}, label), slider, field), show };
}

/**
 * @param {string} label
 * @param {boolean} isLinear The text holds amounts of light, where the picker has the screen's levels.
 * @param {(literal: string) => void} write
 * @returns {Input}
 */
export function colorInput(label, isLinear, write) {
  const picker = element('input', { type: 'color' });
  const numbers = element('small');
  picker.oninput = () => {
    const levels = [1, 3, 5].map((at) => parseInt(picker.value.slice(at, at + 2), 16) / 255);
    write(`<${levels.map((level) => Number((isLinear ? decode(level) : level).toPrecision(3))).join(', ')}>`);
  };
  const show = (/** @type {string} */ literal) => {
    const [red, green = red, blue = red] = numbersOf(literal).map((value) => Math.min(Math.max(value, 0), 1));
    const bytes = [red, green, blue].map((value) => Math.round(255 * (isLinear ? encode(value) : value)));
    picker.value = `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    numbers.textContent = literal;
  };
  return { row: element('label', { className: 'dial' }, element('span', {}, label), numbers, picker), show };
}

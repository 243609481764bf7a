// A control for any of the engine's settings, made from its description.

import { element } from '../dom.js';
import { project, session, usualValue } from '../state.js';

/** @import { Setting } from '../engine/protocol.js' */

/** A wider range than this is better typed than slid. */
const WIDEST_SLIDER = 64;

/**
 * Asks for quick pictures while an element is being dragged.
 * @param {HTMLElement} handle
 */
export function quickWhileDragged(handle) {
  handle.addEventListener('pointerdown', () => {
    const dragging = new AbortController();
    const { signal } = dragging;
    const rest = () => {
      dragging.abort();
      session.set({ moving: false });
    };
    addEventListener('pointermove', () => session.set({ moving: true }), { signal });
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, rest, { signal });
  });
}

/**
 * @param {Setting} setting
 * @param {(value: string | undefined) => void} onchange Gets undefined for the default.
 * @returns {{ row: HTMLElement, show: (value: string | undefined) => void }}
 */
export function settingControl(setting, onchange) {
  const change = (/** @type {string} */ value) =>
    onchange(value === '' || value === usualValue(setting) ? undefined : value);
  const { input, slider, show } = inputFor(setting, change);
  const name = element('span', {}, setting.name);
  const row = element(
    'div',
    { className: 'setting' },
    element('label', {}, name, input),
    slider,
    element('small', {}, setting.help),
  );
  return {
    row,
    show(value) {
      row.classList.toggle('changed', value !== undefined);
      show(value ?? usualValue(setting));
    },
  };
}

/**
 * @param {Setting} setting
 * @param {(value: string) => void} change
 * @returns {{ input: HTMLElement, slider?: HTMLElement, show: (value: string) => void }}
 */
function inputFor({ name, control, optional, value: usual }, change) {
  if (control.kind === 'switch' && !optional) {
    const input = element('input', {
      type: 'checkbox',
      onchange: () => change(input.checked ? 'on' : 'off'),
    });
    return { input, show: (value) => (input.checked = /^(on|true|yes|1)$/i.test(value)) };
  }
  if (control.kind === 'switch' || control.kind === 'choice') {
    const options = control.kind === 'choice' ? control.options : Object.entries({ on: 'On', off: 'Off' });
    const all = optional ? [['auto', 'Auto'], ...options] : options;
    const input = element(
      'select',
      { onchange: () => change(input.value) },
      ...all.map(([word, label]) => new Option(label, word)),
    );
    // A model or an environment may also be one of the project's files.
    const extensions = control.kind === 'choice' ? control.extensions : [];
    const isFile = (/** @type {string} */ text) => extensions.some((end) => text.toLowerCase().endsWith(end));
    const show = (/** @type {string} */ value) => {
      const files = new Set([...project.now.files.keys(), value].filter(isFile));
      input.length = all.length;
      input.append(...[...files].map((file) => new Option(file)));
      input.value = isFile(value) ? value : value.toLowerCase();
    };
    input.onfocus = () => show(input.value);
    return { input, show };
  }
  const placeholder = control.kind === 'text' ? control.form : usual;
  const input = element('input', { placeholder, spellcheck: false, autocapitalize: 'off' });
  input.onchange = () => change(input.value.trim());
  const type = (/** @type {string} */ value) => (input.value = value === 'auto' ? '' : value);
  const isAngle = name.endsWith('-rotation');
  if (control.kind === 'text' || (control.range[1] - control.range[0] > WIDEST_SLIDER && !isAngle))
    return { input, show: type };

  const [min, max] = control.range.map(String);
  const step = control.whole
    ? '1'
    : String(10 ** Math.floor(Math.log10((control.range[1] - control.range[0]) / 100)));
  const slider = element('input', { type: 'range', min, max, step, ariaLabel: `${name} slider` });
  slider.oninput = () => change(slider.value);
  quickWhileDragged(slider);
  return { input, slider, show: (value) => (slider.value = type(value) || min) };
}

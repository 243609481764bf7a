// Small parts that several instruments are made of.

import { element, fill } from '../dom.js';

/** @import { Child } from '../dom.js' */

/**
 * Four figures, which are enough to redo a product on a calculator.
 * @param {number | null} value JSON has null for what is not finite.
 */
export function figure(value, digits = 4) {
  if (value === null || !Number.isFinite(value)) return '∞';
  const isPlain = value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e7);
  return (isPlain ? String(Number(value.toPrecision(digits))) : value.toExponential(1)).replaceAll('-', '−');
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/**
 * Replaces a node's children, and keeps the focus on the control that has the same `name` as before.
 * @param {HTMLElement} node
 * @param {Child[]} children
 */
export function refill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement?.getAttribute('name');
  fill(node, ...children);
  if (!focused) return;
  const buttons = [...node.querySelectorAll('button')].filter(({ disabled }) => !disabled);
  (buttons.find(({ name }) => name === focused) ?? buttons[0])?.focus({ preventScroll: true });
}

/**
 * A row of buttons, of which one is pressed.
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {(value: string) => void} choose
 */
export function choices(label, options, choose) {
  const buttons = options.map(([value, text]) =>
    element('button', { type: 'button', value, onclick: () => choose(value) }, text),
  );
  return {
    row: element('div', { className: 'choices', role: 'group', ariaLabel: label }, ...buttons),
    /** @param {string | undefined} chosen */
    show: (chosen) => buttons.forEach((button) => (button.ariaPressed = String(button.value === chosen))),
  };
}

/**
 * A bar with its figure. It has room for a quarter more than the whole.
 * @param {string} label
 * @param {number} share
 */
export function gauge(label, share) {
  const bar = element('span', { className: share > 1.005 ? 'bar over' : 'bar' });
  bar.style.setProperty('--share', String(Math.min(Math.max(share, 0), 1.25)));
  return element(
    'div',
    { className: 'gauge' },
    element('span', {}, label),
    bar,
    element('b', {}, `${(100 * share).toFixed(1)}%`),
  );
}

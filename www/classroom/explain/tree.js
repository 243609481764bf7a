// A sample's rays, each under the one that gave rise to it.

import { element } from '../../dom.js';
import { counted, figure } from '../widgets.js';
import { RAY_NAMES, fateOf, inWords, isBlocked, nameOf, select, shadowsByLight } from './explanation.js';
import { markSource } from './marks.js';

/** @import { Focus, Shadow } from './explanation.js' */

const MOST_ROWS = 300;
const MOST_LIGHTS = 8;
const MOST_INDENT = 8;

/** @param {Focus} focus */
export function tree({ rays, index: selected, side }) {
  /** @type {Map<number | null, number[]>} */
  const children = new Map();
  rays.forEach(({ parent }, index) => children.set(parent, [...(children.get(parent) ?? []), index]));
  /** @type {HTMLElement[]} */
  const rows = [];
  let shown = 0;
  /** @type {(index: number, depth: number) => void} */
  const list = (index, depth) => {
    if (rows.length >= MOST_ROWS) return;
    shown++;
    const ray = rays[index];
    const choice = {
      name: `ray ${index}`,
      ariaPressed: String(index === selected),
      onclick: () => select({ side, ray: index }),
    };
    const isTotal =
      ray.kind === 'mirror' &&
      ray.parent !== null &&
      rays[ray.parent].boundary?.total_reflection &&
      !ray.stop;
    const title = `${isTotal ? 'Total reflection' : RAY_NAMES[ray.kind]}, weight ${figure(ray.weight)}`;
    rows.push(row(ray.stop ? 'stopped' : ray.kind, depth, title, fateOf(ray), choice));
    const lights = shadowsByLight(ray);
    for (const [light, shadows] of lights.slice(0, MOST_LIGHTS)) {
      const onclick = () => {
        select({ side, ray: index });
        markSource(shadows.find(({ blocker }) => blocker)?.blocker?.source ?? ray.hit?.source);
      };
      const name = `${shadows.length > 1 ? `${shadows.length} shadow rays` : 'Shadow ray'} to light ${light}`;
      rows.push(
        row(shadows.every(isBlocked) ? 'blocked' : 'shadow', depth + 1, name, outcome(shadows), {
          name: `light ${index} ${light}`,
          onclick,
        }),
      );
    }
    if (lights.length > MOST_LIGHTS)
      rows.push(
        element('li', { className: 'note' }, `and to ${counted(lights.length - MOST_LIGHTS, 'more light')}`),
      );
    children.get(index)?.forEach((child) => list(child, depth + 1));
  };
  children.get(null)?.forEach((root) => list(root, 0));
  return [
    element('ul', {}, ...rows),
    shown < rays.length &&
      element('p', { className: 'note' }, `and ${counted(rays.length - shown, 'more ray')}`),
  ];
}

/**
 * @param {string} kind
 * @param {number} depth
 * @param {string} title
 * @param {string} detail
 * @param {Partial<Omit<HTMLButtonElement, 'style'>>} properties
 */
function row(kind, depth, title, detail, properties) {
  const button = element(
    'button',
    { type: 'button', className: `bare ray ${kind}`, ...properties },
    title,
    element('small', {}, detail),
  );
  button.style.setProperty('--depth', String(Math.min(depth, MOST_INDENT)));
  return element('li', {}, button);
}

/** @param {Shadow[]} shadows Towards one light. */
function outcome(shadows) {
  const dimmed = shadows.filter(({ through }) => through.some((share) => share !== 1));
  const blocker = dimmed.find((shadow) => shadow.blocker)?.blocker;
  if (dimmed.length === 0) return shadows.length > 1 ? 'all reach it' : 'reaches it';
  const by = blocker ? ` by ${nameOf(blocker)}` : '';
  if (shadows.length > 1)
    return `${dimmed.length} are ${dimmed.every(isBlocked) ? 'blocked' : 'dimmed'}${by}`;
  const where = blocker ? ` at distance ${figure(blocker.distance)}` : '';
  return isBlocked(dimmed[0])
    ? `is blocked${by}${where}`
    : `is dimmed to ${inWords(dimmed[0].through)}${by}${where}`;
}

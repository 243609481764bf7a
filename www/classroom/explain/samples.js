// Where the pixel's samples fell, and where the selected ray's shadow rays met an area light.

import { element, iconButton, svg } from '../../dom.js';
import { session } from '../../state.js';
import { add, dot, length, scale, subtract, unit } from '../geometry.js';
import { counted, figure } from '../widgets.js';
import { inWords, isBlocked, paintOf, select, shadowsByLight } from './explanation.js';
import { statistics } from './statistics.js';

/** @import { Focus, Shadow } from './explanation.js' */

const MOST_DOTS = 1024;
const MOST_LIGHTS = 3;

/** @param {Focus} focus */
export function samples(focus) {
  const lights = (focus.ray ? shadowsByLight(focus.ray) : []).filter(([, shadows]) => shadows.length > 1);
  const maps = [
    pixelMap(focus),
    ...lights.slice(0, MOST_LIGHTS).map(([light, shadows]) => lightMap(light, shadows)),
  ];
  return [
    ...(session.now.picture?.samples ? statistics() : []),
    element('div', { className: 'maps' }, ...maps),
    focus.explanation.samples.length > 1 && stepper(focus),
  ];
}

/**
 * @param {string} caption
 * @param {number} reach From the middle to each side.
 * @param {Node[]} marks
 */
function map(caption, reach, marks) {
  const viewBox = [-reach, -reach, 2 * reach, 2 * reach].join(' ');
  return element(
    'figure',
    {},
    svg('svg', { viewBox, 'aria-hidden': 'true', class: 'plot' }, ...marks),
    element('figcaption', {}, caption),
  );
}

/** @param {number} count */
const dotRadius = (count) => Math.min(0.07, 0.26 / Math.sqrt(Math.min(count, MOST_DOTS)));

/** @param {Focus} focus */
function pixelMap({ explanation, sample: selected }) {
  const { samples: all, pixel } = explanation;
  const places = all
    .slice(0, MOST_DOTS)
    .map(({ position }) => position.map((place, axis) => place - pixel[axis] - 0.5));
  const dots = places.map(([cx, cy], index) => {
    const mark = svg('circle', {
      cx,
      cy,
      r: dotRadius(all.length),
      fill: paintOf(all[index].color, explanation),
      class: index === selected ? 'dot chosen' : 'dot',
    });
    mark.addEventListener('click', () => select({ sample: index, ray: 0 }));
    return mark;
  });
  const square = svg('rect', { x: -0.5, y: -0.5, width: 1, height: 1, class: 'pixel' });
  const reach = places.flat().some((offset) => Math.abs(offset) > 0.501) ? 1.05 : 0.6;
  return map(`${counted(all.length, 'sample')} in the pixel`, reach, [square, ...dots]);
}

/**
 * The targets lie in the light's plane. The way from the first to the second is drawn upright.
 * @param {number} light
 * @param {Shadow[]} shadows
 */
function lightMap(light, shadows) {
  const shown = shadows.slice(0, MOST_DOTS);
  const middle = scale(
    shown.map(({ target }) => target).reduce((sum, target) => add(sum, target)),
    1 / shown.length,
  );
  const offsets = shown.map(({ target }) => subtract(target, middle));
  const first = unit(subtract(offsets[1], offsets[0]));
  const across = offsets.map((offset) => add(offset, first, -dot(offset, first)));
  const second = unit(across.reduce((longest, each) => (length(each) > length(longest) ? each : longest)));
  const places = offsets.map((offset) => [dot(offset, second), dot(offset, first)]);
  const size = 2 * Math.max(...places.flat().map(Math.abs)) || 1;
  const dots = places.map(([x, y], index) =>
    svg('circle', {
      cx: x / size,
      cy: y / size,
      r: dotRadius(shown.length),
      class: isBlocked(shown[index]) ? 'dot dark' : 'dot lit',
    }),
  );
  const reached = shadows.filter((shadow) => !isBlocked(shadow)).length;
  return map(`${reached} of ${shadows.length} rays reach light ${light}`, 0.6, dots);
}

/** @param {Focus} focus */
function stepper({ explanation: { samples: all }, sample }) {
  /** @type {(name: string, path: string, by: number) => HTMLElement} */
  const step = (name, path, by) =>
    Object.assign(
      iconButton(name, path, () => select({ sample: (sample + by + all.length) % all.length, ray: 0 })),
      { name },
    );
  const text = element(
    'span',
    { className: 'grow' },
    `Sample ${sample + 1}, weight ${figure(all[sample].weight)}`,
    element('small', {}, inWords(all[sample].color)),
  );
  return element(
    'div',
    { className: 'tool-row' },
    text,
    step('Previous sample', 'M12 5l-5 5 5 5', -1),
    step('Next sample', 'M8 5l5 5-5 5', 1),
  );
}

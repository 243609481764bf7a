// How the surface spreads the light from one direction, as a polar plot, and how much of that light comes back.

import { button, element, fill, svg } from '../../dom.js';
import { setSetting } from '../../editing.js';
import { scene } from '../../state.js';
import { desk } from '../desk.js';
import { add } from '../geometry.js';
import { saveSvgButton } from '../svg-file.js';
import { figure, gauge } from '../widgets.js';
import { directions } from './directions.js';
import { focusOf } from './explanation.js';

/** @import { Focus, Lobe } from './explanation.js' */

const RADIUS = 130;
const NO_LOBE = 'There is no lobe to draw here. Smooth mirrors and glass send the light along single rays.';

/** @type {(degrees: number, radius: number) => number[]} */
const polar = (degrees, radius) => [
  radius * Math.sin((degrees * Math.PI) / 180),
  -radius * Math.cos((degrees * Math.PI) / 180),
];

/** @returns {(node: HTMLElement, focus: Focus | undefined) => void} The slider stays while the rest is drawn anew. */
export function lobePart() {
  const [figures, caption] = [element('div', { className: 'part' }), element('p', { className: 'note' })];
  const sampled = element('div', { className: 'part' });
  const slider = element('input', { type: 'range', min: '0', max: '89', ariaLabel: 'Angle of incidence' });
  slider.oninput = () => setSetting('incidence', slider.value);
  const angle = element('span');
  const dial = element('div', { className: 'dial' }, element('span', {}, 'Incidence'), slider, angle);
  const back = button('Go back to the scene’s angle', () => setSetting('incidence', undefined), 'link');
  const save = saveSvgButton('lobe', () => figures.querySelector('svg'));
  return (node, focus) => {
    if (!node.firstChild) fill(node, sampled, figures, dial, caption, element('div', {}, save));
    fill(sampled, ...(focus?.index === 0 ? directions() : []));
    sampled.hidden = !sampled.firstChild;
    const lobes = focus ? lobesOf(focus) : [];
    figures.hidden = dial.hidden = save.hidden = lobes.length === 0;
    if (lobes.length === 0) return fill(caption, focus?.ray?.hit ? NO_LOBE : 'This ray hits nothing.');
    const { incidence = 'auto' } = scene.now.settings;
    const degrees = Math.abs(lobes[0].light_angle);
    slider.value = incidence === 'auto' ? String(degrees) : incidence;
    fill(angle, `${degrees.toFixed(0)}°`);
    fill(figures, plot(lobes), ...lobes.flatMap(energy));
    fill(caption, describe(lobes), ' ', incidence !== 'auto' && back);
  };
}

/** @param {Focus} focus */
function lobesOf(focus) {
  const sides = desk.now.explanations.map((_, side) =>
    side === focus.side ? focus : focus.index === 0 && focusOf({ side, sample: focus.sample, ray: 0 }),
  );
  return sides.flatMap((each, side) => {
    const found = each && each.ray?.layers.find((layer) => layer.lobe)?.lobe;
    return found ? { ...found, side: sides.length > 1 ? 'AB'[side] : '' } : [];
  });
}

/** @param {Lobe[]} lobes */
function describe(lobes) {
  const [{ light }] = lobes;
  return [
    `How much light leaves at each angle, as π times the BSDF, when it comes from ${light === null ? 'the direction L' : `light ${light}`}.`,
    'White paper is the ring at 1. The scale is a square root.',
    lobes.some(transmits) ? 'What is transmitted is under the line.' : '',
    lobes.some(({ mirror }) => Math.max(...mirror) > 0) ? 'A sharp mirror ray is too thin to draw.' : '',
  ].join(' ');
}

/** @param {Lobe} lobe */
const transmits = ({ transmitted }) => transmitted.some((value) => value > 0);

/** @param {(Lobe & { side: string })[]} lobes */
function plot(lobes) {
  // A highlight can grow without bound at the horizon, which should not shrink all the rest.
  const most =
    Math.max(
      1,
      ...lobes.flatMap(({ values, transmitted }) =>
        [values, transmitted].flatMap((each) => each.slice(6, -6)),
      ),
    ) * 1.05;
  const isRound = lobes.some(transmits);
  const reach = (/** @type {number} */ value) => RADIUS * Math.sqrt(Math.min(Math.max(value, 0) / most, 1));
  const top = 4 ** Math.floor(Math.log2(most) / 2);
  const rings = [...new Set([top, top / 4, 1])].flatMap((value) => {
    const radius = reach(value);
    const ring = isRound
      ? svg('circle', { r: radius, class: 'ring' })
      : svg('path', { d: `M${-radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0`, class: 'ring' });
    return [ring, svg('text', { x: -radius, y: 14 }, figure(value))];
  });
  /** @type {(values: number[], up: number, kind: string) => Element} */
  const curve = (values, up, kind) => {
    const points = values.map((value, index) => polar(index - 90, reach(value))).map(([x, y]) => [x, up * y]);
    return svg('polygon', { points: [[0, 0], ...points].join(' '), class: `curve ${kind}` });
  };
  const curves = lobes.flatMap((lobe) => [
    curve(lobe.values, 1, lobe.side),
    ...(transmits(lobe) ? [curve(lobe.transmitted, -1, `transmitted ${lobe.side}`)] : []),
  ]);
  const { light_angle: light, view_angle: view } = lobes[0];
  const spokes = Object.entries({ N: 0, L: light, R: -light, V: view }).flatMap(([name, degrees]) => {
    const isView = name === 'V';
    const [[x2, y2], [x, y]] = [
      polar(degrees, RADIUS + (isView ? 16 : 2)),
      polar(degrees, RADIUS + (isView ? 25 : 10)),
    ];
    return Math.abs(degrees) > 90
      ? []
      : [svg('line', { x2, y2, class: 'spoke' }), svg('text', { x, y: y + 4 }, name)];
  });
  const ground = svg('line', { x1: -RADIUS - 10, x2: RADIUS + 10, class: 'ground' });
  const label = `A polar plot of the reflectance, which peaks at ${figure(Math.max(...lobes[0].values), 3)}`;
  return svg(
    'svg',
    { viewBox: `-168 -166 336 ${isRound ? 302 : 184}`, role: 'img', 'aria-label': label, class: 'plot' },
    ...rings,
    ...curves,
    ...spokes,
    ground,
  );
}

/** @param {Lobe & { side: string }} lobe */
function energy({ energy: spread, mirror, side }) {
  const share = Math.max(...add(spread, mirror));
  const meter = gauge(side ? `${side} reflects` : 'Reflected in all', share);
  if (side) meter.classList.add(side);
  return [
    meter,
    share > 1.005 &&
      element('p', { className: 'excess' }, 'That is more light than arrives. No real surface does this.'),
  ];
}

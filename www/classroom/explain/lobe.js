// How the surface spreads the light of one lamp, as a polar plot, and how much of that light comes back.

import { element, svg } from '../../dom.js';
import { desk } from '../desk.js';
import { add } from '../geometry.js';
import { figure, gauge } from '../widgets.js';
import { focusOf } from './explanation.js';

/** @import { Focus, Lobe } from './explanation.js' */

const RADIUS = 130;

/** @type {(degrees: number, radius: number) => number[]} */
const polar = (degrees, radius) => [
  radius * Math.sin((degrees * Math.PI) / 180),
  -radius * Math.cos((degrees * Math.PI) / 180),
];

/** @param {Focus} focus */
export function lobe(focus) {
  const sides = desk.now.explanations.map((_, side) =>
    side === focus.side ? focus : focus.index === 0 && focusOf({ side, sample: focus.sample, ray: 0 }),
  );
  const lobes = sides.flatMap((each, side) => {
    const found = each && each.ray?.layers.find((layer) => layer.lobe)?.lobe;
    return found ? { ...found, side: sides.length > 1 ? 'AB'[side] : '' } : [];
  });
  if (lobes.length === 0)
    return [element('p', { className: 'note' }, 'This ray meets no surface that faces a lamp.')];
  const caption = `The light of lamp ${lobes[0].light} that leaves at each angle, as π times the BRDF. White paper is the ring at 1. The scale is a square root.`;
  return [plot(lobes), ...lobes.flatMap(energy), element('p', { className: 'note' }, caption)];
}

/** @param {(Lobe & { side: string })[]} lobes */
function plot(lobes) {
  // A highlight can grow without bound at the horizon, which should not shrink all the rest.
  const most = Math.max(1, ...lobes.flatMap(({ values }) => values.slice(6, -6))) * 1.05;
  const reach = (/** @type {number} */ value) => RADIUS * Math.sqrt(Math.min(Math.max(value, 0) / most, 1));
  const top = 4 ** Math.floor(Math.log2(most) / 2);
  const rings = [...new Set([top, top / 4, 1])].flatMap((value) => {
    const radius = reach(value);
    const ring = svg('path', { d: `M${-radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0`, class: 'ring' });
    return [ring, svg('text', { x: -radius, y: 14 }, figure(value))];
  });
  const curves = lobes.map(({ values, side }) =>
    svg('polygon', {
      points: [[0, 0], ...values.map((value, index) => polar(index - 90, reach(value)))].join(' '),
      class: `curve ${side}`,
    }),
  );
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
    { viewBox: '-168 -166 336 184', role: 'img', 'aria-label': label, class: 'plot' },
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

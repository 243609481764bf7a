// The directions that a pixel's paths took from their first hit, as dots over the lobe, seen from above.

import { element, svg } from '../../dom.js';
import { desk } from '../desk.js';
import { chart, label } from '../plots/axes.js';
import { select } from './explanation.js';
import { saved } from './statistics.js';

/** @import { Child } from '../../dom.js' */
/** @import { Directions } from './explanation.js' */

const [MOST_DOTS, SHADES, RADIUS] = [1024, 8, 76];
const CAPTION =
  'The hemisphere from above, with N in the middle and rings at 30° and 60°. Each dot is a direction that was sampled on this side of the surface. The shading is f · cos θ for the view from V.';

/** @returns {Child[]} */
export function directions() {
  const { explanations } = desk.now;
  const sides = explanations.flatMap(({ directions: found, samples }, side) =>
    found && samples.length > 1 ? { found, side } : [],
  );
  if (sides.length === 0) return [];
  const discs = sides.map(({ found, side }, index) =>
    svg(
      'g',
      { transform: `translate(${(336 * (index + 0.5)) / sides.length} 100)`, class: 'AB'[side] },
      ...disc(found, side),
      label(explanations.length > 1 ? 'AB'[side] : '', [-RADIUS, -RADIUS + 8], 'start', 'curve'),
    ),
  );
  const drawing = chart([336, 180], 'The sampled directions', discs);
  return [saved('directions', drawing), element('p', { className: 'note' }, CAPTION)];
}

/**
 * @param {Directions} directions
 * @param {number} side
 */
function disc({ map, view, dots }, side) {
  const ring = (/** @type {number} */ cosine) =>
    svg('circle', { r: RADIUS * Math.sqrt(1 - cosine), class: 'rule' });
  const marks = dots.slice(0, MOST_DOTS).map(([sample, [x, y]]) => {
    const mark = svg('circle', {
      cx: RADIUS * x,
      cy: RADIUS * y,
      r: dots.length > 300 ? 0.9 : 1.4,
      class: 'spot',
    });
    mark.addEventListener('click', () => select({ side, sample, ray: 0 }));
    return mark;
  });
  const shades = Array.from({ length: SHADES }, (_, shade) => region(map, (255 * (shade + 0.5)) / SHADES));
  return [
    svg(
      'g',
      { transform: `translate(${-RADIUS} ${-RADIUS}) scale(${(2 * RADIUS) / map.length})` },
      ...shades,
    ),
    ...[0, 0.5, Math.sqrt(0.75)].map(ring),
    ...marks,
    label('V', [RADIUS * view[0], RADIUS * view[1] + 4], 'middle', 'strong haloed'),
  ];
}

/**
 * The cells above a level, as one stroke for each run in a row.
 * @param {number[][]} map
 * @param {number} level
 */
function region(map, level) {
  const runs = map.flatMap((row, y) =>
    [
      ...row
        .map((value) => Number(value > level))
        .join('')
        .matchAll(/1+/g),
    ].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return svg('path', { d: runs.join(''), class: 'shade' });
}

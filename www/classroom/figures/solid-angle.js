// A ball of light over a point of the floor, and the patch that it covers on the hemisphere.

import { label } from '../plots/axes.js';
import { RADIAN, arc, area, arrow, bearing, dot, stroke, towards } from './drawing.js';

const POINT = [200, 272];
/** The ball's radius in the scene, and the figure's length for 1 there. */
const [RADIUS, UNIT] = [0.5, 48];
const DOME = 66;

/** @type {import('./drawing.js').Figure} */
export const solidAngle = {
  description: 'A ball of light, and the solid angle that it covers as seen from a point of the floor',
  height: 306,
  parameters: {
    distance: { label: 'Distance', range: '2, 4, 0.1', value: '2' },
    angle: { label: 'Angle θ', range: '-60, 60', value: '0' },
  },
  drag: (to) => ({
    distance: Math.hypot(to[0] - POINT[0], to[1] - POINT[1]) / UNIT,
    angle: bearing(POINT, to),
  }),
  draw({ number }) {
    const [distance, angle] = [number('distance'), number('angle')];
    const half = Math.asin(RADIUS / distance);
    const [from, to] = [angle - RADIAN * half, angle + RADIAN * half];
    const [solid, cosine] = [2 * Math.PI * (1 - Math.cos(half)), Math.cos(angle / RADIAN)];
    const edges = [from, to].map((edge) => towards(POINT, edge, UNIT * distance * Math.cos(half)));
    const patch = arc(POINT, DOME, from, to);
    const ends = [patch[0], patch[patch.length - 1]];
    const feet = ends.map(([x]) => [x, POINT[1]]);
    return [
      area(
        [
          [0, POINT[1]],
          [400, POINT[1]],
          [400, 306],
          [0, 306],
        ],
        'ground',
      ),
      area(arc(POINT, DOME, -90, 90), 'rule'),
      area([POINT, ...edges], 'beam'),
      ...ends.map((end, index) => stroke([end, feet[index]], 'guide')),
      stroke(patch, 'curve thick'),
      stroke(feet, 'curve B thick'),
      arrow(POINT, towards(POINT, 0, 40), 'ink'),
      label('N', towards(POINT, angle > 0 ? -18 : 18, 42), 'middle', 'strong haloed'),
      dot(towards(POINT, angle, UNIT * distance), UNIT * RADIUS, 'light handle'),
      label(`Solid angle ω = ${solid.toFixed(3)} sr`, [8, 18], 'start', 'curve large'),
      label(`${((100 * solid) / (2 * Math.PI)).toFixed(1)}% of the hemisphere`, [8, 36], 'start'),
      label(`ω cos θ = ${(solid * cosine).toFixed(3)}`, [392, 18], 'end', 'curve B large'),
      label('its outline on the floor', [392, 36], 'end'),
      label('Drag the light', [200, 296]),
    ];
  },
};

// A cut through a ball, whose normals are turned by a bump map or whose surface is really moved.

import { svg } from '../../dom.js';
import { label } from '../plots/axes.js';
import { RADIAN, area, arrow, bearing, dot, several, stroke, towards } from './drawing.js';

const [MIDDLE, RADIUS, WAVES] = [[200, 236], 140, 16];

/** @type {import('./drawing.js').Figure} */
export const bumps = {
  description: 'A cut through a bumpy ball, with its normals and its shading',
  height: 270,
  parameters: {
    moved: { label: 'Move the surface', range: '0|1', value: '0' },
    height: { label: 'Height', range: '0, 1, 0.05', value: '0.6' },
    angle: { label: 'Light’s angle', range: '-65, 65', value: '-40' },
  },
  drag: (to) => ({ angle: bearing(MIDDLE, to) }),
  draw({ number }) {
    const [height, light, isMoved] = [9 * number('height'), number('angle'), number('moved') === 1];
    const phase = (/** @type {number} */ degrees) => (WAVES * degrees) / RADIAN;
    /** @type {(degrees: number, moved?: boolean) => number[]} */
    const surface = (degrees, moved = isMoved) =>
      towards(MIDDLE, degrees, RADIUS + (moved ? height * Math.cos(phase(degrees)) : 0));
    const normal = (/** @type {number} */ degrees) =>
      degrees + RADIAN * Math.atan((height * WAVES * Math.sin(phase(degrees))) / RADIUS);
    const angles = several(181, (step) => step - 90);
    const skin = angles.slice(1).map((degrees) => {
      const level = 40 + 215 * Math.max(Math.cos((normal(degrees - 0.5) - light) / RADIAN), 0);
      const inner = [degrees + 0.2, degrees - 1].map((each) => towards(MIDDLE, each, RADIUS - 28));
      const points = [surface(degrees - 1), surface(degrees + 0.2), ...inner].join(' ');
      return svg('polygon', {
        points,
        fill: `rgb(${[1, 0.72, 0.42].map((share) => Math.round(share * level))})`,
      });
    });
    const feet = several(33, (step) => 5.625 * step - 90);
    return [
      area(
        angles.map((degrees) => surface(degrees)),
        'ground',
      ),
      ...skin,
      stroke(
        angles.map((degrees) => surface(degrees, true)),
        'guide',
      ),
      stroke(
        angles.map((degrees) => surface(degrees)),
        'ink',
      ),
      ...feet.map((degrees) =>
        arrow(surface(degrees), towards(surface(degrees), normal(degrees), 26), 'curve thin'),
      ),
      dot(towards(MIDDLE, light, 204), 10, 'light handle'),
      label(isMoved ? 'Displacement' : 'A bump map', [200, 222], 'middle', 'strong large'),
      label('The band shows N·L. Drag the light.', [200, 260]),
    ];
  },
};

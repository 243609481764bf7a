// Sampled directions as dots on the hemisphere over a rough metal, each as large as the light that it can bring.

import { add, dot as along, scale, unit } from '../geometry.js';
import { label } from '../plots/axes.js';
import { RADIAN, arc, area, arrow, bearing, dot, ggx, several, stroke } from './drawing.js';

/** @import { Vector } from '../geometry.js' */

const [MIDDLE, RADIUS, COUNT] = [[200, 232], 168, 300];
/** The sine and the cosine of the angle from which we look down on it. */
const [DOWN, LEVEL] = [0.35, Math.sqrt(1 - 0.35 ** 2)];
/** A dot counts as in the lobe from this share of its peak. */
const BRIGHT = 0.05;

/** @type {(cosine: number, turn: number) => Vector} With the normal as z. */
function direction(cosine, turn) {
  const sine = Math.sqrt(1 - cosine ** 2);
  return [sine * Math.cos(2 * Math.PI * turn), sine * Math.sin(2 * Math.PI * turn), cosine];
}

/** @type {(v: Vector) => number[]} */
const seen = ([x, y, z]) => [MIDDLE[0] + RADIUS * x, MIDDLE[1] - RADIUS * (DOWN * y + LEVEL * z)];

/** @type {Record<string, (u: number, turn: number, view: Vector, alpha: number) => Vector>} */
const STRATEGIES = {
  uniform: (u, turn) => direction(u, turn),
  cosine: (u, turn) => direction(Math.sqrt(u), turn),
  lobe(u, turn, view, alpha) {
    const half = direction(Math.sqrt((1 - u) / (1 + (alpha ** 2 - 1) * u)), turn);
    return add(scale(view, -1), half, 2 * along(view, half));
  },
};

/** @type {import('./drawing.js').Figure} */
export const hemisphere = {
  description: 'Sampled directions as dots on a hemisphere',
  height: 300,
  parameters: {
    strategy: { label: 'Sampling', range: Object.keys(STRATEGIES).join('|'), value: 'uniform' },
    roughness: { label: 'Roughness α', range: '0.05, 0.6, 0.01', value: '0.15' },
    angle: { label: 'Viewer’s angle', range: '0, 75', value: '40' },
  },
  drag: (to) => ({ angle: -bearing(MIDDLE, to) }),
  draw({ number, word }) {
    const [alpha, view] = [number('roughness'), direction(Math.cos(number('angle') / RADIAN), 0.5)];
    // Multiples of the golden ratio spread the turns evenly.
    const directions = several(COUNT, (index) =>
      STRATEGIES[word('strategy')]((index + 0.5) / COUNT, index * 0.618034, view, alpha),
    ).filter(([, , z]) => z > 0);
    const shares = directions.map((wi) => ggx(alpha, unit(add(wi, view))[2]) / ggx(alpha, 1));
    const ring = (/** @type {number} */ cosine) => several(65, (step) => seen(direction(cosine, step / 64)));
    const eye = seen(scale(view, 1.1));
    return [
      area(ring(0), 'ground'),
      stroke(arc(MIDDLE, RADIUS, -90, 90), 'rule'),
      ...[0, 0.5, Math.sqrt(0.75)].map((cosine) => stroke(ring(cosine), 'grid')),
      arrow(MIDDLE, seen([0, 0, 1]), 'rule'),
      arrow(MIDDLE, seen([-view[0], 0, view[2]]), 'rule'),
      ...directions.map((wi, index) =>
        shares[index] < BRIGHT
          ? dot(seen(wi), 1.5, 'spot faint')
          : dot(seen(wi), 1.6 + 2 * shares[index], 'bar'),
      ),
      stroke([MIDDLE, eye], 'ink'),
      dot(eye, 10, 'light handle'),
      label('V', [eye[0], eye[1] + 4], 'middle', 'on-light'),
      label(
        `${shares.filter((share) => share >= BRIGHT).length} of ${COUNT} rays are in the lobe`,
        [8, 18],
        'start',
        'curve large',
      ),
      label('Drag the viewer', [392, 18], 'end'),
    ];
  },
};

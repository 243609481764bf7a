// A sky as a map that keeps areas, with rays sent to it by chance or by a table of its brightness.

import { svg } from '../../dom.js';
import { label } from '../plots/axes.js';
import { dice, dot, several } from './drawing.js';

const [LEFT, TOP, WIDTH, HEIGHT] = [8, 34, 384, 220];
const COUNT = 200;
/** Of the sky's light. */
const SUN_SHARE = 0.7;

/** @type {import('./drawing.js').Figure} */
export const sky = {
  description: 'Rays as dots on a map of the sky, of which few or many find the sun',
  height: 280,
  parameters: {
    strategy: { label: 'Rays go by', range: 'chance|table', value: 'chance' },
    radius: { label: 'Sun’s size', range: '4, 40', value: '8' },
    place: { label: 'Sun’s place', range: '45, 340', value: '120' },
  },
  drag: ([x]) => ({ place: x - LEFT }),
  draw({ number, word }) {
    const [radius, sun, random] = [number('radius'), [LEFT + number('place'), TOP + 80], dice(3)];
    const rays = several(COUNT, () => {
      const [choice, u, v] = several(3, random);
      if (word('strategy') === 'chance' || choice > SUN_SHARE) return [LEFT + WIDTH * u, TOP + HEIGHT * v];
      return [Math.cos, Math.sin].map((of, axis) => sun[axis] + radius * Math.sqrt(u) * of(2 * Math.PI * v));
    });
    const isInSun = (/** @type {number[]} */ [x, y]) => Math.hypot(x - sun[0], y - sun[1]) <= radius;
    const bands = several(HEIGHT / 4, (band) => {
      const fill = `hsl(214 58% ${30 + 32 * ((4 * band) / HEIGHT) ** 2}%)`;
      return svg('rect', { x: LEFT, y: TOP + 4 * band, width: WIDTH, height: 4.6, fill });
    });
    const size = (100 * Math.PI * radius ** 2) / (WIDTH * HEIGHT);
    return [
      ...bands,
      dot(sun, radius, 'light handle'),
      ...rays.map((ray) => dot(ray, isInSun(ray) ? 0.9 : 1.6, isInSun(ray) ? 'on-light' : 'on-dark')),
      label(
        `${rays.filter(isInSun).length} of ${COUNT} rays find the sun`,
        [LEFT, 22],
        'start',
        'curve large',
      ),
      label('Drag the sun', [LEFT + WIDTH, 22], 'end'),
      label(
        `This sun is ${size.toPrecision(2)}% of the sky, and gives ${100 * SUN_SHARE}% of its light.`,
        [200, 273],
      ),
    ];
  },
};

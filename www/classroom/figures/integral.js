// The area under a curve, estimated as the mean of its height at random places.

import { axes, label } from '../plots/axes.js';
import { area, dice, dot, graph, several, stroke } from './drawing.js';

const MOST = 256;
const LOWER = { left: 40, right: 384, top: 208, bottom: 296 };
/** Each wave adds nothing to the area, and half its height squared to the variance. */
const curve = (/** @type {number} */ x) =>
  0.5 + 0.36 * Math.sin(2 * Math.PI * x) + 0.16 * Math.sin(6 * Math.PI * x);
const DEVIATION = Math.hypot(0.36, 0.16) / Math.SQRT2;

/** @type {import('./drawing.js').Figure} */
export const integral = {
  description: 'Random samples of a curve, and their mean as it nears the area under the curve',
  height: 332,
  parameters: {
    samples: { label: 'Samples', range: `1, ${MOST}`, value: '4' },
    seed: { label: 'Seed', range: '1, 20', value: '1' },
  },
  drag: ([x]) => ({ samples: MOST ** ((x - LOWER.left) / (LOWER.right - LOWER.left)) }),
  draw({ number }) {
    const [count, places] = [number('samples'), several(MOST, dice(number('seed')))];
    let total = 0;
    const means = places.map((place, index) => [index + 1, (total += curve(place)) / (index + 1)]);
    const [, mean] = means[count - 1];
    const heights = { ticks: [0, 0.5, 1] };
    const upper = axes({ ...LOWER, top: 32, bottom: 164 }, heights, heights);
    const lower = axes(
      LOWER,
      { ticks: [1, 4, 16, 64, MOST], isLog: true, title: 'Samples' },
      { ...heights, title: 'Mean so far, and ± σ/√n' },
    );
    const under = [[0, 0], ...graph(0, 1, curve), [1, 0]].map(([x, y]) => [upper.x(x), upper.y(y)]);
    const bound = (/** @type {number} */ sign) =>
      means.map(([n]) => [lower.x(n), lower.y(0.5 + (sign * DEVIATION) / Math.sqrt(n))]);
    const tops = places.slice(0, count).map((place) => [upper.x(place), upper.y(curve(place))]);
    return [
      ...upper.marks,
      area(under, 'beam'),
      upper.line(graph(0, 1, curve), 'ink'),
      ...tops.flatMap((top) => [
        stroke([[top[0], upper.y(0)], top], 'sunbeam'),
        dot(top, count > 40 ? 1.6 : 3, 'spot'),
      ]),
      upper.line(
        [
          [0, mean],
          [1, mean],
        ],
        'curve',
      ),
      label(`Mean of ${count}: ${mean.toFixed(3)}`, [LOWER.left, 20], 'start', 'curve large'),
      label('True area: 0.5', [LOWER.right, 20], 'end', 'strong large'),
      ...lower.marks,
      area([...bound(1), ...bound(-1).reverse()], 'shade'),
      lower.line(means.slice(0, count), 'curve'),
      dot([lower.x(count), lower.y(mean)], 6, 'light handle'),
      label('Drag sideways', [LOWER.right, 201], 'end'),
    ];
  },
};

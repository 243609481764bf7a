// Two densities over the directions around a light, and the weights that multiple importance sampling gives them.

import { axes, label, ticksUpTo } from '../plots/axes.js';
import { area, dot, graph } from './drawing.js';

const REACH = 30;
const UPPER = { left: 40, right: 384, top: 44, bottom: 172 };
const ANGLES = {
  ticks: [-REACH, -15, 0, 15, REACH],
  format: (/** @type {number} */ degrees) => `${Math.abs(degrees)}°`,
};

/** @type {import('./drawing.js').Figure} */
export const weights = {
  description: 'The densities of sampling the BSDF and the light, and the weight of each',
  height: 326,
  parameters: {
    lobe: { label: 'Lobe’s width', range: '2, 20, 0.5', value: '5' },
    light: { label: 'Light’s radius', range: '2, 28, 0.5', value: '12' },
    heuristic: { label: 'Heuristic', range: 'balance|power', value: 'balance' },
  },
  drag: ([x]) => ({ light: Math.abs((2 * REACH * (x - UPPER.left)) / (UPPER.right - UPPER.left) - REACH) }),
  draw({ number, word }) {
    const [width, radius, power] = [number('lobe'), number('light'), word('heuristic') === 'power' ? 2 : 1];
    const ofBsdf = (/** @type {number} */ x) =>
      Math.exp(-((x / width) ** 2) / 2) / (width * Math.sqrt(2 * Math.PI));
    const ofLight = 1 / (2 * radius);
    const weight = (/** @type {number} */ x) => 1 / (1 + (ofLight / ofBsdf(x)) ** power);
    const upper = axes(UPPER, ANGLES, {
      ticks: ticksUpTo(Math.max(ofBsdf(0), ofLight, 0.1)),
      title: 'Density',
    });
    const lower = axes(
      { ...UPPER, top: 214, bottom: 290 },
      { ...ANGLES, title: 'Angle from the mirror direction' },
      { ticks: [0, 0.5, 1], title: 'Weight' },
    );
    /** @type {(level: number, kind: string) => Element} Between the weight's curve and a level. */
    const share = (level, kind) =>
      area(
        [[-radius, level], ...graph(-radius, radius, weight), [radius, level]].map(([x, y]) => [
          lower.x(x),
          lower.y(y),
        ]),
        kind,
      );
    const box = [
      [-radius, 0],
      [-radius, ofLight],
      [radius, ofLight],
      [radius, 0],
    ];
    return [
      ...upper.marks,
      upper.line(graph(-REACH, REACH, ofBsdf), 'red bold'),
      upper.line(box, 'green bold'),
      dot([upper.x(radius), upper.y(ofLight)], 6, 'light handle'),
      label('Sampling the BSDF', [UPPER.left, 16], 'start', 'red large'),
      label('Sampling the light', [UPPER.right, 16], 'end', 'green large'),
      label('Drag the light’s edge', [UPPER.right, 37], 'end'),
      ...lower.marks,
      share(0, 'red filled'),
      share(1, 'green filled'),
    ];
  },
};

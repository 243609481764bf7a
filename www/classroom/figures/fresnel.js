// Fresnel's reflectance against the angle, for the red, green and blue of a few materials.

import { svg } from '../../dom.js';
import { axes, label } from '../plots/axes.js';
import { RADIAN, dot, graph, several, stroke } from './drawing.js';

const BOX = { left: 44, right: 384, top: 46, bottom: 236 };
const CHANNELS = ['red', 'green', 'blue'];

/** @type {Record<string, { eta: number[], k: number[] }>} The metals are those of `src/scene/model.rs`. */
const MATERIALS = {
  plastic: { eta: [1.5, 1.5, 1.5], k: [0, 0, 0] },
  gold: { eta: [0.143, 0.375, 1.442], k: [3.983, 2.386, 1.603] },
  copper: { eta: [0.2, 0.924, 1.102], k: [3.913, 2.453, 2.142] },
  silver: { eta: [0.155, 0.117, 0.138], k: [4.828, 3.122, 2.147] },
};

/** @type {(degrees: number, eta: number, k: number) => number} For the index η + ik, where a + ib = √((η + ik)² − sin²θ). */
function reflectance(degrees, eta, k) {
  const [cos, sin] = [Math.cos(degrees / RADIAN), Math.sin(degrees / RADIAN)];
  const real = eta ** 2 - k ** 2 - sin ** 2;
  const norm = Math.hypot(real, 2 * eta * k);
  const a = Math.sqrt((norm + real) / 2);
  /** @type {(even: number, odd: number) => number} */
  const ratio = (even, odd) => (even - odd) / (even + odd);
  const perpendicular = ratio(norm + cos ** 2, 2 * a * cos);
  return (perpendicular * (1 + ratio(norm * cos ** 2 + sin ** 4, 2 * a * cos * sin ** 2))) / 2;
}

/** @type {import('./drawing.js').Figure} */
export const fresnel = {
  description: 'The share of light that a surface mirrors, against the angle from its normal',
  height: 312,
  parameters: {
    material: { label: 'Material', range: Object.keys(MATERIALS).join('|'), value: 'plastic' },
    angle: { label: 'Angle', range: '0, 90', value: '0' },
  },
  drag: ([x]) => ({ angle: (90 * (x - BOX.left)) / (BOX.right - BOX.left) }),
  draw({ number, word }) {
    const [angle, { eta, k }] = [number('angle'), MATERIALS[word('material')]];
    const color = (/** @type {number} */ degrees) => eta.map((each, at) => reflectance(degrees, each, k[at]));
    const kinds = k[0] > 0 ? CHANNELS : ['ink'];
    const { x, y, marks, line } = axes(
      BOX,
      {
        ticks: [0, 15, 30, 45, 60, 75, 90],
        format: (degrees) => `${degrees}°`,
        title: 'Angle from the normal',
      },
      { ticks: [0, 25, 50, 75, 100], format: (share) => `${share}%` },
    );
    const band = several(90, (degrees) => {
      const levels = color(degrees + 0.5).map((share) => Math.round(255 * share ** (1 / 2.2)));
      return svg('rect', { x: x(degrees), y: 274, width: x(1.2) - x(0), height: 20, fill: `rgb(${levels})` });
    });
    const shares = color(angle).slice(0, kinds.length);
    return [
      ...marks,
      ...kinds.map((kind, at) =>
        line(
          graph(0, 90, (degrees) => 100 * color(degrees)[at]),
          `${kind} bold`,
        ),
      ),
      stroke(
        [
          [x(angle), BOX.top],
          [x(angle), BOX.bottom],
        ],
        'guide',
      ),
      ...shares.map((share) => dot([x(angle), y(100 * share)], 5, 'light handle')),
      label(
        `At ${angle}°, F = ${shares.map((share) => `${(100 * share).toFixed(0)}%`).join(', ')}`,
        [BOX.left, 26],
        'start',
        'strong large',
      ),
      label('Drag sideways', [BOX.right, 26], 'end'),
      ...band,
      label('What white light looks like in the mirror', [214, 308]),
    ];
  },
};

// Under a picture that converges: its samples so far, its estimated error, and a log-log plot of the two.

import { button, byId, element, fill, svg } from '../dom.js';
import { scene, session } from '../state.js';
import { setSetting } from '../editing.js';
import { folding } from './layout.js';
import { menu } from './presets.js';

/** @import { Estimate } from '../engine/protocol.js' */
/** @import { Preset } from './presets.js' */

const [WIDTH, HEIGHT] = [250, 112];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, WIDTH - 14, 8, HEIGHT - 18];

const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

export function mountConvergence() {
  const figures = element('summary', { className: 'estimate' });
  figures.title = "The noise, estimated from each pixel's variance. A method's bias is not in it.";
  const plot = svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', class: 'plot' });
  const legend = element('small', {});
  const showsError = element('input', { type: 'checkbox' });
  showsError.onchange = () => setSetting('show-error', showsError.checked ? 'on' : undefined);
  const controls = element(
    'div',
    { className: 'controls' },
    menu('Samples', () => choices('samples', ['4', '16', '64', '256', '1024', '16384'], 'Auto', ''), String),
    menu(
      'Stop at',
      () => choices('target-error', ['10', '5', '2', '1', '0.5'], 'No target', '% error'),
      (value) => `${value}% error`,
    ),
    element('label', { className: 'check' }, showsError, 'Show the error'),
    stepper(),
  );
  const strip = element(
    'section',
    { className: 'strip convergence', ariaLabel: 'Convergence' },
    folding(figures, element('div', { className: 'unfolded' }, element('div', {}, legend, controls), plot)),
  );
  byId('below', HTMLElement).append(strip);

  let [curve, earlier] = /** @type {Estimate[][]} */ ([[], []]);
  session.watch(['opened'], () => (curve = earlier = []));
  session.watch(['phase'], ({ phase }) => {
    if (phase === 'rendering' && curve.length > 1) [earlier, curve] = [curve, []];
  });
  session.watch(['picture', 'progress'], ({ picture, progress, moving }) => {
    strip.hidden = !picture?.samples;
    if (!picture?.samples || moving) return;
    curve = progress?.estimates ?? [];
    // A picture that is only developed again brings its curve along.
    const before = JSON.stringify(earlier) === JSON.stringify(curve) ? [] : earlier;
    const last = curve.at(-1);
    figures.textContent = last
      ? `${last.samples} samples a pixel, error ${percent.format(last.error)}`
      : progress?.finished
        ? 'Too few samples to estimate the error, which takes 2 a pixel'
        : 'Taking samples…';
    legend.textContent = `Dotted: 1/√n.${before.length > 0 ? ' Dashed: the last render.' : ''}`;
    plot.ariaLabel = `Error against samples, on logarithmic axes. ${figures.textContent}`;
    fill(plot, ...drawing(curve, before));
  });
  scene.watch(['settings'], ({ settings }) => (showsError.checked = settings['show-error'] === 'on'));
}

/**
 * @param {string} name
 * @param {string[]} values
 * @param {string} usual The default's label.
 * @param {string} unit
 * @returns {Preset[]}
 */
function choices(name, values, usual, unit) {
  return [[usual, {}], ...values.map((value) => /** @type {Preset} */ ([value + unit, { [name]: value }]))];
}

/** Takes radiosity's progressive refinement a patch at a time. */
function stepper() {
  const steps = () => Number(scene.now.settings.steps ?? 0);
  const count = element('span');
  const row = element(
    'span',
    { className: 'stepper', role: 'group', ariaLabel: 'Patches that have shot their light' },
    count,
    button('First', () => setSetting('steps', '1'), 'small'),
    button('Next', () => setSetting('steps', String(steps() + 1)), 'small'),
    button('Twice as many', () => setSetting('steps', String(Math.max(2 * steps(), 1))), 'small'),
    button('All', () => setSetting('steps', undefined), 'small'),
  );
  scene.watch(['settings'], ({ settings }) => {
    row.hidden = settings.method !== 'radiosity';
    count.textContent = `Patches shot: ${settings.steps ?? 'all'}`;
  });
  return row;
}

/**
 * @param {Estimate[]} curve
 * @param {Estimate[]} earlier
 */
function drawing(curve, earlier) {
  const all = [...curve, ...earlier].filter(({ error }) => error > 0);
  const decades = all.map(({ error }) => Math.log10(error));
  const high = Math.ceil(Math.max(...decades, all.length > 0 ? -Infinity : 0));
  const low = Math.min(Math.floor(Math.min(...decades)), high - 2);
  // The axis of samples ends at a power of four.
  const fours = Math.max(Math.ceil(Math.log2(Math.max(...all.map(({ samples }) => samples), 1)) / 2), 3);
  const x = (/** @type {number} */ samples) => LEFT + ((RIGHT - LEFT) * Math.log2(samples)) / (2 * fours);
  const y = (/** @type {number} */ error) =>
    BOTTOM - ((BOTTOM - TOP) * (Math.log10(error) - low)) / (high - low);
  /** @type {(estimates: Estimate[], kind: string) => Element} */
  const line = (estimates, kind) => {
    const points = estimates
      .filter(({ error }) => error > 0)
      .map(({ samples, error }) => `${x(samples)},${y(error)}`);
    return svg('polyline', { class: kind, points: points.join(' ') });
  };

  const rows = Array.from({ length: high - low + 1 }, (_, index) => 10 ** (low + index));
  const columns = Array.from({ length: fours + 1 }, (_, index) => 4 ** index).filter(
    (_, index) => fours <= 6 || index % 2 === 0,
  );
  const grid = [
    ...rows.map((error) => `M${LEFT} ${y(error)}H${RIGHT}`),
    ...columns.map((samples) => `M${x(samples)} ${TOP}V${BOTTOM}`),
  ];
  const [first] = curve;
  // The guide leaves the plot at its right or its lower edge.
  const end = first && Math.min(4 ** fours, first.samples * (first.error / 10 ** low) ** 2);
  const guide = first ? [first, { samples: end, error: first.error * Math.sqrt(first.samples / end) }] : [];
  return [
    svg('path', { class: 'grid', d: grid.join('') }),
    ...rows.map((error) =>
      svg('text', { x: LEFT - 4, y: y(error) + 3, 'text-anchor': 'end' }, percent.format(error)),
    ),
    ...columns.map((samples) =>
      svg('text', { x: x(samples), y: HEIGHT - 4, 'text-anchor': 'middle' }, String(samples)),
    ),
    line(guide, 'guide'),
    line(earlier, 'earlier'),
    line(curve, 'curve'),
  ];
}

// Under a picture that converges: its samples so far, its estimated error, and a log-log plot of the two.

import { button, byId, element, fill } from '../dom.js';
import { complain, scene, session } from '../state.js';
import { setSetting } from '../editing.js';
import { folding } from './layout.js';
import { menu } from './presets.js';

/** @import { Preset } from './presets.js' */

const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

export function mountConvergence() {
  const figures = element('summary', { className: 'estimate' });
  figures.title = "The noise, estimated from each pixel's variance. A method's bias is not in it.";
  const plot = element('span', { className: 'small-plot' });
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

  /** @type {Promise<unknown> | undefined} */
  let plotting;
  session.watch(['picture', 'progress'], ({ picture, progress, moving }) => {
    strip.hidden = !picture?.samples;
    if (!picture?.samples || moving) return;
    plotting ??= keepPlotted(plot, legend).catch(complain);
    const last = progress?.estimates.at(-1);
    figures.textContent = last
      ? `${last.samples} samples a pixel, error ${percent.format(last.error)}`
      : progress?.finished
        ? 'Too few samples to estimate the error, which takes 2 a pixel'
        : 'Taking samples…';
  });
  scene.watch(['settings'], ({ settings }) => (showsError.checked = settings['show-error'] === 'on'));
}

/**
 * @param {HTMLElement} plot
 * @param {HTMLElement} legend
 */
async function keepPlotted(plot, legend) {
  const { errors, showLargePlot, smallPlot } = await import('../classroom/plots/error.js');
  const words = element('span');
  fill(legend, words, button('Enlarge or save the plot', showLargePlot, 'link'));
  errors.watch(['curves'], ({ curves }) => {
    const hasEarlier = curves.some(({ kind }) => kind === 'earlier');
    words.textContent = `Dotted: 1/√n. ${hasEarlier ? 'Dashed: the last render. ' : ''}`;
    fill(plot, smallPlot());
  });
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

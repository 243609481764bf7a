// The estimated error against the samples, on logarithmic axes: of both sides of a comparison, or else of this
// render and the last.

import { button, download, element, fill, showDialog } from '../../dom.js';
import { stem } from '../../project/content.js';
import { Store, scene, session } from '../../state.js';
import { comparison, desk } from '../desk.js';
import { saveSvgButton } from '../svg-file.js';
import { axes, chart, label, sampleTicks } from './axes.js';

/** @import { Estimate } from '../../engine/protocol.js' */
/** @typedef {{ name: string, kind: 'curve' | 'curve B' | 'earlier', estimates: Estimate[] }} Curve */

const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });
const DESCRIPTION = 'Error against samples, on logarithmic axes.';
const MOST_LETTERS = 46;

export const errors = new Store({ curves: /** @type {Curve[]} */ ([]) });

let [current, earlier] = /** @type {Estimate[][]} */ ([[], []]);
session.watch(['opened'], () => (current = earlier = []));
session.watch(['phase'], ({ phase }) => {
  if (phase === 'rendering' && current.length > 1) [earlier, current] = [current, []];
});
session.watch(['picture', 'progress'], gather);
desk.watch(['estimatesB', 'sideNames'], gather);

function gather() {
  if (session.now.moving || !session.now.picture) return;
  current = session.now.progress?.estimates ?? [];
  const { estimatesB, sideNames } = desk.now;
  /** @type {Curve[]} */
  const curves = comparison()
    ? [
        { name: sideNames[0], kind: 'curve', estimates: current },
        { name: sideNames[1], kind: 'curve B', estimates: estimatesB },
      ]
    : [
        { name: 'This render', kind: 'curve', estimates: current },
        { name: 'The last render', kind: 'earlier', estimates: earlier },
      ];
  // A picture that is only developed again brings its curve along.
  const isRepeat = (/** @type {Curve} */ { kind }) =>
    kind === 'earlier' && JSON.stringify(earlier) === JSON.stringify(current);
  errors.set({ curves: curves.filter((curve) => curve.estimates.length > 0 && !isRepeat(curve)) });
}

/**
 * @param {import('./axes.js').Box} box
 * @param {{ across?: string, up?: string }} titles
 */
function plot(box, titles = {}) {
  const curves = errors.now.curves.map((curve) => ({
    ...curve,
    points: curve.estimates.filter(({ error }) => error > 0).map(({ samples, error }) => [samples, error]),
  }));
  const all = curves.flatMap(({ points }) => points);
  const decades = all.map(([, error]) => Math.log10(error));
  const high = Math.ceil(Math.max(...decades, all.length > 0 ? -Infinity : 0));
  const low = Math.min(Math.floor(Math.min(...decades)), high - 2);
  const columns = sampleTicks(Math.max(...all.map(([samples]) => samples), 64));
  const rows = Array.from({ length: high - low + 1 }, (_, index) => 10 ** (low + index));
  const { x, y, marks, line } = axes(
    box,
    { ticks: columns, isLog: true, title: titles.across },
    { ticks: rows, isLog: true, format: percent.format, title: titles.up },
  );
  // The guide goes through the first curve's end, and leaves the plot at its edges.
  const [samples, error] = curves[0]?.points.at(-1) ?? [];
  const reaching = (/** @type {number} */ level) => samples * (error / level) ** 2;
  const ends = [Math.max(reaching(10 ** high), 1), Math.min(reaching(10 ** low), Math.max(...columns))];
  const guide = samples ? ends.map((count) => [count, error * Math.sqrt(samples / count)]) : [];
  const letters = curves.flatMap(({ kind, points: [first] }) =>
    first && comparison()
      ? label(kind === 'curve' ? 'A' : 'B', [x(first[0]) - 5, y(first[1]) + 4], 'end', kind)
      : [],
  );
  return [
    ...marks,
    line(guide, 'guide'),
    ...curves.map(({ points, kind }) => line(points, kind)),
    ...letters,
  ];
}

export const smallPlot = () =>
  chart([250, 112], DESCRIPTION, plot({ left: 40, right: 236, top: 8, bottom: 94 }));

/** The marks of a plot of 400 by 320, with a key. */
export function largePlot() {
  const box = { left: 44, right: 384, top: 22, bottom: 228 };
  const entries = errors.now.curves.map(({ name, kind, estimates }) => {
    const short = name.length > MOST_LETTERS ? `${name.slice(0, MOST_LETTERS - 1)}…` : name;
    return [kind, short, percent.format(estimates[estimates.length - 1].error)];
  });
  const { line } = axes({ left: 0, right: 1, top: 1, bottom: 0 }, { ticks: [0, 1] }, { ticks: [0, 1] });
  const key = [...entries, ['guide', 'Falls as 1/√n', '']].flatMap(([kind, name, last], row) => {
    const y = 278 + 17 * row;
    return [
      line(
        [12, 36].map((x) => [x, y - 4]),
        `key ${kind}`,
      ),
      label(name, [box.left, y], 'start', 'strong'),
      label(last, [box.right, y], 'end', 'strong'),
    ];
  });
  return [...plot(box, { across: 'Samples in each pixel', up: 'Estimated error' }), ...key];
}

export function showLargePlot() {
  const holder = element('div');
  const tools = element(
    'div',
    { className: 'tool-row' },
    saveCsvButton(),
    saveSvgButton('error', () => holder.firstElementChild),
  );
  const watching = new AbortController();
  errors.watch(['curves'], () => fill(holder, chart([400, 320], DESCRIPTION, largePlot())), watching.signal);
  showDialog('Error against samples', 'large-plot', holder, tools).addEventListener('close', () =>
    watching.abort(),
  );
}

export const saveCsvButton = () => button('Save CSV', saveNumbers, 'small');

/** A name begins with words of ours, so no spreadsheet takes it for a formula. */
function saveNumbers() {
  const rows = errors.now.curves.flatMap(({ name, estimates }) =>
    estimates.map(({ samples, error }) => `"${name.replaceAll('"', '""')}",${samples},${error}\n`),
  );
  download(`${stem(scene.now.main)}-error.csv`, ['curve,samples,error\n', ...rows].join(''));
}

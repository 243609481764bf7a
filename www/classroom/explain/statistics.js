// A pixel as a Monte Carlo estimate: its samples' grey levels as a histogram, their variance, and their running mean.

import { element, svg } from '../../dom.js';
import { desk } from '../desk.js';
import { axes, chart, sampleTicks, ticksUpTo } from '../plots/axes.js';
import { saveSvgButton } from '../svg-file.js';
import { figure } from '../widgets.js';

/** @import { Child } from '../../dom.js' */
/** @typedef {{ side: string, levels: number[] }} Series */

const BINS = 20;
const SIZE = [336, 138];
const BOX = { left: 38, right: 320, top: 20, bottom: 104 };
/** The film's, so that the error here is the one in its estimate. */
const GREY = [0.297, 0.589, 0.114];

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @type {(series: Series[]) => number} There can be too many to spread over a call. */
const greatest = (series) => series.flatMap(({ levels }) => levels).reduce((a, b) => Math.max(a, b), 0);

/** @returns {Child[]} Of both sides of a comparison. */
export function statistics() {
  const { explanations } = desk.now;
  const series = explanations
    .map(({ samples }, index) => ({
      side: explanations.length > 1 ? 'AB'[index] : '',
      levels: samples.map(({ color }) => sum(color.map((value, channel) => value * GREY[channel]))),
    }))
    .filter(({ levels }) => levels.length > 1);
  if (series.length === 0) return [];
  return [saved('histogram', histogram(series)), ...series.map(summary), saved('mean', runningMean(series))];
}

/** @type {(name: string, drawing: Element) => HTMLElement} */
export const saved = (name, drawing) =>
  element(
    'div',
    { className: 'saved' },
    drawing,
    saveSvgButton(name, () => drawing),
  );

/** @param {Series} series */
function summary({ side, levels }) {
  const mean = sum(levels) / levels.length;
  const spread = sum(levels.map((level) => (level - mean) ** 2)) / (levels.length - 1);
  // The rest is rounding.
  const variance = spread < 1e-12 * mean ** 2 ? 0 : spread;
  const figures = { Mean: mean, Variance: variance, 'Standard error': Math.sqrt(variance / levels.length) };
  return element(
    'div',
    { className: `moments ${side}` },
    side && element('b', {}, side),
    ...Object.entries(figures).map(([name, value]) =>
      element('p', {}, element('small', {}, name), figure(value, 3)),
    ),
  );
}

/** @param {Series[]} series */
function histogram(series) {
  const ticks = ticksUpTo(greatest(series));
  const width = Math.max(...ticks) / BINS;
  const shares = series.map(({ levels }) => {
    const bins = Array(BINS).fill(0);
    for (const level of levels)
      bins[Math.min(Math.max(Math.floor(level / width + 1e-4), 0), BINS - 1)] += 100 / levels.length;
    return bins;
  });
  const { x, y, marks } = axes(
    BOX,
    { ticks, title: 'Grey level of a sample' },
    {
      ticks: ticksUpTo(Math.max(...shares.flat())),
      format: (share) => `${share}%`,
      title: 'Share of the samples',
    },
  );
  const breadth = (x(width) - x(0) - 1) / series.length;
  const bars = shares.flatMap((bins, index) =>
    bins.flatMap((share, bin) => {
      // A single bright sample must not be too low to see.
      const height = Math.max(y(0) - y(share), 2);
      const place = { x: x(bin * width) + index * breadth, y: y(0) - height, width: breadth, height };
      return share > 0 ? svg('rect', { ...place, class: `bar ${series[index].side}` }) : [];
    }),
  );
  return chart(SIZE, 'A histogram of the samples', [...marks, ...bars]);
}

/** @param {Series[]} series */
function runningMean(series) {
  const means = series.map(({ side, levels }) => {
    let total = 0;
    return { side, levels: levels.map((level, index) => Math.max((total += level) / (index + 1), 0)) };
  });
  const { marks, line } = axes(
    BOX,
    {
      ticks: sampleTicks(Math.max(...series.map(({ levels }) => levels.length))),
      isLog: true,
      title: 'Samples',
    },
    { ticks: ticksUpTo(greatest(means)), title: 'Mean so far' },
  );
  const curves = means.map(({ side, levels }) =>
    line(
      levels.map((mean, index) => [index + 1, mean]),
      `curve ${side}`,
    ),
  );
  return chart(SIZE, 'The running mean of the samples', [...marks, ...curves]);
}

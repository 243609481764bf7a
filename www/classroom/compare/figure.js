// A comparison as a figure for a slide: the pictures in a row on white, each over its label.

import { download, element } from '../../dom.js';
import { stem } from '../../project/content.js';
import { finished } from '../../project/pictures.js';
import { toPng } from '../../project/png.js';
import { scene } from '../../state.js';
import { zoom } from '../desk.js';
import { drawDifference } from './difference.js';
import { finishedSides } from './side-b.js';

/** @typedef {[picture: HTMLCanvasElement, label: string]} Panel */

/** A smaller picture is enlarged by a whole factor, so that its pixels stay square and its label sharp. */
const LEAST_WIDTH = 640;
/** Shares of one picture's width. */
const [TYPE_SIZE, GAP] = [1 / 22, 1 / 40];
const LINE_HEIGHT = 1.3;

export async function saveFigure() {
  await finished();
  const { now, sideA, sideB, labels } = await finishedSides();
  /** @type {Panel[]} */
  const panels = [
    [sideA, labels[0]],
    [sideB, labels[1]],
  ];
  if (now.mode === 'difference') {
    const difference = element('canvas');
    drawDifference(sideA, sideB, difference, now.gain);
    panels.push([difference, `The difference, × ${now.gain}`]);
  }
  download(`${stem(scene.now.main)}-comparison.png`, await toPng(figureOf(panels)));
}

/** @param {Panel[]} panels Their pictures have one size, and are cut to the zoom. */
function figureOf(panels) {
  const [[{ width: columns, height: rows }]] = panels;
  const factor = Math.ceil(LEAST_WIDTH / Math.max(columns, rows));
  const [width, height] = [factor * columns, factor * rows];
  const [size, gap] = [TYPE_SIZE, GAP].map((share) => Math.ceil(share * width));
  const font = `${size}px system-ui, sans-serif`;
  const canvas = element('canvas');
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.font = font;
  const labels = panels.map(([, label]) =>
    linesOf(label, (line) => context.measureText(line).width <= width),
  );
  const mostLines = Math.max(...labels.map((lines) => lines.length));
  canvas.width = panels.length * (width + gap) + gap;
  canvas.height = height + 3 * gap + Math.ceil(mostLines * LINE_HEIGHT * size);

  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { font, fillStyle: '#000', textAlign: 'center', imageSmoothingEnabled: false });
  const { scale, corner } = zoom();
  panels.forEach(([picture], index) => {
    const left = gap + index * (width + gap);
    const [x, y] = [corner[0] * columns, corner[1] * rows];
    context.drawImage(picture, x, y, columns / scale, rows / scale, left, gap, width, height);
    labels[index].forEach((line, at) =>
      context.fillText(line, left + width / 2, height + 2 * gap + size * (1 + at * LINE_HEIGHT), width),
    );
  });
  return canvas;
}

/**
 * @param {string} text
 * @param {(line: string) => boolean} fits
 */
function linesOf(text, fits) {
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    if (fits(`${lines.at(-1)} ${word}`)) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

// The second picture of a comparison: beside the first, behind a wipe, or taken away from it.

import { byId, element } from '../../dom.js';
import { painter } from '../../engine/paint.js';
import { engine } from '../../rendering.js';
import { Store, project, scene, session } from '../../state.js';
import { setExtra } from '../../editing.js';
import { fromBase64 } from '../../project/record.js';
import { TARGET, exerciseIn, targetIn } from '../brdf/sections.js';
import { comparison, desk, textOf } from '../desk.js';
import { clamp } from '../framing.js';
import { ARROWS, follow } from '../pointer.js';
import { drawDifference } from './difference.js';
import { imageOf } from './reference.js';

/** @import { View } from '../../engine/view.js' */
/** @import { Comparison } from '../desk.js' */

const [stage, frame, sideA] = [
  byId('stage', HTMLElement),
  byId('frame', HTMLElement),
  byId('picture', HTMLCanvasElement),
];
const sideB = element('canvas', { className: 'sheet', role: 'img', ariaLabel: 'Side B' });
const difference = element('canvas', {
  className: 'sheet',
  role: 'img',
  ariaLabel: 'The difference between the sides',
});
const [tagA, tagB] = ['a', 'b'].map((side) => element('span', { className: `tag ${side}` }));
const [cover, beside] = [element('div', { className: 'cover' }), element('div', { className: 'beside' })];
const wipe = element('div', {
  className: 'wipe',
  role: 'slider',
  tabIndex: 0,
  ariaLabel: 'Where side B begins',
});
const report = element('p', { className: 'legend', id: 'difference' });

/** @type {View | undefined} */
let view;
/** @type {unknown[]} What side B was last made from. */
let madeFrom = [];
let [scheduled, frameRequest, fault] = [false, 0, ''];
const progressB = new Store({ phase: /** @type {'rendering' | 'done' | 'error'} */ ('rendering') });

export function start() {
  progressB.watch(['phase'], ({ phase }) => (stage.dataset.sideB = phase));
  frame.append(cover, tagA, wipe);
  stage.append(beside);
  byId('below', HTMLElement).append(report);
  wipe.onpointerdown = (event) => {
    const from = comparison()?.wipe ?? 0;
    follow(event, { move: (dx) => wipeTo(from + dx / frame.clientWidth) });
  };
  wipe.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    wipeTo((comparison()?.wipe ?? 0) + 0.05 * (arrow[0] - arrow[1]));
  };

  // Changes that are made together are rendered together.
  const schedule = () => {
    if (!scheduled) queueMicrotask(update);
    scheduled = true;
  };
  scene.watch(['main', 'files', 'settings', 'extras'], schedule);
  session.watch(['moving', 'held', 'picture'], schedule);
  session.watch(['progress'], subtractSoon);
  project.watch(['reference'], schedule);
}

/** @param {number} share */
function wipeTo(share) {
  setExtra('compare', { ...comparison(), wipe: Number(clamp(share, 0, 1).toFixed(3)) });
}

function update() {
  scheduled = false;
  const now = comparison();
  const dropped = now?.picture;
  stage.dataset.compare = now?.mode ?? '';
  if (view && (!now || dropped)) {
    view.close();
    view = undefined;
    desk.set({ sideB: undefined, estimatesB: [] });
  }
  const { main, files, settings } = scene.now;
  const { moving, held } = session.now;
  const inputs = now
    ? [
        dropped,
        project.now.reference,
        main,
        files,
        settings,
        JSON.stringify(now.settings),
        moving,
        held,
        dropped === TARGET && session.now.picture?.size.join(),
      ]
    : [];
  const isOutdated = inputs.some((input, index) => input !== madeFrom[index]);
  madeFrom = inputs;
  if (now && isOutdated) {
    const wasDone = progressB.now.phase === 'done';
    fault = '';
    progressB.set({ phase: 'rendering' });
    if (dropped) {
      showReference(dropped);
    } else if (held) {
      view?.stop();
      progressB.set({ phase: wasDone ? 'done' : 'error' });
    } else {
      (view ??= newView()).render(
        { main, files, settings: { ...settings, ...now.settings } },
        { quick: moving },
      );
    }
  }
  if (now) arrange(now);
  else progressB.set({ phase: 'error' });
  subtractSoon();
}

/** @param {string} name */
async function showReference(name) {
  const [{ reference }, inputs] = [project.now, madeFrom];
  const target = name === TARGET && targetIn(textOf(exerciseIn(scene.now) ?? ''));
  const bytes = target ? fromBase64(target) : reference?.name === name && reference.bytes;
  const image = bytes ? await imageOf(bytes).then(createImageBitmap, () => undefined) : undefined;
  if (inputs.some((input, index) => input !== madeFrom[index])) return;
  // A target is kept small, and is shown at the size of the student's picture.
  const [width, height] = (target && session.now.picture?.size) || [
    (image ?? sideA).width,
    (image ?? sideA).height,
  ];
  Object.assign(sideB, { width, height });
  if (image) sideB.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  else fault = `${name} is not part of a link or a saved scene. Drop it on the Compare panel again.`;
  progressB.set({ phase: image ? 'done' : 'error' });
  subtractSoon();
}

/** The two pictures and their labels, once side B is finished too. */
export async function finishedSides() {
  const { phase } = await progressB.until(['phase'], (now) => now.phase !== 'rendering');
  const now = comparison();
  const { width, height } = sideA;
  if (!now || phase !== 'done' || sideB.width !== width || sideB.height !== height)
    throw new Error('Side B has no finished picture of this size. Turn Compare off to save side A alone.');
  return { now, sideA, sideB, labels: labelsOf(now) };
}

/** The comparison as it is shown, on a canvas of its own. */
export async function bothSides() {
  const { now } = await finishedSides();
  const { width, height } = sideA;
  const canvas = element('canvas', { width: now.mode === 'side' ? 2 * width : width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  if (now.mode === 'difference') {
    drawDifference(sideA, sideB, canvas, now.gain);
    return canvas;
  }
  // Side B begins at this column of the canvas, with that column of its own.
  const [start, from] = now.mode === 'side' ? [width, 0] : [0, 0].fill(Math.round(now.wipe * width));
  context.drawImage(sideA, 0, 0);
  context.clearRect(start, 0, width, height);
  context.drawImage(sideB, from, 0, width, height, start, 0, width, height);
  return canvas;
}

function newView() {
  const paint = painter(sideB);
  /** @type {View} */
  const made = engine.view({
    read({ picture, messages }) {
      // What both sides have to say is said already.
      fault =
        messages.find(({ message }) => !session.now.messages.some((said) => said.message === message))
          ?.message ?? '';
      desk.set({ sideB: picture && { view: made } });
      if (!picture) progressB.set({ phase: 'error' });
      subtractSoon();
    },
    tiles: paint,
    progress({ finished, estimates }) {
      desk.set({ estimatesB: estimates });
      if (finished) progressB.set({ phase: 'done' });
      subtractSoon();
    },
  });
  return made;
}

/** @param {Comparison} now */
function arrange(now) {
  const { mode, wipe: share } = now;
  const [holder, other] = mode === 'side' ? [beside, cover] : [cover, beside];
  const sheet = mode === 'difference' ? difference : sideB;
  if (sheet.parentNode !== holder) holder.replaceChildren(sheet, tagB);
  other.replaceChildren();
  stage.style.setProperty('--wipe', String(share));
  wipe.ariaValueNow = (100 * share).toFixed();
  const [first, second] = labelsOf(now);
  tagA.textContent = mode === 'difference' ? `${first} − ${second}` : first;
  tagB.textContent = second;
  desk.set({ sideNames: [first, second] });
}

/** @param {Comparison} now */
function labelsOf({ settings, picture }) {
  const names = Object.keys(settings);
  const [a, b] = [scene.now.settings, settings].map((values) =>
    names.map((name) => describe(name, values[name])).join(', '),
  );
  if (picture === TARGET || settings.reference === 'on')
    return ['Yours', picture && scene.now.settings.parameters ? 'Target, before the sliders moved' : TARGET];
  return picture ? ['A: Chalklight', `B: ${picture}`] : [a ? `A: ${a}` : 'A', b ? `B: ${b}` : 'B: the same'];
}

/**
 * @param {string} name
 * @param {string | undefined} given
 */
function describe(name, given) {
  const setting = session.now.abilities?.settings.find((each) => each.name === name);
  const value = given ?? setting?.value ?? '';
  const label =
    setting?.control.kind === 'choice' && setting.control.options.find(([word]) => word === value)?.[1];
  return label || `${name} ${value === 'auto' ? 'not set' : value}`;
}

function subtractSoon() {
  frameRequest ||= requestAnimationFrame(() => {
    frameRequest = 0;
    const now = comparison();
    const sizes = [sideA, sideB].map(({ width, height }) => `${width} × ${height}`);
    let text = now && fault ? `Side B: ${fault}` : '';
    if (now && sizes[0] !== sizes[1]) {
      if (now.picture && !fault)
        text = `Side A has ${sizes[0]} pixels and side B ${sizes[1]}. Set the size to match.`;
    } else if (now?.mode === 'difference') {
      text = `${drawDifference(sideA, sideB, difference, now.gain)} Shown × ${now.gain}. ${text}`;
    } else if (now?.picture && !fault && session.now.progress?.finished) {
      text = drawDifference(sideA, sideB, difference, now.gain);
    }
    Object.assign(report, { textContent: text, hidden: !text });
  });
}

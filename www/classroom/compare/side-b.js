// The second picture of a comparison: beside the first, behind a wipe, or taken away from it.

import { byId, element } from '../../dom.js';
import { painter } from '../../engine/paint.js';
import { engine } from '../../rendering.js';
import { project, session, setExtra } from '../../state.js';
import { clamp, comparison, desk } from '../desk.js';
import { ARROWS, follow } from '../pointer.js';
import { drawDifference } from './difference.js';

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

export function start() {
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
  project.watch(['main', 'files', 'settings', 'extras'], schedule);
  session.watch(['moving', 'held', 'picture'], schedule);
  session.watch(['progress'], subtractSoon);
  desk.watch(['dropped'], schedule);
  let opened = session.now.opened;
  session.watch(['opened'], (now) => {
    if (now.opened !== opened) desk.set({ dropped: undefined });
    opened = now.opened;
  });
}

/** @param {number} share */
function wipeTo(share) {
  setExtra('compare', { ...comparison(), wipe: Number(clamp(share, 0, 1).toFixed(3)) });
}

function update() {
  scheduled = false;
  const now = comparison();
  const { dropped } = desk.now;
  stage.dataset.compare = now?.mode ?? '';
  if (view && (!now || dropped)) {
    view.close();
    view = undefined;
    desk.set({ sideB: undefined });
  }
  const { main, files, settings } = project.now;
  const { moving, held } = session.now;
  const inputs = now ? [dropped, main, files, settings, JSON.stringify(now.settings), moving, held] : [];
  const isOutdated = inputs.some((input, index) => input !== madeFrom[index]);
  madeFrom = inputs;
  if (now && isOutdated) {
    fault = '';
    stage.dataset.sideB = dropped ? 'done' : 'rendering';
    if (dropped) {
      Object.assign(sideB, { width: dropped.image.width, height: dropped.image.height });
      sideB.getContext('2d', { willReadFrequently: true })?.drawImage(dropped.image, 0, 0);
    } else if (held) {
      view?.stop();
    } else {
      (view ??= newView()).render(
        { main, files, settings: { ...settings, ...now.settings } },
        { quick: moving },
      );
    }
  }
  if (now) arrange(now);
  subtractSoon();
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
      subtractSoon();
    },
    tiles: paint,
    progress({ finished }) {
      if (finished) stage.dataset.sideB = 'done';
      subtractSoon();
    },
  });
  return made;
}

/** @param {Comparison} now */
function arrange({ mode, settings, wipe: share }) {
  const [holder, other] = mode === 'side' ? [beside, cover] : [cover, beside];
  const sheet = mode === 'difference' ? difference : sideB;
  if (sheet.parentNode !== holder) holder.replaceChildren(sheet, tagB);
  other.replaceChildren();
  stage.style.setProperty('--wipe', String(share));
  wipe.ariaValueNow = (100 * share).toFixed();
  const names = Object.keys(settings);
  const [a, b] = [project.now.settings, settings].map((values) =>
    names.map((name) => describe(name, values[name])).join(', '),
  );
  const { dropped } = desk.now;
  const [first, second] = dropped
    ? ['A: Chalklight', `B: ${dropped.name}`]
    : [a ? `A: ${a}` : 'A', b ? `B: ${b}` : 'B: the same'];
  tagA.textContent = mode === 'difference' ? `${first} − ${second}` : first;
  tagB.textContent = second;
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
  return label || `${name} ${value}`;
}

function subtractSoon() {
  frameRequest ||= requestAnimationFrame(() => {
    frameRequest = 0;
    const now = comparison();
    const sizes = [sideA, sideB].map(({ width, height }) => `${width} × ${height}`);
    let text = now && fault ? `Side B: ${fault}` : '';
    if (now && sizes[0] !== sizes[1]) {
      if (desk.now.dropped)
        text = `Side A has ${sizes[0]} pixels and side B ${sizes[1]}. Set the size to match.`;
    } else if (now?.mode === 'difference') {
      text = `${drawDifference(sideA, sideB, difference, now.gain)} ${text}`;
    }
    Object.assign(report, { textContent: text, hidden: !text });
  });
}

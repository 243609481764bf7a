// The lesson, in the editor's place: a step's text, its question, its controls and the way on.

import { noteStep } from '../../course/progress.js';
import { wayOn } from '../../course/way-on.js';
import { button, byId, element, fill, withCode } from '../../dom.js';
import { change, predict } from '../../editing.js';
import { reveal } from '../../panels/editor.js';
import { scrollDownTo, stack } from '../../panels/layout.js';
import { showShare } from '../../panels/share.js';
import { showPanel } from '../../panels/side.js';
import { embeddedPanes } from '../../project/address.js';
import { textIn } from '../../project/content.js';
import { NO_PLAY, isEqual } from '../../project/layers.js';
import { complain, project, scene, session } from '../../state.js';
import { controlFor } from '../hands/controls.js';
import { refill } from '../widgets.js';
import { placeFigure } from './figure-place.js';
import { fitToScreen, isPresenting, presenter } from './presenter.js';
import { inline, prose } from './prose.js';
import { followLesson, goTo } from './staging.js';

/** @import { Control } from '../hands/controls.js' */
/** @import { Lesson, Step } from './parse.js' */

const MOST_PROBLEMS = 5;
/** With more steps than this there is no button for each. */
const MOST_DOTS = 8;

const root = document.documentElement;
const title = element('h2');
const page = element('div', { className: 'page', tabIndex: 0, role: 'group', ariaLabel: 'The step' });
const steps = element('nav', { ariaLabel: 'Steps' });
const dials = element('div', { className: 'dials' });
const textSwitch = button('Scene text', toggleText, 'bare small');
const presentSwitch = button('Present', () => present(!isPresenting()), 'bare small');
const shareButton = button('Share', () => showShare().catch(complain), 'bare small share');
const reset = button('Reset', () => goTo(scene.now.step, scene.now.revealed), 'bare small');
const altered = element(
  'p',
  { className: 'note' },
  'The scene’s text has been changed, so the numbers here may not hold. ',
  button('Restore the lesson’s text', restore, 'link'),
);
const heading = element(
  'div',
  { className: 'heading' },
  title,
  reset,
  textSwitch,
  shareButton,
  presentSwitch,
);
const pane = element('section', { id: 'lesson', ariaLabel: 'Lesson', hidden: true }, heading, page, steps);
const present = presenter(() => {
  presentSwitch.textContent = isPresenting() ? 'Stop presenting' : 'Present';
  // The text holds the answers, so the class sees it only where a step asks for it.
  if (isPresenting()) showText(asksForText());
  draw();
  page.focus();
});

/** @type {Control[]} */
let controls = [];
let shown = { opened: 0, step: -1, revealed: false };

export function start() {
  byId('source', HTMLElement).prepend(pane);
  textSwitch.hidden = embeddedPanes !== undefined && !embeddedPanes.includes('editor');
  followLesson();
  new ResizeObserver(() => fitToScreen(page)).observe(pane);
  reset.title = 'Put back what controls and drags have changed in this step';
  project.watch(['play'], ({ play }) => (reset.disabled = isEqual(play, NO_PLAY)));
  project.watch(['files', 'example'], ({ main, files, example }) => {
    const words = (/** @type {string} */ text) => text.replace(/\s/g, '');
    // A step that opens the editor asks for changes.
    altered.hidden =
      asksForText() ||
      !example?.id.startsWith('lessons/') ||
      words(textIn(files, main)) === words(example.text);
  });
  scene.watch(['lesson', 'step', 'revealed'], () => queueMicrotask(draw));
  session.watch(['opened'], () => queueMicrotask(draw));
  // A file that is added may be one of its pictures.
  let count = scene.now.files.size;
  scene.watch(['files'], ({ files }) => count !== (count = files.size) && queueMicrotask(draw));
  session.watch(['abilities'], draw);
  scene.watch(['files', 'settings', 'extras'], () => controls.forEach((control) => control.refresh()));
  // A message's link to its line needs the editor.
  session.watch(
    ['phase'],
    ({ phase }) => phase === 'error' && scene.now.lesson && !isPresenting() && showText(true),
  );
}

const asksForText = () => Boolean(scene.now.cues?.show?.includes('text'));

function restore() {
  const { main, files, example } = project.now;
  if (example) change({ files: new Map(files).set(main, example.text), play: NO_PLAY });
}

function toggleText() {
  showText(root.dataset.lesson !== 'text');
  if (root.dataset.lesson === 'text') scrollDownTo(byId('tabs', HTMLElement));
}

/** @param {boolean} on */
function showText(on) {
  root.dataset.lesson = on ? 'text' : '';
  textSwitch.ariaPressed = String(on);
}

function draw() {
  const { lesson, step: index, revealed, cues } = scene.now;
  const [before, { opened }] = [shown, session.now];
  const wasHidden = pane.hidden;
  pane.hidden = !lesson;
  controls = [];
  if (!lesson) {
    delete root.dataset.lesson;
    fill(page);
    dials.remove();
    placeFigure();
    return present(false);
  }
  shown = { opened, step: index, revealed };
  noteStep(project.now, index, lesson.steps.length);
  const [isNew, step] = [wasHidden || opened !== before.opened, lesson.steps[index]];
  const isTurned = isNew || index !== before.step;
  // Whoever has typed in it keeps the editor.
  const isWriting = project.now.edited && !isPresenting() && (isNew || root.dataset.lesson === 'text');
  if (isTurned || revealed !== before.revealed) showText(asksForText() || isWriting);

  const requests = session.now.abilities ? (cues?.controls ?? []) : [];
  const made = requests.map((request) => controlFor(request));
  controls = made.flatMap((control) => control ?? []);
  controls.forEach((control) => control.refresh());
  const unknown = requests
    .filter((_, at) => !made[at])
    .map(({ name }) =>
      warning(...withCode(`\`${name}\` is neither a setting nor a declared number or colour.`)),
    );

  const hadFocus = [page, dials].some((part) => part.contains(document.activeElement));
  const answer =
    revealed && step?.answer && element('div', { className: 'answer' }, ...prose(step.answer.blocks));
  const explain =
    cues?.probe && button('Explain the marked pixel', () => showPanel('explain'), 'explain-pixel');
  title.textContent = lesson.title;
  fill(dials, ...controls.map(({ row }) => row));
  dials.hidden = controls.length === 0;
  fill(
    page,
    ...lesson.problems.slice(0, MOST_PROBLEMS).map(problem),
    ...unknown,
    altered,
    step && element('h3', {}, ...inline(step.title)),
    ...(step ? [...prose(step.opening.blocks), ...question(step, index, revealed)] : []),
    answer,
    dials,
    explain,
  );
  // A slide has no room for them after its text.
  if (isPresenting()) byId('below', HTMLElement).append(dials);
  placeFigure();
  fitToScreen(page);
  refill(steps, ...(step ? navigation(lesson, index) : []));
  if (hadFocus) page.focus({ preventScroll: true });
  if (isTurned) [page, stack].forEach((scroller) => scroller.scrollTo(0, 0));
  else if (answer && !before.revealed) answer.scrollIntoView({ block: 'nearest' });
}

/** @param {(Node | string)[]} children */
function warning(...children) {
  return element('div', { className: 'message warning' }, element('p', {}, ...children));
}

/** @param {Lesson['problems'][number]} problem */
function problem({ line, text }) {
  const show = () => {
    showText(true);
    reveal({ file: scene.now.main, line, column: 1, end_line: line, end_column: Infinity });
  };
  return warning(button(`Line ${line}`, show, 'link'), ': ', ...withCode(text));
}

/**
 * @param {Step} step
 * @param {number} index
 * @param {boolean} revealed
 */
function question({ answer }, index, revealed) {
  const guess = project.now.predictions[index + 1] ?? '';
  if (!answer) return [];
  if (revealed) return [guess !== '' && element('p', { className: 'note' }, `You predicted: ${guess}`)];
  const input = element('input', {
    value: guess,
    ariaLabel: 'Your prediction',
    placeholder: 'Your prediction',
  });
  input.oninput = () => predict(input.value);
  input.onkeydown = ({ key }) => void (key === 'Enter' && goTo(index, true));
  return [
    element(
      'div',
      { className: 'predict' },
      input,
      button('Show the answer', () => goTo(index, true), 'primary'),
    ),
  ];
}

/**
 * @param {Lesson} lesson
 * @param {number} index
 */
function navigation({ steps: all }, index) {
  /** @type {(name: string, onclick: () => void, disabled: boolean) => HTMLElement} */
  const way = (name, onclick, disabled) =>
    element('button', { type: 'button', name, onclick, disabled }, name);
  const dots = all.slice(0, MOST_DOTS).map((step, at) => {
    const [name, ariaCurrent] = [`Step ${at + 1}`, at === index ? 'step' : null];
    return element(
      'button',
      {
        type: 'button',
        className: 'bare',
        name,
        ariaLabel: name,
        title: step.title,
        ariaCurrent,
        onclick: () => goTo(at),
      },
      String(at + 1),
    );
  });
  const onward = index === all.length - 1 && wayOn(project.now);
  return [
    way('Back', () => goTo(index - 1), index === 0),
    element(
      'span',
      { className: 'dots' },
      ...(all.length > MOST_DOTS ? [`${index + 1} of ${all.length}`] : dots),
    ),
    onward
      ? way(onward.label, onward.go, false)
      : way('Next', () => goTo(index + 1), index === all.length - 1),
  ];
}

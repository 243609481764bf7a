// Keeps track of the open lesson and its step, and sets the scene and the instruments up for a step.

import { Store, project, session } from '../../state.js';
import { clamp, desk, extra, hasRoomForPanel, middleOf } from '../desk.js';
import { restage, textOf, wasTyped } from '../hands/tweak.js';
import { zoomOnto } from '../zoom.js';
import { cuesAt, parseLesson, staged } from './parse.js';

/** @import { Cues, Lesson } from './parse.js' */

/** `lesson` is replaced only when it reads differently, not with each move of a slider. */
export const course = new Store({
  lesson: /** @type {Lesson | undefined} */ (undefined),
  step: 0,
  revealed: false,
});

/** The text as it was opened or last typed. Each step starts from it. */
let baseline = '';
/** @type {Record<string, string>} Settings that the address gave by name, which outrank the lesson's. */
let insisted = {};
let opened = 0;

export function followLesson() {
  // A project is opened in two strokes, its files first.
  const soon = () => queueMicrotask(reread);
  project.watch(['main', 'files'], soon);
  session.watch(['opened'], soon);
}

function reread() {
  const [text, isNew, before] = [textOf(), opened !== session.now.opened, course.now];
  if (!isNew && (!wasTyped(text) || text === baseline)) return;
  [opened, baseline] = [session.now.opened, text];
  const lesson = parseLesson(text);
  if (!isNew && JSON.stringify(lesson) === JSON.stringify(before.lesson)) return;
  if (isNew) insisted = lesson && !session.now.edited && !extra('lesson').staged ? namedSettings(text) : {};
  if (!lesson?.steps.length) return course.set({ lesson, step: 0, revealed: false });

  const kept = isNew
    ? { step: Number(extra('lesson').step) - 1, revealed: extra('lesson').revealed === true }
    : before;
  const step = clamp(Math.floor(kept.step) || 0, 0, lesson.steps.length - 1);
  course.set({ lesson, step, revealed: kept.revealed });
  const cues = cuesAt(lesson, step, kept.revealed);
  if (isNew && extra('lesson').staged) {
    desk.set({ selected: { side: 0, sample: 0, ray: cues.ray ?? 0 } });
    // A link that names a file by its address holds no changes to the text.
    if (project.now.url && !session.now.edited) restage(project.now.main, staged(text, cues));
  } else if (isNew || !before.lesson?.steps[step]) {
    goTo(step, kept.revealed);
  } else if (JSON.stringify(cues) !== JSON.stringify(cuesAt(before.lesson, step, kept.revealed))) {
    // Its author is typing an instruction.
    goTo(step, kept.revealed);
  }
}

/** @param {string} text Whose line of settings is only for its thumbnail. */
function namedSettings(text) {
  const own = /^\/\/ Settings:(.*)/m.exec(text)?.[1].split(/\s+/) ?? [];
  return Object.fromEntries(
    Object.entries(project.now.settings).filter((pair) => !own.includes(pair.join('='))),
  );
}

/**
 * @param {number} step
 * @param {boolean} revealed
 */
export function goTo(step, revealed = false) {
  const { lesson } = course.now;
  if (!lesson?.steps[step]) return;
  const cues = cuesAt(lesson, step, revealed);
  const size = (cues.settings.size ?? '800x600').split(/[x×,]/i).map(Number);
  const at = cues.probe?.pixel && middleOf(cues.probe.pixel, size);
  const parts = cues.show?.filter((part) => part !== 'text') ?? [];
  const extras = {
    lesson: { step: step + 1, revealed: revealed || undefined, staged: true },
    probe: cues.probe && (at ? { at } : { pin: cues.probe.pin }),
    compare: cues.compare,
    zoom: zoomOnto(cues.zoom ?? 1, at ?? [0.5, 0.5]),
    show: parts.length > 0 ? parts : undefined,
  };
  restage(project.now.main, staged(baseline, cues));
  project.set({ settings: { ...cues.settings, ...insisted }, extras: JSON.parse(JSON.stringify(extras)) });
  desk.set({
    dropped: undefined,
    selected: { side: 0, sample: 0, ray: cues.ray ?? 0 },
    staged: desk.now.staged + 1,
  });
  course.set({ step, revealed });
  if (parts.length > 0 && hasRoomForPanel()) session.set({ panel: 'explain' });
  else if (session.now.panel === 'explain') session.set({ panel: undefined });
}

/** @returns {Cues | undefined} */
export function currentCues() {
  const { lesson, step, revealed } = course.now;
  return lesson?.steps[step] && cuesAt(lesson, step, revealed);
}

/** Shows the answer if it is still hidden, and else the next step. */
export function advance() {
  const { lesson, step, revealed } = course.now;
  if (lesson?.steps[step]?.answer && !revealed) goTo(step, true);
  else goTo(step + 1);
}

// Moves through a lesson, and points the instruments at what each step is about.

import { goToStep } from '../../editing.js';
import { complain, notify, project, scene, session } from '../../state.js';
import { TARGET } from '../brdf/sections.js';
import { compareWithReference } from '../compare/reference.js';
import { comparison, desk } from '../desk.js';

export function followLesson() {
  /** @type {unknown[]} */
  let staged = [];
  // Opening a project changes both stores, and it is staged once.
  const soon = () =>
    queueMicrotask(() => {
      const now = [scene.now.cues, scene.now.step, scene.now.revealed, session.now.opened];
      if (now.some((part, index) => part !== staged[index])) stage();
      staged = now;
    });
  scene.watch(['cues', 'step', 'revealed'], soon);
  session.watch(['opened'], soon);
}

function stage() {
  const { cues, extras } = scene.now;
  if (!cues) return;
  desk.set({ selected: { side: 0, sample: 0, ray: cues.ray ?? 0 }, staged: desk.now.staged + 1 });
  // A link may bring its sender's probe.
  const explains = extras.show || project.now.play.extras.probe;
  if (explains) session.set({ panel: 'explain' });
  else if (cues.show?.includes('checks')) session.set({ panel: 'checks' });
  else if (session.now.panel === 'explain') session.set({ panel: undefined });
}

/**
 * @param {number} step
 * @param {boolean} revealed
 */
export function goTo(step, revealed = false) {
  const [picture, before] = [comparison()?.picture, scene.now];
  goToStep(step, revealed);
  // A step that is reset has not changed, but its instruments go back too.
  if (step === before.step && revealed === before.revealed) stage();
  if (!picture || picture === TARGET || comparison()?.picture) return;
  const action = {
    label: `Compare with ${picture}`,
    run: () => compareWithReference().then(() => session.set({ notice: undefined }), complain),
  };
  notify(`The lesson has set up this step afresh, so ${picture} is no longer side B.`, action);
}

/** Shows the answer if it is still hidden, and else the next step. */
export function advance() {
  const { lesson, step, revealed } = scene.now;
  if (lesson?.steps[step]?.answer && !revealed) goTo(step, true);
  else goTo(step + 1);
}

/** Takes the answer back if it is shown, and else goes to the step before. */
export function retreat() {
  const { step, revealed } = scene.now;
  goTo(revealed ? step : step - 1);
}

// The students' copy of a project: each exercise with its reference's values and picture in the place of that code.

import { element } from '../../dom.js';
import { painter } from '../../engine/paint.js';
import { openProject } from '../../project/address.js';
import { textIn } from '../../project/content.js';
import { NO_PLAY, compose, newProject } from '../../project/layers.js';
import { engine, mainView } from '../../rendering.js';
import { notify, project, scene } from '../../state.js';
import { exerciseIn, solutionsIn } from './sections.js';

/** @import { Scene } from '../../project/layers.js' */

/** The target travels in links, so it is small. */
const TARGET_WIDTH = 400;
const TARGET_QUALITY = 0.8;

export async function openCopy() {
  const original = project.now;
  const { main, fixed, library, play } = original;
  // Outside a lesson, the setting that names the exercise is the lecturer's play.
  const { model } = scene.now.cues ? {} : play.settings;
  const start = newProject({
    main,
    files: original.files,
    fixed,
    library,
    edited: true,
    play: model ? { ...NO_PLAY, settings: { model } } : NO_PLAY,
  });
  const steps = (scene.now.lesson?.steps ?? []).map((_, step) => compose({ ...start, step }));
  const files = new Map(start.files);
  notify('Making the students’ copy…');
  for (const name of solutionsIn(files)) {
    const first = compose(start);
    const shown = steps.find((each) => exerciseIn(each) === name) ?? first;
    const settings = {
      ...shown.settings,
      ...(exerciseIn(shown) === name ? {} : { model: name }),
      reference: 'on',
    };
    const question = { text: textIn(files, name), target: await target({ ...shown, settings }) };
    files.set(name, String(await mainView.ask('students-copy', question)));
  }
  if (project.now.files !== original.files)
    throw new Error('The exercise changed meanwhile. Make the copy again.');
  const notice =
    'This is the students’ copy, without the solution. Share sends it. Back returns to yours, which the command marks with.';
  openProject({ project: { ...start, files }, notice });
}

/**
 * @param {Scene} subject
 * @returns {Promise<string>} A JPEG in base64.
 */
async function target(subject) {
  const canvas = element('canvas');
  await new Promise((resolve, reject) => {
    /** @param {string} [reason] */
    const end = (reason) => {
      view.close();
      if (reason) reject(new Error(`The target cannot be rendered: ${reason}.`));
      else resolve(undefined);
    };
    const view = engine.view({
      read: ({ picture, messages }) => picture || end(messages.at(-1)?.message ?? 'it has an error'),
      tiles: painter(canvas),
      progress: ({ finished }) => finished && end(),
      failed: end,
    });
    view.render(subject);
  });
  const width = Math.min(canvas.width, TARGET_WIDTH);
  const small = element('canvas', { width, height: Math.ceil((canvas.height * width) / canvas.width) });
  small.getContext('2d')?.drawImage(canvas, 0, 0, small.width, small.height);
  return small.toDataURL('image/jpeg', TARGET_QUALITY).split(',')[1];
}

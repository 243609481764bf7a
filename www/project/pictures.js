// Saves the picture that is on the screen, once it is whole and only if it is this scene's.

import { comparison } from '../classroom/desk.js';
import { byId, download } from '../dom.js';
import { lookAround } from '../panels/panorama.js';
import { mainView } from '../rendering.js';
import { notify, project, scene, session } from '../state.js';
import { stem } from './content.js';
import { toPng } from './png.js';

/** @param {{ withScene?: boolean }} [options] */
export async function savePicture({ withScene = false } = {}) {
  await finished();
  const [saved, { progress }] = [project.now, session.now];
  const shown =
    lookAround() ?? (comparison() && (await (await import('../classroom/compare/side-b.js')).bothSides()));
  if (session.now.progress !== progress) throw changed();
  const png = await toPng(shown ?? byId('picture', HTMLCanvasElement), withScene ? saved : undefined);
  download(`${stem(saved.main)}.png`, png);
}

/** As a Portable Float Map, whose rows go upwards and whose negative scale means little-endian. */
export async function saveLight() {
  await finished();
  const [[width, height], name] = [session.now.picture?.traced ?? [0, 0], lightName('pfm')];
  const light = await mainView.light();
  const row = (/** @type {number} */ y) => light.subarray(3 * width * y, 3 * width * (y + 1));
  const rows = Array.from({ length: height }, (_, y) => row(height - 1 - y));
  download(name, new Blob([`PF\n${width} ${height}\n-1.0\n`, ...rows]));
}

export async function saveExr() {
  await finished();
  download(lightName('exr'), new Blob([await mainView.exr()]));
}

/** @param {string} extension Of a file of linear light, which people take for a measurement. */
const lightName = (extension) =>
  `${stem(scene.now.main)}${session.now.progress?.denoised ? '-denoised' : ''}.${extension}`;

const changed = () => new Error('The scene changed before its picture was finished, so nothing was saved.');

/** Waits until every pixel is traced, or says why that will not happen. */
export async function finished() {
  const { opened } = session.now;
  if (session.now.phase === 'rendering') {
    const early = session.now.picture?.samples ? ' Stop saves it with the samples so far.' : '';
    notify(`The picture will be saved when it is finished.${early}`);
    const { notice } = session.now;
    await session.until(['phase'], ({ phase }) => phase !== 'rendering');
    if (session.now.notice === notice) session.set({ notice: undefined });
  }
  const { phase, progress, picture } = session.now;
  if (opened !== session.now.opened || phase === 'loading') throw changed();
  if (phase !== 'done')
    throw new Error('This scene has no picture to save. Mend what is wrong, and render it first.');
  // The first pass gives every pixel one sample.
  const passes = (progress?.fraction ?? 0) * (picture?.samples ?? 1);
  if (progress?.stopped && passes < 1 - 1e-9)
    throw new Error('The render was stopped before every pixel was traced. Press Render to finish it.');
}

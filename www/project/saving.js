// Saves the project's text, and the files that its scene has written.

import { download } from '../dom.js';
import { mainView } from '../rendering.js';
import { complain, notify, project } from '../state.js';
import { baseName, encode, isBrdf, stem } from './content.js';

/** Saves the scene's text, or a zip if it has several files, or is an exercise with predictions. */
export async function saveScene() {
  const { main, files, fixed, play, predictions } = project.now;
  if (files.size > 1 || (isBrdf(main) && Object.values(predictions).some(Boolean))) return saveZip();
  download(baseName(main), encode(files.get(main) ?? ''));
  const settings = Object.keys({ ...fixed, ...play.settings });
  if (settings.length === 0) return;
  const action = { label: 'Save a zip with them', run: () => saveZip().catch(complain) };
  notify(`${baseName(main)} holds the text, but not your settings (${settings.join(', ')}).`, action);
}

export async function saveZip() {
  const saved = project.now;
  const { toZip, withManifest } = await import('./zip.js');
  download(`${stem(saved.main)}.zip`, toZip(withManifest(saved)));
}

/** @param {string} name Of a file that the scene wrote with `#fopen`. */
export async function saveWritten(name) {
  download(baseName(name), await mainView.written(name));
}

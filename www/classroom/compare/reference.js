// A picture of the user's own as side B. It is kept with the draft, but is not put in links.

import { change, setExtra, setSetting } from '../../editing.js';
import { decodePicture } from '../../project/decoding.js';
import { project, session } from '../../state.js';
import { comparison } from '../desk.js';

/** @type {WeakMap<Uint8Array, Promise<ImageData>>} */
const images = new WeakMap();
/** Why the last picture was refused. */
let refusal = '';

/** @param {Uint8Array<ArrayBuffer>} bytes Its stored levels are compared, whatever it says of its colour space. */
export function imageOf(bytes) {
  const image = images.get(bytes) ?? decodePicture(bytes);
  images.set(bytes, image);
  image.catch(() => images.delete(bytes));
  return image;
}

/** The project's picture, if it is side B. */
export function shownReference() {
  const { reference } = project.now;
  return reference && comparison()?.picture === reference.name ? reference : undefined;
}

/** @param {File | undefined} file */
export async function takeReference(file) {
  if (file) await compareWithReference({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
}

/** Makes it side B, and gives side A its size. */
export async function compareWithReference(reference = project.now.reference) {
  if (!reference) return;
  const { name, bytes } = reference;
  const image = await imageOf(bytes).catch(({ message }) => {
    throw new Error((refusal = `${name} is not a picture that can be compared: ${message}.`));
  });
  if (session.now.notice?.text === refusal) session.set({ notice: undefined });
  change({ reference });
  setSetting('size', `${image.width}x${image.height}`);
  setExtra('compare', { mode: 'wipe', ...comparison(), picture: name });
}

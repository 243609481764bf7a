// A picture of the user's own as side B. It is kept with the draft, but is not put in links.

import { change, setExtra, setSetting } from '../../editing.js';
import { project } from '../../state.js';
import { comparison } from '../desk.js';

/** The engine makes no larger picture to compare it with. */
const MOST_SIDE = 4096;

/** @param {Uint8Array<ArrayBuffer>} bytes Its stored levels are compared, whatever it says of its colour space. */
export function imageOf(bytes) {
  return createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' }).catch(() => undefined);
}

/** @param {File | undefined} file */
export async function takeReference(file) {
  if (file) await compareWithReference({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
}

/** Makes it side B, and gives side A its size. */
export async function compareWithReference(reference = project.now.reference) {
  if (!reference) return;
  const { name, bytes } = reference;
  const image = await imageOf(bytes);
  if (!image) throw new Error(`${name} is not a picture that this browser can read. Save it as a PNG.`);
  if (Math.max(image.width, image.height) > MOST_SIDE)
    throw new Error(`${name} has a side of more than ${MOST_SIDE} pixels.`);
  change({ reference });
  setSetting('size', `${image.width}x${image.height}`);
  setExtra('compare', { mode: 'wipe', ...comparison(), picture: name });
}

// Renders every frame of an animation in full, and saves them as one file.

import { download, element, showDialog } from '../dom.js';
import { painter } from '../engine/paint.js';
import { stem } from '../project/content.js';
import { engine } from '../rendering.js';
import { asset } from '../site.js';
import { scene, session } from '../state.js';

/** @import { Subject } from '../engine/view.js' */
/** @import { MovieFrame } from '../engine/protocol.js' */

/** The encoder holds all the frames of an APNG at once, and a copy of each. */
const MOST_APNG_PIXELS = 250_000_000;

/**
 * Closing its dialog cancels it.
 * @param {Pick<MovieFrame, 'format' | 'count' | 'fps'> & { frame: (index: number) => Subject }} movie
 * @returns {Promise<void>}
 */
export function saveMovie({ format, count, fps, frame }) {
  const [width, height] = session.now.picture?.size ?? [0, 0];
  if (format === 'png' && count * width * height > MOST_APNG_PIXELS) {
    const most = Math.floor(MOST_APNG_PIXELS / (width * height));
    throw new Error(
      `An APNG of this size can have ${most} frames at most. Choose a smaller size, or save a GIF.`,
    );
  }
  const name = `${stem(scene.now.main)}.${format}`;
  const canvas = element('canvas', { role: 'img', ariaLabel: 'The frame being rendered' });
  const bar = element('progress', { max: count, value: 0, ariaLabel: 'Frames rendered' });
  const caption = element('small');
  const dialog = showDialog(`Saving ${name}`, 'narrow movie', canvas, bar, caption);
  // A stray click must not throw minutes of rendering away.
  dialog.onpointerdown = null;
  const encoder = new Worker(asset('movie.js'), { type: 'module' });

  return new Promise((resolve, reject) => {
    let index = 0;
    /** @param {string} reason */
    const fail = (reason) => {
      reject(new Error(`Frame ${index + 1} of the animation failed: ${reason}`));
      dialog.close();
    };
    const view = engine.view({
      read: ({ picture, messages }) => picture || fail(messages.at(-1)?.message ?? ''),
      tiles: painter(canvas),
      failed: fail,
      progress({ finished }) {
        const image = finished && canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
        if (image)
          encoder.postMessage(/** @satisfies {MovieFrame} */ ({ format, count, fps, index, image }), [
            image.data.buffer,
          ]);
      },
    });
    const begin = () => {
      bar.value = index;
      caption.textContent = `Frame ${index + 1} of ${count}`;
      view.render(frame(index));
    };
    encoder.onerror = ({ message }) => fail(message || 'the encoder could not be loaded');
    encoder.onmessage = (/** @type {MessageEvent<Blob | undefined>} */ { data: file }) => {
      if (++index < count) return begin();
      if (file) download(name, file);
      return dialog.close();
    };
    dialog.addEventListener('close', () => {
      view.close();
      encoder.terminate();
      resolve();
    });
    begin();
  });
}

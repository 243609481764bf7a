// A picture of a scene that is not the open project: an example in the help, or a figure.

import { painter } from '../engine/paint.js';
import { engine } from '../rendering.js';
import { scene } from '../state.js';

/** @import { ViewEvents } from '../engine/view.js' */

const MAIN = 'live picture.pov';

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Omit<ViewEvents, 'tiles'>} [events]
 */
export function livePicture(canvas, events) {
  const view = engine.view({ ...events, tiles: painter(canvas) });
  return {
    /**
     * @param {string} text
     * @param {Record<string, string>} settings
     */
    render(text, settings, quick = false) {
      // The engine holds one set of files, and the project's may be large. So they stay in it.
      view.render({ main: MAIN, files: new Map(scene.now.files).set(MAIN, text), settings }, { quick });
    },
    close: () => view.close(),
  };
}

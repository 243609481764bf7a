// Enlarges the picture inside its frame. The style sheet places everything from three variables.

import { byId } from '../dom.js';
import { scene } from '../state.js';
import { setExtra } from '../editing.js';
import { zoom } from './desk.js';
import { zoomOnto } from './framing.js';

/** @import { Spot } from './framing.js' */

export function mountZoom() {
  const stage = byId('stage', HTMLElement);
  scene.watch(['extras'], () => {
    const { scale, corner } = zoom();
    stage.classList.toggle('zoomed', scale > 1);
    const variables = { '--zoom': scale, '--left': corner[0], '--top': corner[1] };
    for (const [name, value] of Object.entries(variables)) stage.style.setProperty(name, String(value));
  });
}

/**
 * The spot of the picture that is at a place in the frame.
 * @param {number[]} place
 * @returns {Spot}
 */
export function spotAt([x, y]) {
  const { scale, corner } = zoom();
  return [corner[0] + x / scale, corner[1] + y / scale];
}

/**
 * @param {number} factor
 * @param {Spot} spot Comes to the middle.
 */
export function zoomBy(factor, spot = spotAt([0.5, 0.5])) {
  setExtra('zoom', zoomOnto(zoom().scale * factor, spot));
}

// Enlarges the picture inside its frame. The style sheet places everything from three variables.

import { byId } from '../dom.js';
import { project, setExtra } from '../state.js';
import { MOST_ZOOM, clamp, zoom } from './desk.js';

/** @import { Spot, Zoom } from './desk.js' */

export function mountZoom() {
  const stage = byId('stage', HTMLElement);
  project.watch(['extras'], () => {
    const { scale, corner } = zoom();
    stage.classList.toggle('zoomed', scale > 1);
    const variables = { '--zoom': scale, '--left': corner[0], '--top': corner[1] };
    for (const [name, value] of Object.entries(variables)) stage.style.setProperty(name, String(value));
  });
}

/**
 * The zoom that shows a spot of the picture at a place in the frame, as nearly as the edges allow.
 * @param {number} wanted
 * @param {Spot} spot
 * @param {number[]} place
 * @returns {Zoom | undefined}
 */
export function zoomOnto(wanted, spot, place = [0.5, 0.5]) {
  const scale = Number(clamp(wanted, 1, MOST_ZOOM).toFixed(2));
  const [left, top] = spot.map((share, axis) =>
    Number(clamp(share - place[axis] / scale, 0, 1 - 1 / scale).toFixed(5)),
  );
  return scale > 1 ? { scale, corner: [left, top] } : undefined;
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

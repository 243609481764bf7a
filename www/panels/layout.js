// What `style/layout.css` cannot do alone: scrolling the stack, and folding a strip.

import { byId, element } from '../dom.js';

/** In rem. A strip is unfolded where the picture's column is at least this wide and high. */
const [ROOMY_WIDTH, ROOMY_HEIGHT] = [30, 35];
/** In pixels. So much of a part of the stack is enough to work in. */
const ENOUGH_IN_SIGHT = 340;

export const stack = byId('stack', HTMLElement);

/**
 * Scrolls the stack down to a part, if that is below what is in sight. Unlike `scrollIntoView`, this leaves a course
 * page around the frame where it is.
 * @param {HTMLElement} part
 */
export function scrollDownTo(part) {
  const below = part.getBoundingClientRect().top - stack.getBoundingClientRect().top;
  stack.scrollTop += Math.max(below - Math.max(stack.clientHeight - ENOUGH_IN_SIGHT, 0), 0);
}

/**
 * Content under the picture that folds to one line where room is short. The user can fold and unfold it too.
 * @param {HTMLElement} summary
 * @param {HTMLElement} content
 */
export function folding(summary, content) {
  const details = element('details', {}, summary, content);
  let hadRoom = false;
  new ResizeObserver(([{ contentRect }]) => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const hasRoom = contentRect.width >= ROOMY_WIDTH * rem && contentRect.height >= ROOMY_HEIGHT * rem;
    if (hasRoom !== hadRoom) requestAnimationFrame(() => (details.open = hasRoom));
    hadRoom = hasRoom;
  }).observe(byId('output', HTMLElement));
  return details;
}

// Dragging, by pointer or by arrow keys.

import { session } from '../state.js';

/** A pointer that moves fewer pixels than this has tapped. */
const SLOP = 5;

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Drag
 * @property {(dx: number, dy: number) => void} move With the pixels since the press.
 * @property {() => void} [tap] It was let go without having moved.
 * @property {() => void} [end] It was let go, or taken away, after it had moved.
 * @property {boolean} [changesScene] Pictures should be quick while it lasts.
 */

/**
 * Follows one pointer from its press until it is let go.
 * @param {PointerEvent} press
 * @param {Drag} drag
 * @returns {() => void} Ends it early.
 */
export function follow(press, { move, tap, end, changesScene }) {
  const listening = new AbortController();
  const { signal } = listening;
  const mayScroll =
    press.pointerType === 'touch' &&
    press.isPrimary &&
    press.currentTarget instanceof Element &&
    getComputedStyle(press.currentTarget).touchAction === 'pan-y';
  let moved = false;
  const finish = () => {
    if (signal.aborted) return;
    listening.abort();
    if (moved && changesScene) session.set({ moving: false });
    if (moved) end?.();
  };
  /** @param {PointerEvent} event */
  const step = (event) => {
    if (event.pointerId !== press.pointerId) return;
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (event.type !== 'pointermove') {
      finish();
      if (!moved && event.type === 'pointerup') tap?.();
    } else if (mayScroll && !moved && Math.abs(dy) >= Math.max(Math.abs(dx), SLOP)) {
      // The browser is about to take this finger for scrolling.
      finish();
    } else if ((moved ||= Math.hypot(dx, dy) >= SLOP)) {
      if (changesScene) session.set({ moving: true });
      move(dx, dy);
    }
  };
  for (const type of /** @type {const} */ (['pointermove', 'pointerup', 'pointercancel']))
    addEventListener(type, step, { signal });
  return finish;
}

// The picture under a hand: a tap probes, a drag orbits or pans, a wheel or a pinch zooms. Keys do the same.

import { byId } from '../dom.js';
import { showPanel } from '../panels/side.js';
import { embeddedPanes } from '../project/address.js';
import { complain, session } from '../state.js';
import { setExtra } from '../editing.js';
import { desk, probe, zoom } from './desk.js';
import { clamp, middleOf, pixelAt, zoomOnto } from './framing.js';
import { ARROWS, follow } from './pointer.js';
import { spotAt, zoomBy } from './zoom.js';

/** @import { Spot } from './framing.js' */

/** The camera's turn in radians, for a drag across the whole frame and for one key. */
const [DRAG_TURN, KEY_TURN] = [3, 0.1];

const cameraMover = () => import('./hands/moving.js').then((moving) => moving.cameraMover()).catch(complain);

export function mountGestures() {
  const [stage, frame] = [byId('stage', HTMLElement), byId('frame', HTMLElement)];
  const ariaLabel =
    'The picture. Arrow keys probe a pixel, plus and minus zoom, and Shift with arrow keys orbits.';
  Object.assign(frame, { tabIndex: 0, role: 'application', ariaLabel, onkeydown: press });

  /** @type {{ press: PointerEvent, now: number[], stop: () => void } | undefined} The finger that is down. */
  let first;
  stage.addEventListener('pointerdown', (event) => {
    const box = frameUnder(event);
    if (!box || event.button !== 0) return;
    if (event.isPrimary || !first) {
      const now = [0, 0];
      first = { press: event, now, stop: drag(event, box, now) };
    } else {
      first.stop();
      pinch([first.press, event], [[...first.now], [0, 0]], box);
    }
  });
  stage.addEventListener('wheel', (event) => {
    const box = frameUnder(event);
    // In a course page the wheel scrolls that page.
    if (!box || (embeddedPanes && !event.ctrlKey)) return;
    event.preventDefault();
    // With Shift, some systems turn the wheel sideways.
    if (event.shiftKey)
      return void cameraMover().then((move) =>
        move?.([0, 0], 1.1 ** Math.sign(event.deltaY || event.deltaX)),
      );
    const place = placeOf(box, event.clientX, event.clientY);
    setExtra('zoom', zoomOnto(zoom().scale * 2 ** clamp(-event.deltaY / 150, -1, 1), spotAt(place), place));
  });
}

/** @param {Event} event */
function frameUnder({ target }) {
  const isPicture = target instanceof Element && !target.closest('.wipe');
  return isPicture ? target.closest('#frame, .beside')?.getBoundingClientRect() : undefined;
}

/** @type {(box: DOMRect, x: number, y: number) => number[]} */
const placeOf = (box, x, y) => [(x - box.left) / box.width, (y - box.top) / box.height];

/**
 * @param {PointerEvent} event
 * @param {DOMRect} box
 * @param {number[]} now Is kept up to date with how far it has moved.
 */
function drag(event, box, now) {
  const [{ scale }, spot] = [zoom(), spotAt(placeOf(box, event.clientX, event.clientY))];
  /** @type {ReturnType<typeof cameraMover> | undefined} */
  let mover;
  return follow(event, {
    changesScene: scale === 1,
    tap: () => probeAt(spot),
    move(dx, dy) {
      Object.assign(now, [dx, dy]);
      if (scale > 1)
        return setExtra('zoom', zoomOnto(scale, spot, placeOf(box, event.clientX + dx, event.clientY + dy)));
      (mover ??= cameraMover()).then((turn) => turn?.(now.map((pixels) => (DRAG_TURN * pixels) / box.width)));
    },
  });
}

/**
 * @param {PointerEvent[]} presses
 * @param {number[][]} moves How far each finger has moved since its press.
 * @param {DOMRect} box
 */
function pinch(presses, moves, box) {
  const measure = () => {
    const [[x, y], [u, v]] = presses.map(({ clientX, clientY }, index) => [
      clientX + moves[index][0],
      clientY + moves[index][1],
    ]);
    return { gap: Math.hypot(u - x, v - y) || 1, place: placeOf(box, (x + u) / 2, (y + v) / 2) };
  };
  const [start, { scale }] = [measure(), zoom()];
  const spot = spotAt(start.place);
  presses.forEach((event, index) =>
    follow(event, {
      move(dx, dy) {
        moves[index] = [dx, dy];
        const { gap, place } = measure();
        setExtra('zoom', zoomOnto((scale * gap) / start.gap, spot, place));
      },
    }),
  );
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { key, shiftKey, ctrlKey, metaKey, altKey, target, currentTarget } = event;
  const size = session.now.picture?.size;
  if (!size || ctrlKey || metaKey || altKey || target !== currentTarget) return;
  const [arrow, factor] = [ARROWS[key], { '+': 2, '=': 2, '-': 0.5 }[key]];
  const spot = probedSpot();
  if (factor) zoomBy(factor, spot);
  else if (arrow && shiftKey) cameraMover().then((turn) => turn?.(arrow.map((sign) => sign * KEY_TURN)));
  else if (!spot && (arrow || key === 'Enter')) probeAt(spotAt([0.5, 0.5]));
  else if (spot && arrow)
    probeAt(
      middleOf(
        pixelAt(spot, size).map((place, axis) => place + arrow[axis]),
        size,
      ),
    );
  else if (spot && key === 'Escape') setExtra('probe', undefined);
  else return;
  event.preventDefault();
}

/** @returns {Spot | undefined} */
export function probedSpot() {
  const [explained] = desk.now.explanations;
  return probe()?.at ?? (probe() && explained && middleOf(explained.pixel, explained.size));
}

/** @param {Spot} spot */
function probeAt(spot) {
  const size = session.now.picture?.size;
  if (!size) return;
  const at = middleOf(pixelAt(spot, size), size);
  const { scale, corner } = zoom();
  const isInSight = at.every((share, axis) => share >= corner[axis] && share <= corner[axis] + 1 / scale);
  if (!isInSight) zoomBy(1, at);
  desk.set({ selected: { ...desk.now.selected, ray: 0 } });
  setExtra('probe', { at });
  showPanel('explain');
}

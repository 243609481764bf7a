// The front page's figure: a scene that is traced as the reader drags its light, built up in four stages.

import { clamp } from '../classroom/framing.js';
import { ARROWS, follow } from '../classroom/pointer.js';
import { choices } from '../classroom/widgets.js';
import { element } from '../dom.js';
import { livePicture } from '../panels/live-picture.js';
import { session } from '../state.js';
import text from './figure.pov';

const ASPECT = 10 / 7;
const MOST_WIDTH = 1100;
/** What one press of an arrow key counts as, as a share of the figure's width. */
const KEY_SHARE = 0.04;
/** By POV-Ray's `quality`. @type {Record<string, [label: string, caption: string]>} */
const STAGES = {
  0: ['Shapes', 'One ray through each pixel finds the nearest shape.'],
  3: ['Light', 'A surface is brighter where it faces the light.'],
  5: ['Shadows', 'More rays ask whether anything hides the light.'],
  9: ['Reflections', 'Metal and glass send each ray on.'],
};

/** @param {AbortSignal} signal Says that the figure is no longer shown. */
export function figure(signal) {
  const canvas = element('canvas');
  const ariaLabel = 'Balls of glass, gold and plastic. Arrow keys move the light.';
  const box = element(
    'div',
    { className: 'traced', tabIndex: 0, role: 'application', ariaLabel, ariaBusy: 'true' },
    canvas,
  );
  const picture = livePicture(canvas, {
    progress({ finished }) {
      box.ariaBusy = String(!finished);
      if (finished && session.now.phase === 'rendering') session.set({ phase: 'done' });
    },
  });
  signal.addEventListener('abort', picture.close);
  let [turn, rise, quality] = [55, 35, '9'];

  const render = (quick = false) => {
    const width = clamp(Math.round(box.clientWidth * devicePixelRatio), 1, MOST_WIDTH);
    const settings = { size: `${width}x${Math.ceil(width / ASPECT)}`, quality };
    if (!signal.aborted)
      picture.render(`#declare Turn = ${turn};\n#declare Rise = ${rise};\n${text}`, settings, quick);
  };
  /** @returns {(across: number, down: number) => void} Moves the light from where it is now, by shares of the width. */
  const mover = () => {
    const from = [turn, rise];
    return (across, down) => {
      turn = from[0] - 240 * across;
      rise = clamp(from[1] - 150 * down, 8, 85);
    };
  };
  box.onpointerdown = (event) => {
    const shift = mover();
    /** @type {(dx: number, dy: number) => void} */
    const move = (dx, dy) => {
      shift(dx / box.clientWidth, dy / box.clientWidth);
      render(true);
    };
    follow(event, { move, end: () => render() });
  };
  box.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    mover()(KEY_SHARE * arrow[0], KEY_SHARE * arrow[1]);
    render();
  };

  const caption = element('p', { role: 'status' });
  const options = Object.entries(STAGES).map(
    ([value, [label]]) => /** @type {[string, string]} */ ([value, label]),
  );
  const stages = choices('What is traced', options, (value) => {
    show(value);
    render();
  });
  /** @param {string} value */
  const show = (value) => {
    stages.show((quality = value));
    caption.textContent = `${STAGES[value][1]}${value === '0' ? '' : ' Drag to move the light.'}`;
  };
  show(quality);
  // It has a width once it is in the page.
  requestAnimationFrame(() => render());
  return element('figure', {}, box, element('figcaption', {}, stages.row, caption));
}

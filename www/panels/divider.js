// The line between the editor and the picture, which can be dragged or moved with the arrow keys.

import { byId } from '../dom.js';

const [LEAST, USUAL, MOST] = [0, 42, 75];

export function mountDivider() {
  const divider = byId('divider', HTMLElement);
  const aria = { role: 'separator', ariaOrientation: 'vertical', ariaLabel: 'Width of the editor' };
  Object.assign(divider, aria, { tabIndex: 0, ariaValueNow: USUAL });
  /** @param {number} percent */
  const move = (percent) => {
    divider.ariaValueNow = Math.min(Math.max(percent, LEAST), MOST).toFixed(1);
    document.body.style.setProperty('--editor-width', `${divider.ariaValueNow}%`);
  };
  divider.onpointerdown = (event) => divider.setPointerCapture(event.pointerId);
  divider.onpointermove = (event) => {
    if (divider.hasPointerCapture(event.pointerId)) move((100 * event.clientX) / innerWidth);
  };
  divider.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -4, ArrowRight: 4 }[key];
    if (step) move(Number(divider.ariaValueNow) + step);
  };
}

// The Adjust panel: the scene's own sliders, and the settings that a class most often changes.

import { button, element, fill, withCode } from '../../dom.js';
import { complain, scene, session } from '../../state.js';
import { textOf } from '../desk.js';
import { controlFor, declaredControl } from './controls.js';
import { declarationsIn } from './declarations.js';
import { APPROACH, cameraMover } from './moving.js';

/** @import { Control } from './controls.js' */

const MOST_CONTROLS = 100;
const SETTINGS = [
  { name: 'model' },
  { name: 'shading' },
  { name: 'view' },
  { name: 'exposure', range: '-6, 6, 0.1' },
];
const HOW =
  'A number gets a slider from a comment, as in `#declare Size = 1; // [0.5, 3]`, and a colour gets a picker from `// [colour]`.';
const MORE = 'Drag the picture to orbit the camera. Click any number in the text for a handle to drag it by.';

/** @param {HTMLElement} body */
export function build(body) {
  const [own, usual] = [element('div', { className: 'dials' }), element('div', { className: 'dials' })];
  /** @param {number} factor */
  const approach = (factor) => cameraMover().then((move) => move?.([0, 0], factor), complain);
  const camera = element(
    'div',
    { className: 'tool-row' },
    button('Camera closer', () => approach(1 / APPROACH), 'small'),
    button('Camera farther', () => approach(APPROACH), 'small'),
  );
  const help = [HOW, MORE].map((text) => element('p', { className: 'note' }, ...withCode(text)));
  body.classList.add('instrument');
  fill(
    body,
    element('h3', {}, 'In the scene'),
    own,
    camera,
    ...help,
    element('h3', {}, 'How it is drawn'),
    usual,
  );

  /** @type {Record<'own' | 'usual', Control[]>} */
  const controls = { own: [], usual: [] };
  let listed = '';
  const refresh = () => {
    if (session.now.panel !== 'adjust') return;
    const ranged = [...declarationsIn(textOf()).values()]
      .filter(({ range }) => range !== undefined)
      .slice(0, MOST_CONTROLS);
    // A control must not be replaced while it is being dragged.
    const list = JSON.stringify([
      session.now.opened,
      ranged.map(({ name, range, label, space }) => [name, range, label, space]),
    ]);
    if (list !== listed) {
      listed = list;
      controls.own = ranged.flatMap((declaration) => declaredControl(declaration) ?? []);
      fill(own, ...controls.own.map(({ row }) => row));
    }
    [...controls.own, ...controls.usual].forEach((control) => control.refresh());
  };
  session.watch(['abilities'], () => {
    controls.usual = SETTINGS.flatMap((request) => controlFor(request) ?? []);
    fill(usual, ...controls.usual.map(({ row }) => row));
    refresh();
  });
  scene.watch(['files', 'settings'], refresh);
  session.watch(['panel', 'opened'], refresh);
}

// The Explain panel: the probed pixel, and five ways to look at it.

import { element, fill, iconButton } from '../../dom.js';
import { scene, session } from '../../state.js';
import { setExtra } from '../../editing.js';
import { codePart } from '../brdf/lines.js';
import { desk, probe, shownParts, zoom } from '../desk.js';
import { middleOf, pixelAt } from '../framing.js';
import { probedSpot } from '../gestures.js';
import { refill } from '../widgets.js';
import { spotAt, zoomBy } from '../zoom.js';
import { equation } from './equation.js';
import { focusOf, select, shownPaint, swatch } from './explanation.js';
import { lobePart } from './lobe.js';
import { markSource } from './marks.js';
import { samples } from './samples.js';
import { secondView } from './second-view.js';
import { tree } from './tree.js';

/** @import { Child } from '../../dom.js' */
/** @import { Focus } from './explanation.js' */

const GLASS = 'M9 3.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11M13 13l4 4M6.5 9h5';
const INVITATION =
  'Click or tap the picture to see why a pixel has its colour. Arrow keys move the probe from there.';

/** @param {HTMLElement} body */
export function build(body) {
  /** @type {(draw: (focus: Focus) => Child[]) => (node: HTMLElement, focus: Focus | undefined) => void} */
  const drawn = (draw) => (node, focus) => refill(node, ...(focus ? draw(focus) : []));
  const parts = [
    part('scene', '3D view', 'The rays in the scene', secondView()),
    part('samples', 'Samples', 'Where the samples fell', drawn(samples)),
    part('lobe', 'Lobe', 'Where the light goes', lobePart()),
    part('equation', 'Equation', 'The lighting equation', drawn(equation)),
    part('rays', 'Rays', 'The ray tree', drawn(tree)),
  ];
  const switches = element(
    'div',
    { className: 'choices', role: 'group', ariaLabel: 'Parts to show' },
    ...parts.map(({ toggle }) => toggle),
  );
  const [result, remark] = [
    element('div', { className: 'result', role: 'status' }),
    element('p', { className: 'remark' }),
  ];
  const [tools, code] = [toolRow(), codePart()];
  body.classList.add('explain');
  fill(body, tools.row, result, remark, code.section, switches, ...parts.map(({ section }) => section));

  const draw = () => {
    const focus = session.now.panel === 'explain' ? focusOf() : undefined;
    tools.show(focus);
    refill(result, ...(focus ? results(focus) : []));
    remark.textContent = desk.now.remark || (focus && desk.now.theirs?.remark) || (probe() ? '' : INVITATION);
    switches.hidden = !focus;
    [code, ...parts].forEach(({ show }) => show(focus));
    markSource(focus?.ray?.hit?.source);
  };
  desk.watch(['explanations', 'theirs', 'remark', 'selected'], draw);
  desk.watch(['staged'], () => body.scrollTo(0, 0));
  session.watch(['panel'], draw);
  let known = scene.now.extras.show;
  scene.watch(['extras'], ({ extras }) => {
    if (extras.show === known) tools.show(focusOf());
    else draw();
    known = extras.show;
  });
}

/**
 * A part is drawn only while it is open.
 * @param {string} id
 * @param {string} label Of its switch.
 * @param {string} title
 * @param {(node: HTMLElement, focus: Focus | undefined) => void} draw
 */
function part(id, label, title, draw) {
  const content = element('div', { className: `part ${id}` });
  const section = element('div', { className: 'titled' }, element('h3', {}, title), content);
  const onclick = () => {
    const others = shownParts().filter((name) => name !== id);
    setExtra('show', section.hidden ? [...others, id] : others);
    if (!section.hidden) section.scrollIntoView({ block: 'nearest' });
  };
  const toggle = element('button', { type: 'button', className: 'small', title, onclick }, label);
  return {
    section,
    toggle,
    /** @param {Focus | undefined} focus */
    show(focus) {
      section.hidden = !focus || !shownParts().includes(id);
      toggle.ariaPressed = String(!section.hidden);
      draw(content, section.hidden ? undefined : focus);
    },
  };
}

function toolRow() {
  const title = element('b', { className: 'grow' });
  const pin = element(
    'button',
    { type: 'button', className: 'small', title: 'Follow this point of the surface when the camera moves' },
    'Pin',
  );
  const around = () => probedSpot() ?? spotAt([0.5, 0.5]);
  const out = iconButton('Zoom out', GLASS, () => zoomBy(0.5, around()));
  const clear = element(
    'button',
    { type: 'button', className: 'small', onclick: () => setExtra('probe', undefined) },
    'Clear',
  );
  return {
    row: element(
      'div',
      { className: 'tool-row' },
      title,
      out,
      iconButton('Zoom in', `${GLASS}M9 6.5v5`, () => zoomBy(2, around())),
      pin,
      clear,
    ),
    /** @param {Focus | undefined} focus */
    show(focus) {
      const [wanted, size, hit] = [probe(), session.now.picture?.size, focus?.rays[0]?.hit];
      const place = wanted?.at && size ? `Pixel ${pixelAt(wanted.at, size).join(', ')}` : '';
      title.textContent = wanted?.pin ? 'Pinned point' : place;
      out.disabled = zoom().scale === 1;
      clear.disabled = !wanted;
      pin.ariaPressed = String(Boolean(wanted?.pin));
      pin.disabled = !wanted?.pin && (!hit || focus?.explanation.layout.camera.projection === 'other');
      pin.onclick = () => {
        const at = focus && middleOf(focus.explanation.pixel, focus.explanation.size);
        setExtra(
          'probe',
          wanted?.pin ? at && { at } : { pin: hit?.point.map((value) => Number(value.toPrecision(7))) },
        );
      };
    },
  };
}

/** @param {Focus} focus */
function results({ side }) {
  const { explanations, theirs } = desk.now;
  if (theirs) {
    const sides = Object.entries({ Ours: explanations[0].display.bytes.slice(0, 3), Yours: theirs.bytes });
    return sides.map(([name, bytes]) =>
      element('p', {}, element('b', {}, name), swatch(`rgb(${bytes.join(' ')})`), bytes.join(', ')),
    );
  }
  return explanations.map((explanation, index) => {
    const content = [swatch(shownPaint(explanation)), explanation.display.bytes.slice(0, 3).join(', ')];
    const where = explanation.isOneRay ? 'for this one ray' : 'on the screen';
    if (explanations.length === 1) return element('p', {}, ...content, element('small', {}, where));
    const [name, onclick] = ['AB'[index], () => select({ side: index, ray: 0 })];
    return element(
      'button',
      { type: 'button', name, ariaPressed: String(index === side), onclick },
      element('b', {}, name),
      ...content,
    );
  });
}

// The Compare panel: how the two sides are shown, and in what they differ.

import { CROSS, button, element, fill, iconButton } from '../../dom.js';
import { complain, project, scene, session } from '../../state.js';
import { change as changeProject, setExtra } from '../../editing.js';
import { warmDecoder } from '../../project/decoding.js';
import { MODES, comparison, lastComparison } from '../desk.js';
import { controlFor } from '../hands/controls.js';
import { choices } from '../widgets.js';
import { diagnosis } from './diagnosis.js';
import { saveFigure } from './figure.js';
import { compareWithReference, takeReference } from './reference.js';

/** @import { Comparison } from '../desk.js' */
/** @import { Control } from '../hands/controls.js' */

const FIRST = { mode: 'wipe', settings: { model: 'lambert' } };

/** @param {Partial<Comparison>} changes */
const change = (changes) => setExtra('compare', { ...(lastComparison() ?? FIRST), ...changes });

/** @param {HTMLElement} body */
export function build(body) {
  const modes = choices('How to compare', [['', 'Off'], ...Object.entries(MODES)], (mode) =>
    change({ mode }),
  );
  const gains = choices(
    'Multiply the difference by',
    ['1', '4', '16', '64'].map((gain) => [gain, `× ${gain}`]),
    (gain) => change({ gain: Number(gain) }),
  );
  const invitation = element(
    'p',
    { className: 'note' },
    'Show the scene twice, with any settings different. The probe explains both sides.',
  );
  const [pairs, adder] = [element('div'), element('select', { ariaLabel: 'Compare another setting' })];
  const differences = element('div', { className: 'dials' }, pairs, adder);
  const own = ownPicture();
  const save = element(
    'p',
    {},
    button('Save a labelled figure', () => saveFigure().catch(complain), 'small'),
  );
  body.classList.add('instrument');
  fill(body, modes.row, gains.row, invitation, differences, save, own.zone, diagnosis());

  adder.onchange = () => {
    const name = adder.value;
    const usual = session.now.abilities?.settings.find((setting) => setting.name === name)?.value ?? '';
    change({ settings: { ...comparison()?.settings, [name]: scene.now.settings[name] ?? usual } });
    adder.value = '';
  };
  /** @type {Control[]} */
  let controls = [];
  /** @type {string | undefined} */
  let listed;
  const refresh = () => {
    const now = comparison();
    modes.show(now?.mode ?? '');
    gains.show(String(now?.gain));
    gains.row.hidden = now?.mode !== 'difference';
    invitation.hidden = now !== undefined;
    save.hidden = !now;
    differences.hidden = !now || now.picture !== undefined;
    own.show();
    const names = Object.keys(now?.settings ?? {});
    if (names.join() !== listed) {
      listed = names.join();
      const made = names.map((name) => ({
        name,
        sides: [false, true].flatMap((ofSideB) => controlFor({ name, ofSideB }) ?? []),
      }));
      controls = made.flatMap(({ sides }) => sides);
      fill(pairs, ...made.map(({ name, sides }) => pair(name, sides, adder)));
    }
    controls.forEach((control) => control.refresh());
  };
  session.watch(['abilities'], ({ abilities }) => {
    const settings = abilities?.settings.filter(({ name }) => name !== 'size') ?? [];
    const groups = [...new Set(settings.map(({ group }) => group))].map((label) =>
      element(
        'optgroup',
        { label },
        ...settings.filter(({ group }) => group === label).map(({ name }) => new Option(name)),
      ),
    );
    fill(adder, new Option('Add a setting that differs…', ''), ...groups);
    listed = undefined;
    refresh();
  });
  scene.watch(['extras', 'settings'], refresh);
  project.watch(['reference'], refresh);
}

/**
 * @param {string} name
 * @param {Control[]} sides
 * @param {HTMLElement} next Gets the focus when the pair is removed.
 */
function pair(name, sides, next) {
  const remove = () => {
    change({
      settings: Object.fromEntries(
        Object.entries(comparison()?.settings ?? {}).filter(([other]) => other !== name),
      ),
    });
    next.focus();
  };
  return element(
    'div',
    { className: 'pair' },
    element('div', {}, ...sides.map(({ row }) => row)),
    iconButton(`Stop comparing ${name}`, CROSS, remove),
  );
}

function ownPicture() {
  const chooser = element('input', {
    type: 'file',
    accept: 'image/*,.ppm,.pgm,.pfm,.exr,.hdr,.tga',
    hidden: true,
    onclick: warmDecoder,
  });
  const text = element('p');
  const remove = () => {
    if (lastComparison()) change({ picture: undefined });
    changeProject({ reference: undefined });
  };
  const forget = button('Remove', remove, 'small');
  const use = button('', () => compareWithReference().catch(complain), 'small');
  const tools = element(
    'div',
    { className: 'tool-row' },
    button('Choose a picture', () => chooser.click(), 'small'),
    use,
    forget,
  );
  const zone = element('div', { className: 'drop-zone' }, text, tools, chooser);
  chooser.onchange = () =>
    takeReference(chooser.files?.[0])
      .catch(complain)
      .finally(() => (chooser.value = ''));
  zone.ondrop = (event) => {
    event.preventDefault();
    takeReference(event.dataTransfer?.files[0]).catch(complain);
  };
  const show = () => {
    const [{ reference }, name] = [project.now, comparison()?.picture];
    forget.hidden = !reference && !name;
    use.hidden = !reference || name === reference.name;
    use.textContent = `Compare with ${reference?.name}`;
    text.textContent =
      name && name === reference?.name
        ? `Side B is ${name}. It stays on this device, and is not part of a link.`
        : 'Drop a picture from your own ray tracer here, to learn what is wrong with it.';
  };
  return { zone, show };
}

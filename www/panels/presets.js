// The few choices that are always in sight: size, quality and method.

import { byId, element, icon, placeUnder } from '../dom.js';
import { embeddedPanes } from '../project/address.js';
import { scene, session, usualValue } from '../state.js';
import { setSettings } from '../editing.js';

/** @typedef {[label: string, settings: Record<string, string | undefined>]} Preset A setting that it leaves out has its default. */

const SIZES = [
  '320x240',
  '640x480',
  '800x600',
  '1280x720',
  '1024x1024',
  '1600x800',
  '1920x1080',
  '3840x2160',
];

/** @type {Preset[]} */
const QUALITIES = [
  ['Bare colours', { aa: 'off', quality: '0' }],
  ['No shadows', { aa: 'off', quality: '3' }],
  ['Draft', { aa: 'off' }],
  ['Smooth', {}],
  ['Fine', { aa: '16' }],
];

export function mountPresets() {
  const sizes = SIZES.map((size) => /** @type {Preset} */ ([sizeLabel(size), { size }]));
  const presets = element(
    'div',
    { className: 'presets' },
    menu('Size', () => [['Auto', {}], ...sizes], sizeLabel),
    menu(
      'Quality',
      () => QUALITIES,
      () => 'Custom',
    ),
    menu('Method', methods, (word) => word),
  );
  // Where the bar has no room for them, they are behind one button.
  const popover = element('div', { className: 'menu', popover: 'auto' });
  const label = element('span', { className: 'label' }, 'Quality');
  const opener = element(
    'button',
    { type: 'button', className: 'bare', title: 'Size, quality and method' },
    icon('M3 4.5h14v11H3zM3 13l4-4 3.5 3.5 2-2L17 15'),
    label,
  );
  opener.popoverTargetElement = popover;
  popover.onbeforetoggle = () => placeUnder(opener, popover);
  byId('tools', HTMLElement).prepend(opener, popover);
  const roomInBar = matchMedia('(width >= 77rem)');
  const place = () => {
    opener.hidden = roomInBar.matches && !embeddedPanes;
    if (opener.hidden) byId('bar', HTMLElement).lastElementChild?.before(presets);
    else popover.append(presets);
  };
  roomInBar.onchange = place;
  place();
}

/** @param {string} size */
function sizeLabel(size) {
  return size.replace('x', ' × ');
}

/** @returns {Preset[]} */
function methods() {
  const method = session.now.abilities?.settings.find(({ name }) => name === 'method');
  if (method?.control.kind !== 'choice') return [['…', {}]];
  return method.control.options.map(([word, label]) => [
    label,
    word === usualValue(method) && word !== scene.now.settings.method ? {} : { method: word },
  ]);
}

/**
 * Other values than the presets', from a link or the settings panel, are listed while they are in force.
 * @param {string} label
 * @param {() => Preset[]} list
 * @param {(value: string) => string} describe
 */
export function menu(label, list, describe) {
  const select = element('select', { ariaLabel: label });
  let shown = '';
  const show = () => {
    const presets = list();
    const names = [...new Set(presets.flatMap(([, settings]) => Object.keys(settings)))];
    const now = scene.now.settings;
    const index = presets.findIndex(([, settings]) => names.every((name) => settings[name] === now[name]));
    const labels = presets.map(([text]) => text);
    if (index < 0) labels.push(describe(now[names[0]] ?? ''));
    // An open menu would close if its options were replaced.
    if (shown !== (shown = JSON.stringify(labels)))
      select.replaceChildren(...labels.map((text) => new Option(text)));
    select.selectedIndex = index < 0 ? presets.length : index;
    select.onchange = () => {
      const [, chosen] = presets[select.selectedIndex];
      setSettings(Object.fromEntries(names.map((name) => [name, chosen[name]])));
    };
  };
  scene.watch(['settings'], show);
  session.watch(['abilities', 'picture'], show);
  return element('label', { className: 'preset' }, element('span', {}, label), select);
}

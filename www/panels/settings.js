// Every setting that the engine has, in its groups.

import { button, element, fill } from '../dom.js';
import { project, scene, session } from '../state.js';
import { resetSettings, setSetting } from '../editing.js';
import { settingControl } from './controls.js';
import { addPanel } from './side.js';

/** @import { Setting } from '../engine/protocol.js' */

export function mountSettings() {
  const icon = 'M3 6h7M14 6h3M3 14h3M10 14h7M12 4a2 2 0 100 4 2 2 0 000-4M8 12a2 2 0 100 4 2 2 0 000-4';
  /** @param {HTMLElement} body */
  const build = (body) =>
    session.watch(['abilities'], ({ abilities }) => abilities && list(body, abilities.settings));
  addPanel({ id: 'settings', title: 'Settings', icon, build });
}

/**
 * @param {HTMLElement} body
 * @param {Setting[]} settings
 */
function list(body, settings) {
  const titles = [...new Set(settings.map(({ group }) => group))];
  const groups = titles.map((title) =>
    group(
      title,
      settings.filter((setting) => setting.group === title),
    ),
  );
  const reset = button('Reset all', resetSettings, 'small');
  project.watch(
    ['fixed', 'play'],
    ({ fixed, play }) => (reset.disabled = Object.keys({ ...fixed, ...play.settings }).length === 0),
  );
  fill(body, ...groups, element('p', {}, reset));
}

/**
 * @param {string} title
 * @param {Setting[]} settings
 */
function group(title, settings) {
  const controls = settings.map((setting) =>
    settingControl(setting, (value) => setSetting(setting.name, value)),
  );
  const count = element('small');
  const show = () => {
    const { now } = scene;
    settings.forEach(({ name }, index) => controls[index].show(now.settings[name]));
    const changed = settings.filter(({ name }) => name in now.settings).length;
    count.textContent = changed > 0 ? `${changed} changed` : '';
  };
  scene.watch(['settings'], show);
  // Most pictures ask for what the last did, and must leave alone what is being typed.
  let asked = '';
  session.watch(['picture'], ({ picture }) => asked !== (asked = String(picture?.asked ?? '')) && show());
  const summary = element('summary', {}, title, count);
  return element('details', {}, summary, ...controls.map(({ row }) => row));
}

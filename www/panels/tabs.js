// One tab for each of the project's files.

import { CROSS, button, byId, element, fill, iconButton, showDialog } from '../dom.js';
import { isScene, plainName } from '../project/content.js';
import { addFiles, chooseFiles } from '../project/files.js';
import { editFiles, project, session } from '../state.js';

export function mountTabs() {
  const strip = byId('tabs', HTMLElement);
  const add = iconButton('Add a file', 'M10 4v12M4 10h12', showAdd);
  let shown = '';
  const draw = () => {
    const names = [...project.now.files.keys()];
    const content = JSON.stringify([names, project.now.main, session.now.tab]);
    if (content === shown) return;
    shown = content;
    const focused = strip.contains(document.activeElement);
    const canRender = session.now.tab !== project.now.main && isScene(session.now.tab);
    const makeMain =
      canRender && button('Render this file', () => project.set({ main: session.now.tab }), 'small');
    fill(strip, ...names.map(tab), add, makeMain);
    if (focused) strip.querySelector('[aria-current]')?.closest('button')?.focus();
  };
  project.watch(['files', 'main'], draw);
  session.watch(['tab'], draw);
}

/** @param {string} name */
function tab(name) {
  const current = name === session.now.tab;
  const opener = button(name, () => session.set({ tab: name }), 'bare');
  opener.ariaCurrent = current ? 'true' : null;
  const remove = () => {
    if (!confirm(`Remove ${name} from this scene?`)) return;
    session.set({ tab: project.now.main });
    editFiles([[name, undefined]]);
  };
  const removable = current && name !== project.now.main;
  return element(
    'span',
    { className: 'tab' },
    opener,
    removable && iconButton(`Remove ${name}`, CROSS, remove),
  );
}

function showAdd() {
  const name = element('input', {
    required: true,
    placeholder: 'parts.inc',
    autocapitalize: 'off',
    autofocus: true,
  });
  name.oninput = () => {
    const taken = [...project.now.files.keys()].some(
      (own) => plainName(own) === plainName(name.value.trim()),
    );
    name.setCustomValidity(taken ? 'The scene has a file of this name.' : '');
  };
  name.pattern = '.*\\S.*';
  const form = element(
    'form',
    { className: 'row' },
    element('label', { className: 'grow' }, 'A new text file', name),
    element('button', { className: 'primary' }, 'Create'),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    editFiles([[name.value.trim(), '']]);
    session.set({ tab: name.value.trim() });
    dialog.close();
  };
  const choose = button('Choose include files, images or fonts…', () => {
    dialog.close();
    chooseFiles(addFiles);
  });
  const dialog = showDialog('Add a file', 'narrow', form, choose);
}

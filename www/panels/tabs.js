// One tab for each of the project's files, and a word on where the project is kept.

import { CROSS, PENCIL, button, byId, element, fill, icon, iconButton, showDialog } from '../dom.js';
import { change, editFiles, renameFile, setSetting } from '../editing.js';
import { isBrdf, isScene, plainName } from '../project/content.js';
import { fetchExample } from '../project/link.js';
import { addFiles, chooseFiles } from '../project/opening.js';
import { site } from '../site.js';
import { complain, notify, project, scene, session } from '../state.js';
import { isPersistent } from './drafts.js';
import { showGallery } from './gallery.js';
import { askName, nameForm } from './naming.js';

export function mountTabs() {
  const strip = byId('tabs', HTMLElement);
  const add = iconButton('Add a file', 'M10 4v12M4 10h12', showAdd);
  const [kept, insert] = [draftLabel(), insertButton()];
  let shown = '';
  const draw = () => {
    const { main, files } = project.now;
    if (main && !files.has(session.now.tab)) return session.set({ tab: main });
    const names = [...files.keys()];
    const content = JSON.stringify([names, main, session.now.tab, scene.now.settings.model]);
    if (content === shown) return;
    shown = content;
    const focused = strip.contains(document.activeElement);
    const canRender = session.now.tab !== main && isScene(session.now.tab);
    const makeMain =
      canRender && button('Render this file', () => change({ main: session.now.tab }), 'small');
    const canShade = isBrdf(session.now.tab) && ![main, scene.now.settings.model].includes(session.now.tab);
    const makeModel =
      canShade && button('Use on every object', () => setSetting('model', session.now.tab), 'small');
    const isPov = /\.(pov|inc)$/i.test(session.now.tab);
    fill(strip, ...names.map(tab), add, makeMain, makeModel, isPov && insert, kept);
    if (focused) strip.querySelector('[aria-current]')?.closest('button')?.focus();
  };
  project.watch(['files', 'main'], draw);
  session.watch(['tab'], draw);
  scene.watch(['settings'], draw);
}

function insertButton() {
  const onclick = () => import('../help/insert.js').then(({ show }) => show(), complain);
  const title = 'A shape, a material, a light or a camera';
  const cube = icon('M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2zM3.5 6.2L10 10l6.5-3.8M10 10v7.5');
  return element('button', { type: 'button', className: 'bare', title, onclick }, cube, 'Insert');
}

function draftLabel() {
  const label = button('', showGallery, 'bare small kept');
  session.watch(['draft'], async ({ draft }) => {
    label.hidden = draft === undefined;
    label.textContent = draft === 'failed' ? 'Not saved' : 'Draft only in this browser';
    label.title = 'Your drafts, and a backup of them';
    if (draft === 'kept' && (await isPersistent()) && session.now.draft === 'kept')
      label.textContent = 'Draft saved';
  });
  return label;
}

/** @param {string} name */
function tab(name) {
  const current = name === session.now.tab;
  const opener = button(name, () => session.set({ tab: name }), 'bare');
  opener.ariaCurrent = current ? 'true' : null;
  const remove = () => {
    editFiles([[name, undefined]]);
    if (scene.now.settings.model === name) setSetting('model', undefined);
    notify(`Removed ${name}. Undo brings it back.`);
  };
  /** @param {string} to */
  const rename = (to) => {
    if (to !== name) renameFile(name, to);
    if (scene.now.settings.model === name) setSetting('model', to);
    session.set({ tab: to });
  };
  return element(
    'span',
    { className: 'tab' },
    opener,
    current &&
      iconButton(`Rename ${name}`, PENCIL, () =>
        askName('Rename the file', name, rename, (to) => objection(to, name)),
      ),
    current && name !== project.now.main && iconButton(`Remove ${name}`, CROSS, remove),
  );
}

/**
 * @param {string} name
 * @param {string} [own] The file's present name.
 */
function objection(name, own) {
  const others = [...project.now.files.keys()].filter((other) => other !== own);
  return others.some((other) => plainName(other) === plainName(name))
    ? 'The scene has a file of this name.'
    : '';
}

function showAdd() {
  /** @param {string} name */
  const create = (name) => {
    editFiles([[name, '']]);
    session.set({ tab: name });
  };
  const form = nameForm(
    { label: 'A new text file', verb: 'Create', placeholder: 'parts.inc' },
    create,
    objection,
  );
  const choose = button('Choose include files, images or fonts…', () => {
    dialog.close();
    chooseFiles(addFiles);
  });
  const shipped = site.catalogue.filter(({ id }) => id.startsWith('models/'));
  const models = element(
    'select',
    {},
    new Option('Start from…', ''),
    ...shipped.map(({ id, title }) => new Option(title, id)),
  );
  models.onchange = () => {
    dialog.close();
    addModel(models.value).catch(complain);
  };
  const dialog = showDialog(
    'Add a file',
    'narrow',
    form,
    choose,
    element('label', {}, 'A BRDF of your own, for every object', models),
  );
}

/** @param {string} id Of a shipped model, whose text is added under a name that is free. */
async function addModel(id) {
  const { main, files } = await fetchExample(id);
  let name = main;
  while (objection(name)) name = `my-${name}`;
  editFiles([[name, files.get(main)]]);
  setSetting('model', name);
  session.set({ tab: name });
}

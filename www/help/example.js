// A keyword's page in the reference: its help, and its example beside a picture that follows the text.

import { history, historyKeymap } from '@codemirror/commands';
import { EditorView, keymap } from '@codemirror/view';

import { button, element, fill, withCode } from '../dom.js';
import { basics } from '../editor/basics.js';
import { highlighting } from '../editor/highlighting.js';
import { livePicture } from '../panels/live-picture.js';
import { openProject } from '../project/address.js';
import { newProject } from '../project/layers.js';
import { session } from '../state.js';
import { inStudio } from './studio.js';

/** @import { Entry } from './entries.js' */

const [WIDTH, HEIGHT] = [880, 440];
const snug = EditorView.theme({ '.cm-scroller .cm-content': { paddingBottom: '10px' } });

/**
 * @param {Entry} entry
 * @param {AbortSignal} signal Says that the page is no longer shown.
 */
export function keywordPage({ word, topic, help, example }, signal) {
  return [
    element('p', { className: 'topic' }, topic),
    element('h3', {}, element('code', {}, word)),
    element('p', {}, ...withCode(help)),
    ...(example ? liveExample(word, example, signal) : []),
  ];
}

/**
 * @param {string} word
 * @param {string} example
 * @param {AbortSignal} signal
 */
function liveExample(word, example, signal) {
  const canvas = element('canvas', {
    width: WIDTH,
    height: HEIGHT,
    role: 'img',
    ariaLabel: 'The example’s picture',
  });
  const figure = element('figure', { className: 'example', ariaBusy: 'true' }, canvas);
  const said = element('div', { role: 'status' });
  const picture = livePicture(canvas, {
    read({ messages, printed }) {
      const lines = messages.map(({ severity, message }) =>
        element('div', { className: `message ${severity}` }, element('p', {}, ...withCode(message))),
      );
      fill(said, ...lines, printed !== '' && element('pre', {}, printed));
    },
    progress: ({ finished }) => (figure.ariaBusy = String(!finished)),
  });
  let text = example;
  const render = () => picture.render(inStudio(text), { size: `${WIDTH}x${HEIGHT}` });
  render();

  const host = element('div', { className: 'text' });
  figure.append(host);
  // As the main editor is, for the page's policy on styles.
  const root = host.attachShadow({ mode: 'open' });
  const typing = EditorView.updateListener.of(({ docChanged, state }) => {
    if (!docChanged) return;
    text = state.doc.toString();
    render();
  });
  /** @type {EditorView | undefined} */
  let editor;
  session
    .until(['abilities'], (now) => now.abilities)
    .then(({ abilities }) => {
      if (signal.aborted || !abilities) return;
      const label = EditorView.contentAttributes.of({
        'aria-label': `The example of ${word}`,
        tabindex: '0',
      });
      const undoing = [history(), keymap.of(historyKeymap)];
      const extensions = [basics, highlighting(abilities)('example.pov'), undoing, label, typing, snug];
      editor = new EditorView({ root, parent: root, doc: example, extensions });
      // Escape closes the dialog, so Tab itself must leave the text.
      editor.setTabFocusMode(true);
    });
  signal.addEventListener('abort', () => {
    picture.close();
    editor?.destroy();
  });

  const open = () => {
    const main = `${word.replace('#', '')}.pov`;
    figure.closest('dialog')?.close();
    openProject({ project: newProject({ main, files: new Map([[main, inStudio(text)]]) }) });
  };
  const hint = element('small', {}, 'Change the text, and the picture follows.');
  return [figure, said, element('p', { className: 'actions' }, hint, button('Open the whole scene', open))];
}

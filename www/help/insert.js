// The Insert menu: shapes, materials, lights and cameras, each with its picture.

import { snippet } from '@codemirror/autocomplete';

import { element, showDialog } from '../dom.js';
import { editor } from '../panels/editor.js';
import { livePicture } from '../panels/live-picture.js';
import { session } from '../state.js';
import { blocksAround } from './blocks.js';
import { snippetOf } from './entries.js';
import { entries } from './keywords.js';
import { inStudio } from './studio.js';

/** @import { Block } from './blocks.js' */

const [WIDTH, HEIGHT] = [260, 130];
/** The examples of these are a ball, and what is inside its braces suits any object. */
const SURFACES = ['Materials', 'Patterns'];

const items = entries
  .filter(({ title }) => title)
  .map((entry) => ({ entry, canvas: element('canvas', { width: WIDTH, height: HEIGHT }), isDrawn: false }));

export function show() {
  const object = objectAtCursor();
  const groups = [...new Set(items.map(({ entry }) => entry.topic))].map((topic) => {
    const buttons = items
      .filter(({ entry }) => entry.topic === topic)
      .map(({ entry, canvas }) => {
        const onclick = () => {
          dialog.close();
          if (object && SURFACES.includes(topic)) dress(object, entry.example);
          else append(entry.example);
          editor.focus();
        };
        const title = entry.help.replaceAll('`', '');
        return element('button', { type: 'button', className: 'bare', title, onclick }, canvas, entry.title);
      });
    const place = object
      ? `for the ${object.word} at the cursor`
      : 'on a new ball, or the object at the cursor';
    const heading = element('h3', {}, topic, ' ', SURFACES.includes(topic) && element('small', {}, place));
    return element('section', {}, heading, element('div', {}, ...buttons));
  });
  const dialog = showDialog('Insert', 'wide insert', ...groups);
  drawNext(dialog);
}

/** @param {HTMLDialogElement} dialog One picture is traced at a time, for as long as this is open. */
function drawNext(dialog) {
  const item = items.find(({ isDrawn }) => !isDrawn);
  dialog.ariaBusy = String(item !== undefined);
  if (!item || !dialog.open) return;
  const goOn = () => {
    item.isDrawn = true;
    picture.close();
    drawNext(dialog);
  };
  const picture = livePicture(item.canvas, {
    read: (outcome) => outcome.picture ?? goOn(),
    progress: ({ finished }) => finished && goOn(),
  });
  picture.render(inStudio(item.entry.example), { size: `${WIDTH}x${HEIGHT}` });
}

function objectAtCursor() {
  const { doc, selection } = editor.state;
  const shapes = session.now.abilities?.keywords.filter(
    ({ word, kind }) => kind === 'object' && word !== 'light_source',
  );
  return blocksAround(doc.toString(), selection.main.head).find((block) =>
    shapes?.some(({ word }) => word === block.word),
  );
}

/** @param {string} example A later camera takes the place of an earlier one, so new text goes at the end. */
function append(example) {
  const { doc } = editor.state;
  const from = doc.toString().trimEnd().length;
  const gap = from > 0 ? '\n\n' : '';
  editor.dispatch({ changes: { from, to: doc.length, insert: `${gap}\n` } });
  snippet(snippetOf(example))(editor, null, from + gap.length, from + gap.length);
}

/**
 * Gives an object the blocks of the example's ball, in place of its own of those kinds.
 * @param {Block} object
 * @param {string} example
 */
function dress(object, example) {
  const { doc } = editor.state;
  const text = doc.toString();
  const given = blocksAround(example, 0)[0].inner;
  const spaceBefore = (/** @type {number} */ place) => text.slice(0, place).trimEnd().length;
  const replaced = object.inner.filter((own) => given.some(({ word }) => word === own.word));
  const indent = /^ */.exec(doc.lineAt(object.from).text)?.[0] ?? '';
  /** @param {Block} block The space before it goes too, unless that could join what follows it to a comment. */
  const removal = ({ from, to }) => {
    const staysApart = spaceBefore(from) < doc.lineAt(from).from && to < doc.lineAt(to).to;
    return { from: staysApart ? from : spaceBefore(from), to };
  };
  const changes = editor.state.changes([
    ...replaced.map(removal),
    { from: spaceBefore(object.to - 1), to: object.to - 1, insert: `\n${indent}  \n${indent}` },
  ]);
  editor.dispatch({ changes });
  // A snippet's lines take the indent of the line that it begins on.
  const place = editor.state.doc.lineAt(changes.mapPos(object.to) - 1).from - 1;
  const lines = given.map(({ from, to }) => example.slice(from, to).replaceAll('\n  ', '\n'));
  snippet(snippetOf(lines.join('\n')))(editor, null, place, place);
}

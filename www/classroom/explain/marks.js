// Marks, in the editor, the lines of the object that the selected ray hit.

import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

import { addEditorExtension, editor, rangeOf } from '../../panels/editor.js';
import { session } from '../../state.js';

/** @import { StateEffectType } from '@codemirror/state' */
/** @import { DecorationSet } from '@codemirror/view' */
/** @import { Place } from '../../engine/protocol.js' */

/** A mesh may have a million. */
const MOST_LINES = 200;

/** @type {StateEffectType<DecorationSet>} */
const replace = StateEffect.define();
const marked = Decoration.line({ class: 'cm-probed' });
const marks = StateField.define({
  create: () => Decoration.none,
  update: (before, { effects, changes }) =>
    effects.find((effect) => effect.is(replace))?.value ?? before.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});
addEditorExtension([
  marks,
  EditorView.theme({
    '.cm-line.cm-probed': { background: 'var(--wash)', boxShadow: 'inset 3px 0 var(--accent)' },
  }),
]);

let shownLine = 0;

/** @param {Place | undefined} place */
export function markSource(place) {
  if (place?.file !== session.now.tab) {
    shownLine = 0;
    return editor.dispatch({ effects: replace.of(Decoration.none) });
  }
  const { doc } = editor.state;
  const { from, to } = rangeOf(doc, place);
  const first = doc.lineAt(from).number;
  const length = Math.min(doc.lineAt(to).number - first + 1, MOST_LINES);
  const lines = Array.from({ length }, (_, index) => marked.range(doc.line(first + index).from));
  // The text must not move under someone who is typing.
  const scrolls = first !== shownLine && !editor.hasFocus;
  shownLine = first;
  editor.dispatch({ effects: replace.of(Decoration.set(lines)) });
  // The editor's own way to scroll would also move the stack, and a course page around it.
  const { scrollDOM } = editor;
  if (scrolls) scrollDOM.scrollTop = editor.lineBlockAt(from).top - scrollDOM.clientHeight / 3;
}

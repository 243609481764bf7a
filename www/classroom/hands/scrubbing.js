// Drags any number in the editor: by the handle that a click on it brings up, with Alt held, or by Alt and the
// up and down keys.

import { Prec, StateField } from '@codemirror/state';
import { EditorView, keymap, showTooltip } from '@codemirror/view';

import { element } from '../../dom.js';
import { follow } from '../pointer.js';

/** @import { EditorState } from '@codemirror/state' */
/** @import { Tooltip } from '@codemirror/view' */

const PIXELS_PER_STEP = 6;
/** A minus belongs to the number unless it subtracts from something. */
const LITERAL = /(?:(?<![\w)>.]\s?)-|(?<=[a-z] )-)?(?<![\w.])(?:\d+\.?\d*|\.\d+)(?![\w.])/g;

/**
 * @param {EditorState} state
 * @param {number} at
 */
function numberAt(state, at) {
  const start = Math.max(state.doc.lineAt(at).from, at - 60);
  for (const { 0: text, index } of state
    .sliceDoc(start, Math.min(state.doc.lineAt(at).to, at + 60))
    .matchAll(LITERAL)) {
    const from = start + index;
    if (from <= at && at <= from + text.length) return { from, text };
  }
  return undefined;
}

/**
 * Steps are in the number's last place, so `1.50` moves more finely than `1.5`.
 * @param {EditorView} view
 * @param {number} at
 * @returns {((steps: number) => void) | undefined}
 */
function stepper(view, at) {
  const found = numberAt(view.state, at);
  if (!found) return undefined;
  const { from, text } = found;
  const decimals = Math.min(text.split('.')[1]?.length ?? 0, 12);
  let shown = text;
  return (steps) => {
    const insert = ((Math.round(Number(text) * 10 ** decimals) + steps) / 10 ** decimals).toFixed(decimals);
    if (insert === shown || view.state.sliceDoc(from, from + shown.length) !== shown) return;
    view.dispatch({
      changes: { from, to: from + shown.length, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.type.scrub',
    });
    shown = insert;
  };
}

/**
 * @param {EditorView} view
 * @param {PointerEvent} event
 * @param {number} at
 */
function drag(view, event, at) {
  const step = stepper(view, at);
  if (!step) return false;
  event.preventDefault();
  follow(event, { move: (dx) => step(Math.round(dx / PIXELS_PER_STEP)), changesScene: true });
  return true;
}

/** @param {EditorView} view */
function handle(view) {
  const dom = element('div', { className: 'cm-scrub', ariaHidden: 'true' }, '‹ drag ›');
  dom.onpointerdown = (event) => drag(view, event, view.state.selection.main.head);
  return { dom };
}

const handleField = StateField.define({
  create: () => /** @type {Tooltip | null} */ (null),
  update(shown, change) {
    if (change.isUserEvent('input.type.scrub') || !(change.selection || change.docChanged)) return shown;
    const { head, empty } = change.state.selection.main;
    const found = change.isUserEvent('select.pointer') && empty && numberAt(change.state, head);
    return found ? { pos: found.from, above: true, create: handle } : null;
  },
  provide: (field) => showTooltip.from(field),
});

/** @type {(steps: number) => (view: EditorView) => boolean} */
const byKey = (steps) => (view) => {
  const step = stepper(view, view.state.selection.main.head);
  step?.(steps);
  return step !== undefined;
};

export const scrubbing = [
  handleField,
  Prec.high(
    keymap.of([
      { key: 'Alt-ArrowUp', run: byKey(1) },
      { key: 'Alt-ArrowDown', run: byKey(-1) },
    ]),
  ),
  EditorView.domEventHandlers({
    pointerdown: (event, view) => event.altKey && drag(view, event, view.posAtCoords(event, false)),
  }),
  EditorView.theme({
    '.cm-tooltip.cm-scrub': {
      padding: '4px 10px',
      color: 'var(--accent)',
      cursor: 'ew-resize',
      touchAction: 'none',
      userSelect: 'none',
    },
    '&:not(.cm-focused) .cm-scrub': { display: 'none' },
  }),
];

// Which edits in the editor are undone together.

/** @import { Transaction } from '@codemirror/state' */

/** @type {{ kind: string, cursor: number } | undefined} The characters that are being typed, or deleted, in a row. */
let run;

/**
 * A run ends at a new line, when the cursor is moved, and when typing turns to deleting.
 * @param {readonly Transaction[]} transactions Those of one change of the text.
 * @returns {unknown} The run, or undefined for any other edit, which belongs to the press that made it.
 */
export function gestureOf(transactions) {
  const [first] = transactions;
  const { startState, state } = first;
  const kind = ['input.type', 'delete.backward', 'delete.forward'].find((each) => first.isUserEvent(each));
  if (!kind || first.isUserEvent('input.type.scrub') || state.doc.lines > startState.doc.lines)
    return (run = undefined);
  const { empty, head } = startState.selection.main;
  if (run?.kind !== kind || !empty || run.cursor !== head) run = { kind, cursor: 0 };
  run.cursor = (transactions.at(-1) ?? first).state.selection.main.head;
  return run;
}

// The editor holds the author's text. Where a lesson's step or a control has put another value in force, the written
// one is struck out and that one follows it.

import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';

import { replacements } from '../classroom/hands/literals.js';
import { element } from '../dom.js';

/** @import { StateEffectType } from '@codemirror/state' */
/** @import { DecorationSet } from '@codemirror/view' */

class Value extends WidgetType {
  /** @param {string} literal */
  constructor(literal) {
    super();
    this.literal = literal;
  }

  toDOM() {
    const title = 'The value in this step of the lesson. The text keeps the one that is struck out.';
    return element('ins', { className: 'cm-in-force', title }, this.literal);
  }
}

/** @type {StateEffectType<DecorationSet>} */
const replace = StateEffect.define();
const struck = Decoration.mark({ tagName: 'del' });

export const overlays = [
  StateField.define({
    create: () => Decoration.none,
    update: (before, { effects, changes }) =>
      effects.find((effect) => effect.is(replace))?.value ?? before.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  }),
  EditorView.theme({
    '.cm-in-force': {
      marginLeft: '0.5ch',
      padding: '0 0.5ch',
      borderRadius: '4px',
      background: 'var(--selection)',
      textDecoration: 'none',
    },
  }),
];

/**
 * @param {string} text What the editor holds.
 * @param {Readonly<Record<string, string>>} literals In force, by name.
 */
export function showOverlays(text, literals) {
  const ranges = replacements(text, literals).flatMap(({ from, to, insert }) => [
    struck.range(from, to),
    Decoration.widget({ widget: new Value(insert), side: 1 }).range(to),
  ]);
  return replace.of(Decoration.set(ranges, true));
}

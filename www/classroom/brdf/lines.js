// The value of each line of a shader at the probed pixel: in the editor, and in the Explain panel.

import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';

import { button, element, fill, withCode } from '../../dom.js';
import { addEditorExtension, editor, reveal } from '../../panels/editor.js';
import { session } from '../../state.js';
import { textOf } from '../desk.js';
import { choices } from '../widgets.js';

/** @import { StateEffectType } from '@codemirror/state' */
/** @import { DecorationSet } from '@codemirror/view' */
/** @import { Code, Focus } from '../explain/explanation.js' */

class Values extends WidgetType {
  /** @type {string} */
  text;

  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  toDOM() {
    return element('ins', { className: 'cm-values' }, this.text);
  }
}

/** @type {StateEffectType<DecorationSet>} */
const replace = StateEffect.define();
const faulty = Decoration.line({ class: 'cm-faulty' });
const field = StateField.define({
  create: () => Decoration.none,
  update: (before, { effects, changes }) =>
    effects.find((effect) => effect.is(replace))?.value ?? before.map(changes),
  provide: (own) => EditorView.decorations.from(own),
});
const theme = EditorView.theme({
  '.cm-values': {
    display: 'inline-block',
    marginLeft: '1.5ch',
    padding: '0 0.6ch',
    borderRadius: '4px',
    background: 'var(--selection)',
    fontSize: '0.92em',
    textDecoration: 'none',
  },
  '.cm-faulty': { boxShadow: 'inset 3px 0 var(--error)' },
  '.cm-faulty .cm-values': { background: 'var(--error)', color: 'var(--paper)' },
});

/** @param {Code | undefined} code */
function annotate(code) {
  const { doc } = editor.state;
  const lines = code?.file === session.now.tab ? code.lines.filter(({ line }) => line <= doc.lines) : [];
  const ranges = lines.flatMap(({ line, values }) => [
    ...(line === code?.fault?.place?.line ? [faulty.range(doc.line(line).from)] : []),
    Decoration.widget({ widget: new Values(values.join('; ')), side: 1 }).range(doc.line(line).to),
  ]);
  editor.dispatch({ effects: replace.of(Decoration.set(ranges, true)) });
}

/** A part of the Explain panel, which is empty unless the selected ray hits a user's BRDF. */
export function codePart() {
  const section = element('div', { className: 'titled code' });
  /** @type {Code | undefined} */
  let shown;
  /** @type {string | undefined} The light that the user has chosen. */
  let wanted;
  addEditorExtension([field, theme]);
  // The editor takes up a new tab in a microtask.
  session.watch(['tab'], () => setTimeout(() => annotate(shown)));

  /** @param {Focus | undefined} focus */
  const show = (focus) => {
    const all = focus?.ray?.layers.find((layer) => layer.code)?.code ?? [];
    const before = shown;
    shown = all.find(({ light }) => String(light) === wanted) ?? all.find(({ fault }) => fault) ?? all[0];
    if (shown || before) annotate(shown);
    section.hidden = !shown;
    if (!shown) return fill(section);
    const lights = choices(
      'The light that L points to',
      all.map(({ light }) => [String(light), `Light ${light}`]),
      (light) => {
        wanted = light;
        show(focus);
      },
    );
    lights.show(String(shown.light));
    const unlit = 'No light source is in front of this point, so L is the mirror direction.';
    fill(
      section,
      element('h3', {}, `Line by line: ${shown.file}`),
      all.length > 1 && lights.row,
      shown.light === null && element('p', { className: 'note' }, unlit),
      ...listing(shown),
    );
  };
  return { section, show };
}

/** @param {Code} code */
function listing({ file, lines, fault }) {
  const text = textOf(file).split('\n');
  const row = (/** @type {Code['lines'][number]} */ { line, values }) =>
    element(
      'li',
      { value: line, className: line === fault?.place?.line ? 'faulty' : '' },
      element('code', {}, text[line - 1]?.trim() ?? ''),
      ...values.map((value) => element('samp', {}, value)),
    );
  const place = fault?.place;
  const warning = (/** @type {NonNullable<Code['fault']>} */ { message, hints }) =>
    element(
      'div',
      { className: 'message warning' },
      element(
        'p',
        {},
        place ? button(`Line ${place.line}`, () => reveal(place), 'link') : '',
        ': ',
        ...withCode([message, ...hints].join('; ')),
      ),
    );
  return [fault ? warning(fault) : undefined, element('ol', {}, ...lines.map(row))];
}

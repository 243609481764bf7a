// Completion and help for the language's words and the scene's declared names.

import { autocompletion, snippet } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { EditorView, hoverTooltip, keymap } from '@codemirror/view';

import { button, element, withCode } from '../../dom.js';
import { completeGlsl, helpForGlsl } from '../../editor/glsl.js';
import { snippetOf } from '../../help/entries.js';
import { entryOf } from '../../help/keywords.js';
import { addEditorExtension } from '../../panels/editor.js';
import { showHelp } from '../../panels/help.js';
import { isBrdf } from '../../project/content.js';
import { session } from '../../state.js';
import { scrubbing } from './scrubbing.js';

/** @import { Completion, CompletionContext } from '@codemirror/autocomplete' */
/** @import { EditorState } from '@codemirror/state' */

const theme = EditorView.theme({
  '.cm-help, .cm-tooltip.cm-completionInfo': {
    padding: '6px 10px',
    font: '0.8125rem/1.45 system-ui, sans-serif',
  },
  '.cm-help code, .cm-completionInfo code': { font: '0.95em var(--mono)' },
  '.cm-help button': {
    marginLeft: '0.5em',
    padding: 0,
    border: 0,
    background: 'none',
    color: 'var(--accent)',
    font: 'inherit',
    textDecoration: 'underline',
    cursor: 'pointer',
  },
  '.cm-snippetField': { background: 'var(--wash)', boxShadow: '0 1px var(--accent)' },
  '.cm-tooltip.cm-tooltip-autocomplete': { overflow: 'visible' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '2px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
});

export function start() {
  addEditorExtension([
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip(help),
    keymap.of([{ key: 'F1', run: lookUp }]),
    scrubbing,
    theme,
  ]);
}

/** @type {(state: EditorState, at: number) => boolean} */
const isProse = (state, at) => /comment|string/.test(syntaxTree(state).resolveInner(at, -1).name);

/** @param {CompletionContext} context */
function complete(context) {
  if (isBrdf(session.now.tab))
    return isProse(context.state, context.pos)
      ? null
      : completeGlsl(session.now.abilities?.glsl ?? [], context);
  const typed = context.matchBefore(/#?\w*/);
  const isBegun = typed && /^(#|[a-z_]\w)/i.test(typed.text);
  if (!typed || !(isBegun || context.explicit) || isProse(context.state, context.pos)) return null;
  const { abilities, declared } = session.now;
  const keywords = (abilities?.keywords ?? []).filter(
    ({ word }) => word.startsWith('#') === typed.text.startsWith('#'),
  );
  const names = typed.text.startsWith('#') ? [] : declared;
  const rest = context.state.sliceDoc(context.pos, context.state.doc.lineAt(context.pos).to);
  const isOpenEnded = !/^\s*[-{(<"\d]|^\w/.test(rest);
  const options = [
    ...names.map(({ name, kind }) => ({ label: name, detail: kind })),
    ...keywords.map(({ word }) => completionOf(word, isOpenEnded)),
  ];
  // Enter after a finished word must begin a new line.
  if (!context.explicit && options.some(({ label }) => label === typed.text)) return null;
  return { from: typed.from, options };
}

/**
 * @param {string} word
 * @param {boolean} isOpenEnded No values follow the cursor, so the word brings its whole form.
 * @returns {Completion}
 */
function completionOf(word, isOpenEnded) {
  const entry = entryOf(word);
  if (!entry) return { label: word };
  return {
    label: word,
    info: () => element('div', {}, ...withCode(entry.help)),
    // The words that have help are the common ones.
    boost: 10,
    apply: isOpenEnded ? snippet(snippetOf(entry.form.replace(entry.word, word))) : word,
  };
}

/**
 * @param {EditorState} state
 * @param {number} at
 */
function wordAt(state, at) {
  const range = state.wordAt(at);
  if (!range || isProse(state, range.to)) return undefined;
  const from = range.from - Number(state.sliceDoc(range.from - 1, range.from) === '#');
  return { from, to: range.to, word: state.sliceDoc(from, range.to) };
}

/** @param {EditorView} view */
function lookUp({ state }) {
  const { word = '' } = wordAt(state, state.selection.main.head) ?? {};
  showHelp(isBrdf(session.now.tab) ? 'brdf.md' : entryOf(word)?.word);
  return true;
}

/**
 * @param {EditorView} view
 * @param {number} at
 */
function help({ state }, at) {
  const found = wordAt(state, at);
  const content = found ? helpFor(found.word) : [];
  if (!found || content.length === 0) return null;
  const create = () => ({ dom: element('div', { className: 'cm-help' }, ...content) });
  return { pos: found.from, end: found.to, above: true, create };
}

/** @param {string} word */
function helpFor(word) {
  if (isBrdf(session.now.tab)) {
    const text = helpForGlsl(session.now.abilities?.glsl ?? [], word);
    return text ? withCode(text) : [];
  }
  const [kind, entry] = [session.now.declared.find(({ name }) => name === word)?.kind, entryOf(word)];
  if (kind) return [`${word} is declared as ${kind}.`];
  return entry ? [...withCode(entry.help), button('Example', () => showHelp(entry.word))] : [];
}

// Completion and help for the language's words and the scene's declared names.

import { autocompletion } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { EditorView, hoverTooltip } from '@codemirror/view';

import { element, withCode } from '../../dom.js';
import { completeGlsl, helpForGlsl } from '../../editor/glsl.js';
import { addEditorExtension } from '../../panels/editor.js';
import { isBrdf } from '../../project/content.js';
import { session } from '../../state.js';
import { scrubbing } from './scrubbing.js';

/** @import { CompletionContext } from '@codemirror/autocomplete' */
/** @import { EditorState } from '@codemirror/state' */

const theme = EditorView.theme({
  '.cm-help, .cm-tooltip.cm-completionInfo': {
    padding: '6px 10px',
    font: '0.8125rem/1.45 system-ui, sans-serif',
  },
  '.cm-tooltip.cm-tooltip-autocomplete': { overflow: 'visible' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '2px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
});

export function start() {
  addEditorExtension([
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip(help),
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
  const options = [
    ...names.map(({ name, kind }) => ({ label: name, detail: kind })),
    // The words that have help are the common ones.
    ...keywords.map(({ word, help: info }) => ({ label: word, info, boost: info ? 10 : 0 })),
  ];
  // Enter after a finished word must begin a new line.
  if (!context.explicit && options.some(({ label }) => label === typed.text)) return null;
  return { from: typed.from, options };
}

/**
 * @param {EditorView} view
 * @param {number} at
 */
function help({ state }, at) {
  const range = state.wordAt(at);
  if (!range || isProse(state, range.to)) return null;
  const from = range.from - Number(state.sliceDoc(range.from - 1, range.from) === '#');
  const word = state.sliceDoc(from, range.to);
  const text = isBrdf(session.now.tab)
    ? helpForGlsl(session.now.abilities?.glsl ?? [], word)
    : helpForScenes(word);
  return text
    ? {
        pos: from,
        end: range.to,
        above: true,
        create: () => ({ dom: element('div', { className: 'cm-help' }, ...withCode(text)) }),
      }
    : null;
}

/** @param {string} word */
function helpForScenes(word) {
  const kind = session.now.declared.find(({ name }) => name === word)?.kind;
  return kind
    ? `${word} is declared as ${kind}.`
    : session.now.abilities?.keywords.find((each) => each.word === word)?.help;
}

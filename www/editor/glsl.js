// A `.brdf` file in the editor: its colours, its completion and its help. The words are the engine's.

import { StreamLanguage } from '@codemirror/language';
import { StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';

import { element } from '../dom.js';

/** @import { Completion, CompletionContext } from '@codemirror/autocomplete' */
/** @import { StringStream } from '@codemirror/language' */
/** @import { EditorState } from '@codemirror/state' */
/** @import { Abilities } from '../engine/protocol.js' */
/** @typedef {{ section: string, isComment: boolean, braces: number }} State */

const DECLARED = /\b(float|int|bool|color|void|[ib]?vec[234]|mat[234]|#define)\s+([a-z_]\w*)/gi;
const VALUES = /^::begin values\n[^]*?^::end values/m;

class Folded extends WidgetType {
  toDOM() {
    return element('i', { className: 'cm-folded' }, 'The target’s picture and values are kept here.');
  }
}

/** @param {EditorState} state */
function folds({ doc }) {
  const found = VALUES.exec(doc.toString());
  return Decoration.set(
    found
      ? Decoration.replace({ widget: new Folded() }).range(found.index, found.index + found[0].length)
      : [],
  );
}

/** An exercise's values are pages of base64. */
const folding = StateField.define({
  create: folds,
  update: (before, { docChanged, state }) => (docChanged ? folds(state) : before),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of((view) => view.state.field(field)),
  ],
});

/** @param {Abilities['glsl']} words */
export function glslLanguage(words) {
  // The inputs are variables, and have help only.
  const known = new Set(
    words.map(([word]) => word).filter((word) => !/^([A-Z]|uv|pigment|position)$/.test(word)),
  );
  const language = StreamLanguage.define({
    startState: () => ({ section: 'shader', isComment: false, braces: 0 }),
    token: (stream, state) => token(stream, state, known),
    indent: ({ braces }, rest, { unit }) => unit * Math.max(braces - Number(rest.startsWith('}')), 0),
    languageData: {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      indentOnInput: /^\s*\}$/,
    },
  });
  return [language, folding, EditorView.theme({ '.cm-folded': { color: 'var(--comment)' } })];
}

/**
 * @param {StringStream} stream
 * @param {State} state
 * @param {Set<string>} known
 */
function token(stream, state, known) {
  if (stream.sol() && stream.match(/^\s*(::.*|analytic\s*$)/)) {
    Object.assign(state, {
      section: /::\s*begin\s+(\w+)/.exec(stream.current())?.[1] ?? '',
      isComment: false,
      braces: 0,
    });
    return 'meta';
  }
  state.isComment ||= Boolean(stream.match('/*'));
  if (state.isComment) {
    state.isComment = !stream.match(/^.*?\*\//);
    if (state.isComment) stream.skipToEnd();
    return 'comment';
  }
  if (stream.eatSpace()) return null;
  const isList = state.section === 'parameters' || state.section === 'checks';
  if (stream.match(state.section === '' ? /^.+/ : isList ? /^(#|\/\/).*/ : /^\/\/.*/)) return 'comment';
  if (stream.match(/^#\s*\w*/)) return 'meta';
  if (stream.match(/^"[^"]*"?/)) return 'string';
  if (stream.match(/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?f?/i)) return 'number';
  if (stream.match(/^\w+/))
    return known.has(stream.current()) || (isList && stream.current() === 'color')
      ? 'keyword'
      : 'variableName';
  const mark = stream.next();
  state.braces += Number(mark === '{') - Number(mark === '}');
  return null;
}

/**
 * @param {Abilities['glsl']} words
 * @param {CompletionContext} context
 */
export function completeGlsl(words, context) {
  const typed = context.matchBefore(/[.\w]*/);
  if (!typed || !(/^[a-z_]\w+$/i.test(typed.text) || context.explicit)) return null;
  /** @type {Map<string, Completion>} */
  const options = new Map(
    words.map(([label, usage, help]) => [
      label,
      { label, detail: usage.slice(label.length), info: help.replaceAll('`', '') },
    ]),
  );
  for (const [, detail, label] of context.state.sliceDoc(0, typed.from).matchAll(DECLARED))
    options.set(label, { label, detail, boost: 10 });
  // Enter after a finished word must begin a new line.
  return options.has(typed.text) && !context.explicit
    ? null
    : { from: typed.from, options: [...options.values()] };
}

/** @type {(words: Abilities['glsl'], word: string) => string | undefined} */
export function helpForGlsl(words, word) {
  const [, usage, help] = words.find(([known]) => known === word) ?? [];
  return help && `\`${usage}\`: ${help}`;
}

// Colours a scene's text by the look of its tokens. Which words are keywords is the engine's knowledge.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';

import { START, after, modelWords } from './models.js';

/** @import { StringStream } from '@codemirror/language' */
/** @import { Place } from './models.js' */
/** @typedef {{ comments: number, place: Place }} State With how many comments are open. */

const style = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--comment)' },
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: tags.meta, color: 'var(--directive)' },
  { tag: tags.number, color: 'var(--number)' },
  { tag: tags.string, color: 'var(--string)' },
]);

/** @param {string[]} keywords */
export function highlighting(keywords) {
  const known = new Set(keywords);
  const language = StreamLanguage.define({
    startState: () => ({ comments: 0, place: START }),
    token: (stream, state) => token(stream, state, known),
    indent: ({ place }, rest, { unit }) => unit * Math.max(place.braces - Number(rest.startsWith('}')), 0),
    languageData: {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      indentOnInput: /^\s*\}$/,
    },
  });
  return [language, syntaxHighlighting(style)];
}

/**
 * @param {StringStream} stream
 * @param {State} state
 * @param {Set<string>} known
 */
function token(stream, state, known) {
  if (stream.match('/*')) state.comments++;
  if (state.comments > 0) {
    if (stream.match('*/')) state.comments--;
    else if (!stream.match(/^[^*/]+/)) stream.next();
    return 'comment';
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^"(\\.|[^"])*"?/)) return 'string';
  if (stream.match(/^#\s*\w*/)) return 'meta';
  if (stream.match(/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/i)) return 'number';
  const isWord = stream.match(/^\w+/);
  if (!isWord) stream.next();
  const [text, { place }] = [stream.current(), state];
  state.place = after(place, text);
  if (!isWord) return null;
  return known.has(text) || modelWords(place).has(text) ? 'keyword' : 'variableName';
}

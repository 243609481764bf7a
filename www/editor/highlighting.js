// Colours a scene's text by the look of its tokens. Which words are keywords is the engine's knowledge.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';

import { isBrdf } from '../project/content.js';
import { glslLanguage } from './glsl.js';

/** @import { Abilities } from '../engine/protocol.js' */
/** @import { StringStream } from '@codemirror/language' */
/** @typedef {{ comments: number, braces: number }} Depths How many of each are open. */

const style = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--comment)' },
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: tags.meta, color: 'var(--directive)' },
  { tag: tags.number, color: 'var(--number)' },
  { tag: tags.string, color: 'var(--string)' },
]);

/** @param {Abilities} abilities */
export function highlighting({ keywords, glsl }) {
  const known = new Set(keywords.map(({ word }) => word));
  const language = StreamLanguage.define({
    startState: () => ({ comments: 0, braces: 0 }),
    token: (stream, depths) => token(stream, depths, known),
    indent: (depths, after, { unit }) => unit * Math.max(depths.braces - Number(after.startsWith('}')), 0),
    languageData: {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      indentOnInput: /^\s*\}$/,
    },
  });
  const [ofShaders, colors] = [glslLanguage(glsl), syntaxHighlighting(style)];
  return (/** @type {string} */ file) => [isBrdf(file) ? ofShaders : language, colors];
}

/**
 * @param {StringStream} stream
 * @param {Depths} depths
 * @param {Set<string>} known
 */
function token(stream, depths, known) {
  if (stream.match('/*')) depths.comments++;
  if (depths.comments > 0) {
    if (stream.match('*/')) depths.comments--;
    else if (!stream.match(/^[^*/]+/)) stream.next();
    return 'comment';
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^"(\\.|[^"])*"?/)) return 'string';
  if (stream.match(/^#\s*\w*/)) return 'meta';
  if (stream.match(/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/i)) return 'number';
  if (stream.match(/^\w+/)) return known.has(stream.current()) ? 'keyword' : 'variableName';
  const mark = stream.next();
  depths.braces += Number(mark === '{') - Number(mark === '}');
  return null;
}

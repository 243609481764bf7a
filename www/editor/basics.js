// How the editor behaves and looks. Its colours are the page's.

import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import {
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';

/** @param {string} color CodeMirror's own underline is a `data:` image, which the page's policy forbids. */
const underlined = (color) => ({
  backgroundImage: 'none',
  textDecoration: `underline wavy var(${color})`,
  textUnderlineOffset: '3px',
});

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { padding: '10px 0 40px' },
  '.cm-gutters': { background: 'var(--paper)', color: 'var(--faint)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0 8px 0 14px', minWidth: '40px' },
  '.cm-activeLine': { background: 'transparent' },
  '&.cm-focused .cm-activeLine': { background: 'var(--wash)' },
  '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'var(--selection)',
  },
  '.cm-tooltip, .cm-panels': { background: 'var(--paper)', color: 'var(--ink)', borderColor: 'var(--line)' },
  '.cm-tooltip': { borderRadius: '6px', boxShadow: 'var(--shadow)', maxWidth: '32em', overflow: 'hidden' },
  '.cm-textfield, .cm-button': {
    background: 'var(--desk)',
    color: 'inherit',
    fontSize: '90%',
    borderRadius: '4px',
  },
  '.cm-panel.cm-search [name=close]': { color: 'inherit' },
  '.cm-lintRange-error': underlined('--error'),
  '.cm-lintRange-warning': underlined('--warning'),
  '.cm-lintRange-info': underlined('--accent'),
});

export const basics = [
  lineNumbers(),
  EditorView.lineWrapping,
  drawSelection(),
  highlightActiveLine(),
  highlightSpecialChars(),
  bracketMatching(),
  indentOnInput(),
  // A tooltip over the first line would cover the buttons above the editor.
  tooltips({
    tooltipSpace: ({ dom }) => {
      const top = Math.max(dom.getBoundingClientRect().top, 0);
      return { top, left: 0, right: innerWidth, bottom: innerHeight };
    },
  }),
  // Escape and then Tab leaves the editor.
  keymap.of([...defaultKeymap, ...searchKeymap, indentWithTab]),
  theme,
];

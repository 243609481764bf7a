// The editor. It shows the author's text of the current tab's file.

import { setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorSelection, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

import { byId, element } from '../dom.js';
import { basics } from '../editor/basics.js';
import { highlighting } from '../editor/highlighting.js';
import { overlays, showOverlays } from '../editor/overlays.js';
import { offer, preview } from '../editor/stand-ins.js';
import { gestureOf } from '../editor/typing.js';
import { project, scene, session } from '../state.js';
import { editFiles } from '../editing.js';

/** @import { Extension, Text } from '@codemirror/state' */
/** @import { Place } from '../engine/protocol.js' */

/** A longer text leaves the cores to its picture for a moment before it is shown, and its edits are gathered. */
const LONG_TEXT = 300_000;
const PICTURE_FIRST_MS = 1500;
const GATHER_MS = 250;
/** To load more than this into the editor holds the page up, so it waits to be asked. */
const HUGE_TEXT = 8_000_000;

const host = byId('editor', HTMLElement);
// In a shadow root CodeMirror's styles are constructed, not inline, so the page's policy can forbid the latter.
const root = host.attachShadow({ mode: 'open' });
export const editor = new EditorView({ root, parent: root });
const standIn = element('slot');

const added = new Compartment();
/** @type {(Extension | ((file: string) => Extension))[]} */
const extensions = [];
const extended = () =>
  added.reconfigure(extensions.map((each) => (typeof each === 'function' ? each(shown.name) : each)));
/** @type {Map<string, { state: EditorState, text: string }>} With the text that the project last had of each. */
const buffers = new Map();
let shown = { name: '', opened: 0 };
let gathering = 0;
/** @type {unknown} What the text that is not yet published was typed with. */
let gesture;
let syncing = false;

/** @param {(typeof extensions)[number]} extension For every file from now on, or chosen by the file's name. */
export function addEditorExtension(extension) {
  extensions.push(extension);
  editor.dispatch({ effects: extended() });
}

/**
 * A place as offsets in a text, which may have been edited since.
 * @param {Text} text
 * @param {Place} place
 */
export function rangeOf(text, place) {
  /** @type {(line: number, column: number) => number} */
  const offset = (line, column) => {
    const { from, to } = text.line(Math.min(line, text.lines));
    return Math.min(from + column - 1, to);
  };
  const from = offset(place.line, place.column);
  return { from, to: Math.max(from, offset(place.end_line, place.end_column)) };
}

/** @param {Place} place Is selected and scrolled to, in its file's tab. */
export function reveal(place) {
  session.set({ tab: place.file });
  sync();
  const { from, to } = rangeOf(editor.state.doc, place);
  editor.dispatch({
    selection: EditorSelection.range(from, to),
    effects: EditorView.scrollIntoView(from, { y: 'center' }),
  });
  editor.focus();
}

/** Puts all that has been typed into the project. */
export function flushTyping() {
  if (gathering) publish();
}

/** @param {() => void} act If it changes a text, the cursor goes to that change, in its file's tab. */
export function showChanges(act) {
  const before = project.now.files;
  act();
  const [name, text] = [...project.now.files].find(([each, content]) => content !== before.get(each)) ?? [];
  const earlier = name && before.get(name);
  if (!name || typeof text !== 'string' || typeof earlier !== 'string') return;
  session.set({ tab: name });
  sync();
  const { from, insert } = difference(earlier, text);
  if (buffers.has(name))
    editor.dispatch({ selection: { anchor: from + insert.length }, scrollIntoView: true });
}

export function mountEditor() {
  root.append(standIn);
  let waiting = 0;
  const show = () => {
    clearTimeout(waiting);
    waiting = 0;
    host.inert = false;
    sync();
  };
  const schedule = () => {
    const isLong = (project.now.files.get(session.now.tab)?.length ?? 0) > LONG_TEXT;
    if (!isLong || shown.opened === session.now.opened || session.now.phase === 'error') return show();
    host.inert = true;
    waiting ||= setTimeout(show, PICTURE_FIRST_MS);
  };
  session.watch(
    ['phase'],
    ({ phase }) => waiting && (phase === 'done' || phase === 'error') && setTimeout(show),
  );
  project.watch(['files'], () => queueMicrotask(schedule));
  scene.watch(['literals'], () => queueMicrotask(schedule));
  session.watch(['tab', 'opened'], () => queueMicrotask(schedule));
  session.watch(['messages'], underline);
  session.watch(['abilities'], ({ abilities }) => abilities && addEditorExtension(highlighting(abilities)));
  editor.contentDOM.addEventListener('blur', flushTyping);
  // Before those who save the project or replace it.
  for (const type of ['pagehide', 'hashchange', 'drop'])
    addEventListener(type, flushTyping, { capture: true });
  // A message that appears takes its room from the editor, which must not hide the line that is being typed.
  new ResizeObserver(
    () =>
      editor.hasFocus &&
      editor.dispatch({ effects: EditorView.scrollIntoView(editor.state.selection.main.head) }),
  ).observe(host);
}

/** Makes the editor show what the project holds. */
function sync(asked = false) {
  const { tab: name, opened } = session.now;
  const file = project.now.files.get(name);
  if (file === undefined) return;
  const waits =
    typeof file === 'string' &&
    file.length > HUGE_TEXT &&
    !(opened === shown.opened && buffers.has(name)) &&
    !asked;
  const content = waits ? undefined : file;
  if (asked || name !== shown.name || opened !== shown.opened) {
    flushTyping();
    if (opened !== shown.opened) buffers.clear();
    shown = { name, opened };
    if (typeof content === 'string') {
      const buffer = buffers.get(name) ?? { state: newState(name, content), text: content };
      buffers.set(name, buffer);
      editor.setState(buffer.state);
      editor.dispatch({
        effects: [extended(), EditorView.scrollIntoView(buffer.state.selection.main)],
      });
      underline();
    }
  }
  editor.dom.style.setProperty('display', typeof content === 'string' ? '' : 'none', 'important');
  if (typeof content === 'string') host.replaceChildren();
  else host.replaceChildren(content ? preview(name, content) : offer(name, file.length, () => sync(true)));
  const buffer = buffers.get(name);
  if (!buffer || typeof content !== 'string') return;
  if (buffer.text !== content) {
    buffer.text = content;
    syncing = true;
    editor.dispatch({ changes: difference(editor.state.doc.toString(), content) });
    syncing = false;
  }
  if (!gathering) editor.dispatch({ effects: showOverlays(content, scene.now.literals[name] ?? {}) });
}

/**
 * @param {string} name
 * @param {string} doc
 */
function newState(name, doc) {
  const listener = EditorView.updateListener.of(({ state, docChanged, transactions }) => {
    const buffer = buffers.get(name);
    if (buffer) buffer.state = state;
    if (!docChanged || syncing) return;
    gesture = gestureOf(transactions);
    if (state.doc.length <= LONG_TEXT) return publish();
    gathering ||= setTimeout(publish, GATHER_MS);
  });
  const label = EditorView.contentAttributes.of({ 'aria-label': `The text of ${name}`, tabindex: '0' });
  return EditorState.create({ doc, extensions: [basics, overlays, label, listener, added.of([])] });
}

function publish() {
  clearTimeout(gathering);
  gathering = 0;
  const buffer = buffers.get(shown.name);
  if (!buffer || shown.opened !== session.now.opened) return;
  buffer.text = buffer.state.doc.toString();
  editFiles([[shown.name, buffer.text]], gesture);
}

/**
 * The one replacement that turns one text into another, which keeps the cursor where it was.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

function underline() {
  const diagnostics = session.now.messages.flatMap(({ severity, message, hints, place, trace }) => {
    // A fault in a macro or include file is marked where this file calls on it.
    const here = [place, ...trace].find((each) => each?.file === shown.name);
    if (!here) return [];
    const kind = severity === 'note' ? /** @type {const} */ ('info') : severity;
    return { ...rangeOf(editor.state.doc, here), severity: kind, message: [message, ...hints].join('\n') };
  });
  editor.dispatch(setDiagnostics(editor.state, diagnostics));
}

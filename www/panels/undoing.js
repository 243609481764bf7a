// Undo and Redo: their buttons, their keys wherever the focus is, and where one gesture ends and the next begins.

import { byId, iconButton } from '../dom.js';
import { beginGesture } from '../editing.js';
import { history, redo, undo } from '../history.js';
import { flushTyping, showChanges } from './editor.js';

/** @param {() => void} travel */
function go(travel) {
  flushTyping();
  showChanges(travel);
}

export function mountUndoing() {
  const back = iconButton('Undo', 'M7 4L3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 010 8.5H8', () => go(undo));
  const forth = iconButton('Redo', 'M13 4l3.5 3.5L13 11M16 7.5H8A4.25 4.25 0 008 16h4', () => go(redo));
  byId('tools', HTMLElement).prepend(back, forth);
  history.watch(['past', 'future'], ({ past, future }) => {
    back.disabled = past.length === 0;
    forth.disabled = future.length === 0;
  });

  for (const type of ['pointerdown', 'drop']) addEventListener(type, beginGesture, { capture: true });
  addEventListener('keydown', ({ repeat }) => repeat || beginGesture(), { capture: true });

  /** @type {EventTarget | undefined} A field with typing that is not yet in the project. It has its own Undo. */
  let typingIn;
  addEventListener('input', (event) => {
    const [field] = event.composedPath();
    typingIn = event instanceof InputEvent && field instanceof HTMLInputElement ? field : undefined;
  });
  addEventListener('change', () => {
    typingIn = undefined;
    beginGesture();
  });

  addEventListener('keydown', (event) => {
    const isOurs = event.composedPath()[0] !== typingIn && !document.querySelector('dialog[open]');
    if (!isOurs || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a keyboard of another alphabet, the key's place says which letter is meant.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    if (letter !== 'Z' && !(letter === 'Y' && event.ctrlKey)) return;
    event.preventDefault();
    go(letter === 'Y' || event.shiftKey ? redo : undo);
  });
  // The browser's own menu, and a shake of a phone.
  byId('editor', HTMLElement).addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history') || event.composedPath()[0] === typingIn) return;
    event.preventDefault();
    go(event.inputType === 'historyUndo' ? undo : redo);
  });
}

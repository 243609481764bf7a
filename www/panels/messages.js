// What the engine and the page have to say, under the editor.

import { CROSS, button, byId, element, fill, iconButton, withCode } from '../dom.js';
import { addFiles, chooseFiles } from '../project/files.js';
import { project, session } from '../state.js';
import { reveal } from './editor.js';

/** @import { Message, Place } from '../engine/protocol.js' */
/** @import { Notice } from '../state.js' */

const KINDS = { error: 'Error', warning: 'Warning', note: 'Note' };
const MOST_CALLERS = 3;
const MOST_PRINTED = 20_000;

export function mountMessages() {
  const list = byId('messages', HTMLElement);
  let shown = '';
  session.watch(['messages', 'notice', 'printed'], ({ messages, notice, printed }) => {
    // A screen reader would say the same words again after every keystroke.
    const content = JSON.stringify([messages, notice, printed]);
    if (content === shown) return;
    shown = content;
    const errorsFirst = messages.toSorted(
      (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
    );
    fill(
      list,
      notice && noticeRow(notice),
      ...errorsFirst.map(messageRow),
      printed !== '' && printedRow(printed),
    );
    list.tabIndex = list.hasChildNodes() ? 0 : -1;
  });
}

/** @param {Notice} notice */
function noticeRow({ text, action }) {
  const body = element(
    'div',
    {},
    element('p', {}, text),
    action && button(action.label, action.run, 'small'),
  );
  const dismiss = iconButton('Dismiss', CROSS, () => session.set({ notice: undefined }));
  return element('div', { className: 'message notice' }, body, dismiss);
}

/** @param {Message} message */
function messageRow({ severity, message, hints, place, trace, missing_file: missing }) {
  const callers = trace.slice(0, MOST_CALLERS).flatMap((caller) => [' from ', placeLink(caller)]);
  const body = element(
    'div',
    {},
    element(
      'p',
      { className: 'where' },
      element('b', {}, KINDS[severity]),
      place && ' at ',
      place && placeLink(place),
      ...callers,
    ),
    element('p', {}, ...withCode(message)),
    ...hints.map((hint) => element('p', { className: 'hint' }, ...withCode(hint))),
    missing !== undefined && button(`Add ${missing}…`, () => chooseFiles(addFiles), 'small'),
  );
  return element('div', { className: `message ${severity}` }, body);
}

/** @param {Place} place */
function placeLink(place) {
  const { main, files } = project.now;
  const label = place.file === main ? `line ${place.line}` : `line ${place.line} of ${place.file}`;
  return files.has(place.file) ? button(label, () => reveal(place), 'link') : label;
}

/** @param {string} printed */
function printedRow(printed) {
  const heading = element('p', { className: 'where' }, element('b', {}, 'The scene printed'));
  const text = printed.length > MOST_PRINTED ? `…${printed.slice(-MOST_PRINTED)}` : printed;
  return element('div', { className: 'message note' }, element('div', {}, heading, element('pre', {}, text)));
}

// What the engine and the page have to say, under the editor.

import { CROSS, button, byId, element, fill, iconButton, withCode } from '../dom.js';
import { renameFile } from '../editing.js';
import { baseName, plainName } from '../project/content.js';
import { addFiles, chooseFiles } from '../project/opening.js';
import { saveWritten } from '../project/saving.js';
import { complain, project, session } from '../state.js';
import { reveal } from './editor.js';

/** @import { Message, Place } from '../engine/protocol.js' */
/** @import { Notice } from '../state.js' */

const KINDS = { error: 'Error', warning: 'Warning', note: 'Note' };
const MOST_CALLERS = 3;
const MOST_WRITTEN = 100;
const MOST_PRINTED = 20_000;

export function mountMessages() {
  const list = byId('messages', HTMLElement);
  let shown = '';
  session.watch(
    ['messages', 'notice', 'advice', 'printed', 'written'],
    ({ messages, notice, advice, printed, written }) => {
      // A screen reader would say the same words again after every keystroke.
      const content = JSON.stringify([messages, notice, advice, printed, written]);
      if (content === shown) return;
      shown = content;
      const errorsFirst = messages.toSorted(
        (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
      );
      fill(
        list,
        notice && noticeRow('notice', notice),
        ...errorsFirst.map(messageRow),
        advice && noticeRow('advice', advice),
        written.length > 0 && writtenRow(written),
        printed !== '' && printedRow(printed),
      );
      list.tabIndex = list.hasChildNodes() ? 0 : -1;
    },
  );
}

/**
 * @param {'notice' | 'advice'} kind
 * @param {Notice} notice
 */
function noticeRow(kind, { text, action }) {
  const body = element(
    'div',
    {},
    element('p', {}, ...withCode(text)),
    // The row outlives a notice that is replaced by one of the same words.
    action && button(action.label, () => session.now[kind]?.action?.run(), 'small'),
  );
  const dismiss = iconButton('Dismiss', CROSS, () => session.set({ [kind]: undefined }));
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
    ...(missing === undefined ? [] : remedies(missing)),
  );
  return element('div', { className: `message ${severity}` }, body);
}

/** @param {string} missing The scene may have the file already, in another folder. */
function remedies(missing) {
  const path = missing.replaceAll('\\', '/');
  const namesake = [...project.now.files.keys()].find(
    (name) => name !== project.now.main && plainName(baseName(name)) === plainName(baseName(path)),
  );
  const add = button(`Add ${missing}…`, () => chooseFiles((files) => addFiles(files, path)), 'small');
  return namesake ? [button(`Use ${namesake}`, () => renameFile(namesake, path), 'small'), ' ', add] : [add];
}

/** @param {string[]} names */
function writtenRow(names) {
  const heading = element('p', { className: 'where' }, element('b', {}, 'The scene wrote'));
  const buttons = names
    .slice(0, MOST_WRITTEN)
    .flatMap((name) => [button(`Save ${name}`, () => saveWritten(name).catch(complain), 'small'), ' ']);
  const rest =
    names.length > MOST_WRITTEN &&
    `and ${names.length - MOST_WRITTEN} more, which the command line program saves`;
  return element('div', { className: 'message note' }, element('div', {}, heading, ...buttons, rest));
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

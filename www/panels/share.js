// The Share dialog: a link, its QR code, and a frame for a course page.

import { solutionsIn } from '../classroom/brdf/sections.js';
import { button, element, showDialog, svg } from '../dom.js';
import { isByAddress, toFragment } from '../project/link.js';
import { saveZip } from '../project/saving.js';
import { complain, project } from '../state.js';

/** Chat and mail programs are known to cut longer links. */
const SAFE_LENGTH = 2000;
/** Browsers refuse longer ones. */
const MOST_LENGTH = 1_000_000;
/** What the largest QR code holds, at the lowest level of error correction. */
const MOST_QR_LENGTH = 2953;
/** A denser code cannot be scanned from the back of a room. */
const EASY_QR_LENGTH = 600;
const SHORTER =
  'For a short link, put the file on a web server and add #url=ITS_ADDRESS to the address of this page.';

const SOLVED =
  'This link holds the solution. For students, press “Make the students’ copy” under the picture first.';

const PANES = { editor: 'Editor', tools: 'Controls above the picture' };

export async function showShare() {
  const { url } = project.now;
  const link = new URL(`#${await toFragment(project.now)}`, location.href).href;
  const file = button('Save it as a file', () => saveZip().catch(complain));
  if (link.length > MOST_LENGTH) {
    showDialog('Share', 'narrow', element('p', {}, 'This scene is too large for a link.'), file);
    return;
  }
  const holds = isByAddress(project.now)
    ? `The link opens ${url} with your settings.`
    : 'The link holds the scene and its settings. Nothing is uploaded.';
  const warning = `This link has ${link.length.toLocaleString('en')} characters. Chat and mail may cut it short, so a file is safer.`;
  showDialog(
    'Share',
    'narrow',
    copyable('Link', element('input', { value: link, readOnly: true }), true),
    element('small', {}, holds),
    solutionsIn(project.now.files).length > 0 &&
      element('div', { className: 'message warning' }, element('p', {}, SOLVED)),
    link.length > SAFE_LENGTH &&
      element('div', { className: 'message warning' }, element('div', {}, element('p', {}, warning), file)),
    link.length <= MOST_QR_LENGTH && (await qrCode(link)),
    link.length > EASY_QR_LENGTH &&
      element(
        'small',
        {},
        link.length > MOST_QR_LENGTH
          ? 'The link is too long for a QR code. '
          : 'This code is dense, so let it fill the screen. ',
        SHORTER,
      ),
    embedding(link),
  );
}

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {boolean} primary
 */
function copyable(label, field, primary) {
  const copy = button('Copy', async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = 'Copied';
    } catch {
      copy.textContent = 'Press Ctrl+C';
    }
  });
  Object.assign(copy, { autofocus: primary, className: primary ? 'primary' : '', ariaLive: 'polite' });
  field.onfocus = () => field.select();
  return element('div', { className: 'row' }, element('label', { className: 'grow' }, label, field), copy);
}

/** @param {string} link */
async function qrCode(link) {
  const { data, size } = (await import('uqr')).encode(link, { border: 4, ecc: 'L' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  const code = svg(
    'svg',
    { viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': 'The link as a QR code' },
    svg('path', { d: squares.join('') }),
  );
  const onclick = () => enlarge.classList.toggle('projected');
  const enlarge = element(
    'button',
    { type: 'button', className: 'bare qr', onclick },
    code,
    element('small', {}, 'Click to fill the screen'),
  );
  return enlarge;
}

/** @param {string} link */
function embedding(link) {
  const snippet = element('textarea', { readOnly: true, rows: 3 });
  const boxes = Object.keys(PANES).map((value) =>
    element('input', { type: 'checkbox', checked: true, value }),
  );
  const write = () => {
    const panes = ['picture', ...boxes.filter((box) => box.checked).map((box) => box.value)];
    const src = link.replace('#', `#embed=${panes.join(',')}&`);
    const frame = element('iframe', {
      title: `${project.now.main} in Chalklight`,
      width: '100%',
      height: '520',
      loading: 'lazy',
      src,
    });
    snippet.value = frame.outerHTML;
  };
  write();
  const choices = Object.values(PANES).map((label, index) =>
    element('label', { className: 'check' }, boxes[index], label),
  );
  const summary = element('summary', {}, 'Put it in a course page');
  return element('details', { onchange: write }, summary, ...choices, copyable('HTML', snippet, false));
}

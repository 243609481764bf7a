// Instruments: each has a button above the picture, and opens in the panel.

import { CROSS, byId, element, icon, iconButton } from '../dom.js';
import { session } from '../state.js';
import { scrollDownTo } from './layout.js';

/**
 * @typedef {object} Panel
 * @property {string} id What `session.panel` is while it is open.
 * @property {string} title
 * @property {string} icon Strokes on a grid of 20 by 20.
 * @property {(body: HTMLElement) => unknown} build Fills the panel, when it is first opened.
 */

const aside = byId('panel', HTMLElement);

export function mountSide() {
  session.watch(['panel'], ({ panel }) => (aside.hidden = panel === undefined));
}

/** @param {string} id A panel that the user has asked for. It is opened and brought into sight. */
export function showPanel(id) {
  session.set({ panel: id });
  scrollDownTo(aside);
}

/**
 * @param {Panel} panel
 * @returns {HTMLButtonElement} Its button.
 */
export function addPanel({ id, title, icon: path, build }) {
  const onclick = () => {
    if (session.now.panel === id) return session.set({ panel: undefined });
    showPanel(id);
    section.focus({ preventScroll: true });
  };
  const label = element('span', { className: 'label' }, title);
  const opener = element('button', { type: 'button', className: 'bare', title, onclick }, icon(path), label);
  const close = () => {
    session.set({ panel: undefined });
    opener.focus();
  };
  const body = element('div', { className: 'body' });
  const heading = element(
    'div',
    { className: 'heading' },
    element('h2', {}, title),
    iconButton(`Close ${title}`, CROSS, close),
  );
  const section = element('section', { ariaLabel: title, tabIndex: -1 }, heading, body);
  section.onkeydown = (event) => void (event.key === 'Escape' && close());
  byId('tools', HTMLElement).append(opener);
  aside.append(section);

  let built = false;
  session.watch(['panel'], ({ panel }) => {
    section.hidden = panel !== id;
    opener.ariaExpanded = String(panel === id);
    if (panel !== id || built) return;
    built = true;
    build(body);
  });
  return opener;
}

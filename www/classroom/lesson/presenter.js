// Presenter mode: large type, nothing but the lesson, and the keys of a clicker.

import { advance, retreat } from './staging.js';

/** Shares of the largest type. */
const TYPE_SIZES = [1, 0.94, 0.88, 0.82, 0.76, 0.7];

const root = document.documentElement;

export const isPresenting = () => root.hasAttribute('data-presenting');

/** @param {HTMLElement} page A clicker cannot scroll, so it gets the largest type at which all of it is in sight. */
export function fitToScreen(page) {
  for (const size of isPresenting() ? TYPE_SIZES : []) {
    page.style.setProperty('--fit', String(size));
    if (page.scrollHeight <= page.clientHeight) return;
  }
}

/**
 * @param {() => void} onchange
 * @returns {(on: boolean) => void}
 */
export function presenter(onchange) {
  /** @param {boolean} on */
  const present = (on) => {
    if (on === isPresenting()) return;
    root.toggleAttribute('data-presenting', on);
    // A frame in a course page may not fill the screen, and presents where it is.
    if (on && document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
    if (!on && document.fullscreenElement) document.exitFullscreen();
    onchange();
  };
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || present(false));
  addEventListener('keydown', (event) => {
    if (!isPresenting() || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector('dialog[open]')) return;
    const takesArrows =
      event.target instanceof Element && event.target.matches('input, select, textarea, #editor');
    const key = takesArrows && event.key.startsWith('Arrow') ? '' : event.key;
    if (key === 'ArrowRight' || key === 'PageDown') advance();
    else if (key === 'ArrowLeft' || key === 'PageUp') retreat();
    else if (key === 'Escape') present(false);
    else return;
    event.preventDefault();
  });
  return present;
}

// A link that opens a scene, or the course, in this tab or, with Ctrl, in another.

import { element } from '../dom.js';
import { go } from '../project/address.js';

/**
 * @param {string} fragment
 * @param {import('../dom.js').Child[]} children
 */
export function sceneLink(fragment, ...children) {
  // Checkers of accessibility take a bare `#…` for a jump within the page.
  const anchor = element('a', { href: new URL(`#${fragment}`, location.href).href }, ...children);
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    anchor.closest('dialog')?.close();
    go(fragment);
  };
  return anchor;
}

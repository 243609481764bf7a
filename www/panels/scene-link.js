// A link in a dialog, which opens a scene in this tab or, with Ctrl, in another.

import { element } from '../dom.js';
import { go } from '../project/address.js';

/**
 * @param {string} fragment
 * @param {Node[]} children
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

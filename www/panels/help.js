// Opens the help, which is loaded when it is first asked for.

import { complain } from '../state.js';

/** @param {string} [topic] A keyword, or a page of the manual such as `page.md#saving`. */
export function showHelp(topic) {
  import('../help/dialog.js').then(({ show }) => show(topic)).catch(complain);
}

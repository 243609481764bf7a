// Files may be dropped anywhere on the page.

import { warmDecoder } from '../project/decoding.js';
import { openFiles } from '../project/opening.js';
import { complain } from '../state.js';

/** @param {DragEvent} event */
const carriesFiles = (event) => event.dataTransfer?.types.includes('Files');

export function mountDropping() {
  const { classList } = document.body;
  addEventListener('dragenter', (event) => carriesFiles(event) && warmDecoder());
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    classList.add('dropping');
  });
  addEventListener('dragleave', (event) => event.relatedTarget || classList.remove('dropping'));
  addEventListener('drop', () => classList.remove('dropping'), { capture: true });
  // Caught on the way down, or the editor would paste the file's text. An instrument's `.drop-zone` takes its own.
  addEventListener(
    'drop',
    (event) => {
      if (!carriesFiles(event) || (event.target instanceof Element && event.target.closest('.drop-zone')))
        return;
      event.preventDefault();
      event.stopPropagation();
      openFiles([...(event.dataTransfer?.files ?? [])]).catch(complain);
    },
    { capture: true },
  );
}

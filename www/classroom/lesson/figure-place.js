// Where a step's live figure stands: beside the picture if there is room, and else under the step's title.

import { byId, element, fill } from '../../dom.js';
import { isEqual } from '../../project/layers.js';
import { complain, scene, session } from '../../state.js';

/** @import { FigureCue } from './parse.js' */

const holder = element('figure', { id: 'figure' });
const wide = matchMedia('(width >= 62rem)');
/** @type {FigureCue | undefined} */
let shown;
let watching = new AbortController();

wide.onchange = placeFigure;
session.watch(['panel'], () => shown && placeFigure());

export function placeFigure() {
  const cue = scene.now.cues?.figure;
  if (!isEqual(cue, shown)) {
    watching.abort();
    const { signal } = (watching = new AbortController());
    shown = cue;
    fill(holder);
    if (cue)
      import('../figures/figure.js')
        .then(({ showFigure }) => signal.aborted || showFigure(holder, cue, signal))
        .catch(complain);
  }
  const stage = byId('stage', HTMLElement);
  if (!cue) holder.remove();
  else if (!wide.matches || session.now.panel) document.querySelector('#lesson h3')?.after(holder);
  else if (holder.nextSibling !== stage) stage.before(holder);
}

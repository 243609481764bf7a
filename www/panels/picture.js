// The picture's frame.

import { byId } from '../dom.js';
import { scene, session } from '../state.js';

export function mountPicture() {
  // The frame has the picture's shape, so overlays can be placed on it in percentages.
  const canvas = byId('picture', HTMLCanvasElement);
  const { style } = document.body;
  const shape = () => {
    style.setProperty('--aspect', String(canvas.width / canvas.height));
    // Pixels that are large enough to see are shown as the squares that they are.
    canvas.classList.toggle('enlarged', canvas.clientWidth >= 2 * canvas.width);
  };
  new ResizeObserver(shape).observe(canvas);
  new MutationObserver(shape).observe(canvas, { attributeFilter: ['width', 'height'] });

  session.watch(['progress'], ({ progress }) => progress && canvas.parentElement?.classList.add('painted'));
  // Another project's picture must not pass for this one's.
  session.watch(['phase', 'picture'], ({ phase, picture }) => {
    if (phase === 'error' && !picture) canvas.getContext('2d')?.clearRect(0, 0, canvas.width, canvas.height);
  });
  scene.watch(['main'], ({ main }) => {
    canvas.ariaLabel = `The picture of ${main}`;
    document.title = main ? `${main} · Chalklight` : 'Chalklight';
  });
}

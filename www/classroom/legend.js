// A key under the picture, for the views that are not what the scene's camera would see.

import { button, byId, element, fill } from '../dom.js';
import { setSetting } from '../editing.js';
import { scene } from '../state.js';

export function mountLegend() {
  const legend = element('p', { className: 'legend' });
  byId('below', HTMLElement).append(legend);
  scene.watch(['settings'], ({ settings: { view, clipped, viewpoint } }) => {
    const heat = ['1', '8', '64', '512', '4096'].map((count) => element('span', {}, count));
    fill(
      legend,
      view === 'tests' &&
        element('span', {}, 'Tests in each pixel', element('span', { className: 'heat' }, ...heat)),
      view === 'normals' && element('span', {}, 'Red, green and blue are the x, y and z of (N + 1) / 2'),
      view === 'depth' && element('span', {}, 'Nearer is lighter'),
      viewpoint !== undefined &&
        element(
          'span',
          {},
          'Seen from a viewpoint, not the scene’s camera. ',
          button('Go back', () => setSetting('viewpoint', undefined), 'link'),
        ),
      clipped === 'on' &&
        element('span', {}, element('i', { className: 'swatch clipped' }), 'Too bright to show'),
    );
    legend.hidden = !legend.firstChild;
  });
}

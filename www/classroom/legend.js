// A key under the picture, for the views whose colours are not light.

import { byId, element, fill } from '../dom.js';
import { project } from '../state.js';

export function mountLegend() {
  const legend = element('p', { className: 'legend' });
  byId('below', HTMLElement).append(legend);
  project.watch(['settings'], ({ settings: { view, clipped } }) => {
    const heat = ['1', '8', '64', '512', '4096'].map((count) => element('span', {}, count));
    fill(
      legend,
      view === 'tests' &&
        element('span', {}, 'Tests in each pixel', element('span', { className: 'heat' }, ...heat)),
      view === 'normals' && element('span', {}, 'Red, green and blue are the x, y and z of (N + 1) / 2'),
      view === 'depth' && element('span', {}, 'Nearer is lighter'),
      clipped === 'on' &&
        element('span', {}, element('i', { className: 'swatch clipped' }), 'Too bright to show'),
    );
    legend.hidden = !legend.firstChild;
  });
}

// A key under the picture, for the views that are not what the scene's camera would see.

import { button, byId, element, fill } from '../dom.js';
import { setSetting } from '../editing.js';
import { scene, session } from '../state.js';

export function mountLegend() {
  const legend = element('p', { className: 'legend' });
  byId('below', HTMLElement).append(legend);
  const draw = () => {
    const { view, clipped, viewpoint, 'show-error': error } = scene.now.settings;
    fill(
      legend,
      view === 'tests' && heatScale('Tests in each pixel', ['1', '8', '64', '512', '4096']),
      error === 'on' &&
        Boolean(session.now.picture?.samples) &&
        heatScale('Error of each pixel', ['0.1%', '1%', '10%', '100%']),
      view === 'weights' &&
        element('span', {}, 'Red light was found by sampling the BSDF, and green by sampling the lights'),
      view === 'uv' && element('span', {}, 'Red is u and green is v, each from 0 to 1'),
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
  };
  scene.watch(['settings'], draw);
  session.watch(['picture'], draw);
}

/** @type {(title: string, ticks: string[]) => HTMLElement} */
const heatScale = (title, ticks) =>
  element(
    'span',
    {},
    title,
    element('span', { className: 'heat' }, ...ticks.map((tick) => element('span', {}, tick))),
  );

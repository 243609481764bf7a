// The classroom's instruments. Each is loaded when it is first needed, and until then costs nothing.

import { byId } from '../dom.js';
import { addPanel } from '../panels/side.js';
import { isBrdf } from '../project/content.js';
import { complain, scene, session } from '../state.js';
import { mountGestures } from './gestures.js';
import { mountLegend } from './legend.js';
import { mountZoom } from './zoom.js';

export function mountClassroom() {
  addPanel({
    id: 'explain',
    title: 'Explain',
    icon: 'M10 5a5 5 0 100 10 5 5 0 000-10M10 2v5M10 13v5M2 10h5M13 10h5',
    build: (body) => import('./explain/panel.js').then(({ build }) => build(body), complain),
  });
  addPanel({
    id: 'compare',
    title: 'Compare',
    icon: 'M8 4.5H3v11h5M12 4.5h5v11h-5M10 2v16',
    build: (body) => import('./compare/panel.js').then(({ build }) => build(body), complain),
  });
  addPanel({
    id: 'adjust',
    title: 'Adjust',
    icon: 'M10 3.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13M10 10l3-3',
    build: (body) => import('./hands/panel.js').then(({ build }) => build(body), complain),
  });
  const checks = addPanel({
    id: 'checks',
    title: 'Checks',
    icon: 'M3.5 10.5l4.5 4.5 8.5-10',
    build: (body) => import('./brdf/checks.js').then(({ build }) => build(body), complain),
  });
  const startStrip = once(() => import('./brdf/strip.js').then(({ start }) => start()));
  scene.watch(['files'], ({ files }) => {
    checks.hidden = ![...files.keys()].some(isBrdf);
    if (!checks.hidden) startStrip();
    else if (session.now.panel === 'checks') session.set({ panel: undefined });
  });
  mountGestures();
  mountZoom();
  mountLegend();

  const startProbe = once(() => import('./explain/probe.js').then(({ start }) => start()));
  const startSideB = once(() => import('./compare/side-b.js').then(({ start }) => start()));
  const startLesson = once(() => import('./lesson/pane.js').then(({ start }) => start()));
  scene.watch(['extras'], ({ extras }) => {
    if (extras.probe) startProbe();
    if (extras.compare) startSideB();
  });
  scene.watch(['lesson'], ({ lesson }) => lesson && startLesson());
  session.watch(['opened'], () => {
    if (scene.now.extras.probe) session.set({ panel: 'explain' });
  });

  const startHelp = once(() => import('./hands/editing.js').then(({ start }) => start()));
  for (const type of ['focusin', 'pointerenter'])
    byId('editor', HTMLElement).addEventListener(type, startHelp);
}

/** @param {() => Promise<unknown>} load */
function once(load) {
  /** @type {Promise<unknown> | undefined} */
  let loading;
  return () => void (loading ??= load().catch(complain));
}

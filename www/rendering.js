// Keeps the main picture in step with the project, and the session in step with the picture.

import { byId } from './dom.js';
import { Engine } from './engine/engine.js';
import { painter } from './engine/paint.js';
import { Supplier } from './engine/supplier.js';
import { tabMemory } from './hosting.js';
import { project, session } from './state.js';

/** @import { Message } from './engine/protocol.js' */

/** The address being rendered. If it is still there after a reload, that render brought something down. */
const attempt = tabMemory('attempt');
let crashed = false;
/** @type {Message[]} */
let fromReading = [];
let scheduled = false;

export const engine = new Engine(new Supplier(), {
  ready(abilities) {
    // The settings panel is built from these, and should not be rebuilt under the user's hands.
    if (session.now.abilities?.shared !== abilities.shared) session.set({ abilities });
  },
  failed(reason, started) {
    crashed = started;
    if (started) attempt.set(location.hash);
    const text = started
      ? `The tracer ran out of memory or met a fault, and has been restarted. Your text is safe. (${reason})`
      : `The tracer could not start: ${reason}. It needs a browser from 2024 or later.`;
    session.set({
      phase: 'error',
      held: true,
      notice: { text, action: { label: 'Try again', run: render } },
    });
  },
});

/** The view behind `<canvas id="picture">`. */
export const mainView = engine.view({
  read({ picture, messages, printed, declared }) {
    fromReading = messages;
    session.set({ messages, printed, declared, ...(picture ? { picture } : { phase: 'error' }) });
  },
  tiles: painter(byId('picture', HTMLCanvasElement)),
  progress(progress, notes) {
    session.set({ progress });
    if (notes.length > 0) session.set({ messages: [...fromReading, ...notes] });
    if (progress.finished && !session.now.moving && !scheduled) session.set({ phase: 'done' });
  },
});

export function startRendering() {
  const suspect = attempt.get();
  session.watch(['threads'], ({ threads }) => engine.start(threads));
  session.watch(['phase'], ({ phase }) => {
    document.documentElement.dataset.state = phase;
    if (phase === 'loading' && session.now.opened > 0) mainView.stop();
    if (!crashed && session.now.opened > 0) attempt.set(phase === 'rendering' ? location.hash : null);
  });
  addEventListener('pagehide', () => crashed || attempt.set(null));

  // Changes that are made together are rendered together.
  const schedule = () => {
    if (scheduled || !project.now.main) return;
    scheduled = true;
    queueMicrotask(() => {
      scheduled = false;
      const untouched = session.now.opened === 1 && !session.now.held && session.now.phase === 'loading';
      if (untouched && suspect === location.hash) hold();
      else render();
    });
  };
  project.watch(['main', 'files', 'settings'], schedule);
  session.watch(['moving', 'opened'], schedule);
}

export function render() {
  const { held, notice, moving } = session.now;
  crashed = false;
  session.set({
    phase: 'rendering',
    held: false,
    progress: undefined,
    notice: held && notice?.action ? undefined : notice,
  });
  mainView.render(project.now, { quick: moving });
}

export function stop() {
  mainView.stop();
  const progress = { fraction: 0, rays: 0, threads: 0, seconds: 0, estimates: [], ...session.now.progress };
  session.set({ phase: 'done', held: true, progress: { ...progress, finished: true, stopped: true } });
}

function hold() {
  crashed = true;
  const text = 'The tracer failed on this scene last time, so it has not been started.';
  session.set({
    phase: 'error',
    held: true,
    notice: { text, action: { label: 'Render anyway', run: render } },
  });
}

// Keeps the main picture in step with the project, and the session in step with the picture.

import { byId } from './dom.js';
import { Engine } from './engine/engine.js';
import { painter } from './engine/paint.js';
import { Supplier } from './engine/supplier.js';
import { tabMemory } from './hosting.js';
import { scene, session } from './state.js';

/** @import { Message } from './engine/protocol.js' */

/** The address being rendered. If it is still there after a reload, that render brought something down. */
const attempt = tabMemory('attempt');
let crashed = false;
/** @type {Message[]} */
let fromReading = [];
let scheduled = false;
/** The user has pressed Stop, and the picture has not gone on since. */
let isStopped = false;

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
      notice: { text, action: { label: 'Try again', run: () => render() }, passing: true },
    });
  },
});

/** The view behind `<canvas id="picture">`. */
export const mainView = engine.view({
  read({ picture, messages, printed, written, declared, missed }) {
    fromReading = messages;
    session.set({ messages, printed, written, declared, ...(picture ? { picture } : { phase: 'error' }) });
    const unreachable = [...engine.supplier.unreachable]
      .filter((name) => missed.some((file) => file.name === name))
      .join(', ');
    const text = `The network gave no answer for ${unreachable}.`;
    if (unreachable)
      session.set({ notice: { text, action: { label: 'Try again', run: () => render() }, passing: true } });
  },
  tiles: painter(byId('picture', HTMLCanvasElement)),
  progress(progress, notes) {
    isStopped = progress.stopped === true;
    session.set({ progress, held: isStopped });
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
  addEventListener('online', () => engine.supplier.unreachable.size > 0 && render());

  // Changes that are made together are rendered together.
  let opened = 0;
  const schedule = () => {
    if (scheduled || !scene.now.main) return;
    scheduled = true;
    queueMicrotask(() => {
      scheduled = false;
      const isNew = opened !== (opened = session.now.opened);
      if (isNew && session.now.held) return;
      if (isNew && opened === 1 && suspect === location.hash) hold();
      else render(!isNew && isStopped);
    });
  };
  scene.watch(['main', 'files', 'settings'], schedule);
  session.watch(['moving', 'opened'], schedule);
}

/** @param {boolean} staysStopped If its samples still serve. */
export function render(staysStopped = false) {
  const { notice, moving } = session.now;
  [crashed, isStopped] = [false, staysStopped];
  engine.supplier.retry();
  session.set({
    phase: 'rendering',
    held: false,
    progress: undefined,
    notice: notice?.passing ? undefined : notice,
  });
  mainView.render(scene.now, { quick: moving, staysStopped });
}

export function stop() {
  isStopped = true;
  mainView.stop();
  const nothing = { fraction: 0, rays: 0, threads: 0, denoised: false, seconds: 0, estimates: [] };
  const progress = { ...nothing, ...session.now.progress };
  session.set({ phase: 'done', held: true, progress: { ...progress, finished: true, stopped: true } });
}

function hold() {
  crashed = true;
  const text = 'The tracer failed on this scene last time, so it has not been started.';
  session.set({
    phase: 'error',
    held: true,
    notice: { text, action: { label: 'Render anyway', run: () => render() }, passing: true },
  });
}

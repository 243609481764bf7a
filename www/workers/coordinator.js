// The worker that owns the engine. It reads scenes, has a pool trace them, and sends the page finished tiles.
// Between those it is free to answer questions.

import { Helpers } from './helpers.js';
import { applyChanges, instantiate } from './instance.js';
import { Threads } from './threads.js';

/** @import { Bindings, Engine, View } from './bindings.js' */
/** @import { RenderRequest, Reply, Request } from '../engine/protocol.js' */

const MOST_MEMORY_MIB = 4096;
/** The coarse picture goes out within a frame. After that, painting often would only slow the tracing. */
const FIRST_REPORT_MS = 16;
const REPORT_MS = 80;
/** Showing a canvas costs by its area, so a large one is reported less often. */
const PIXELS_PER_REPORT_MS = 8000;
const MOST_REPORT_MS = 400;
/** The longer a picture takes, the less each report adds to it. */
const PAUSE_GROWTH = 1.2;

/**
 * @param {Reply} reply
 * @param {Transferable[]} transfer
 */
const post = (reply, transfer = []) => postMessage(reply, transfer);

/** @param {unknown} reason */
const reportTrap = (reason) => post({ type: 'trap', reason: String(reason) });

class Coordinator {
  /** @type {Map<number, View>} */
  #views = new Map();
  /** @type {Map<number, { at: number, pause: number }>} The views being traced, and when each is next reported. */
  #due = new Map();
  #running = false;

  /**
   * @param {Bindings} bindings
   * @param {Threads | Helpers} pool
   */
  constructor(bindings, pool) {
    this.bindings = bindings;
    this.pool = pool;
    /** @type {Engine} */
    this.engine = new bindings.Engine();
  }

  /** @param {Exclude<Request, { type: 'start' }>} request */
  handle(request) {
    const view = this.#views.get(request.view) ?? new this.bindings.View();
    this.#views.set(request.view, view);
    if (request.type === 'render') return this.#render(request, view);
    if (request.type === 'ask') return post({ type: 'answer', id: request.id, ...answer(view, request) });
    if (request.type === 'light' || request.type === 'exr')
      return post({
        type: 'answer',
        id: request.id,
        answer: view[request.type](),
        refusal: 'There is no picture.',
      });
    if (request.type === 'written')
      return post({
        type: 'answer',
        id: request.id,
        answer: view.written(request.name),
        refusal: 'The scene has changed.',
      });
    view.stop();
    this.#due.delete(request.view);
    this.pool.leave(request.view, request.type === 'close');
    if (request.type === 'close') {
      this.#views.delete(request.view);
      view.free();
    }
  }

  /**
   * @param {RenderRequest} request
   * @param {View} view
   */
  #render(request, view) {
    const id = request.view;
    this.#due.delete(id);
    this.pool.announce(request);
    applyChanges(this.engine, request.changes);
    const outcome = view.prepare(this.engine, request.order, (address) =>
      post({ type: 'reading', view: id, counter: this.pool.counter(address) }),
    );
    const wanted = outcome.missed.filter(({ name }) => !request.sought.includes(name));
    if (wanted.length > 0) return post({ type: 'needs', view: id, wanted });
    post({ type: 'read', view: id, outcome });
    if (!outcome.picture) return;
    if (request.order.stays_stopped) {
      view.stop();
      const progress = { ...view.progress(), seconds: 0, finished: true, stopped: true };
      return post({ type: 'tiles', view: id, tiles: view.take_tiles(), progress, notes: [] });
    }
    this.pool.trace(id, view);
    const [width, height] = outcome.picture.traced;
    const pause = Math.min(Math.max((width * height) / PIXELS_PER_REPORT_MS, REPORT_MS), MOST_REPORT_MS);
    this.#due.set(id, {
      at: performance.now() + (request.order.shrink ? REPORT_MS : FIRST_REPORT_MS),
      pause,
    });
    if (!this.#running) this.#run();
  }

  async #run() {
    this.#running = true;
    while (this.#due.size > 0) {
      await this.pool.work();
      for (const [id, due] of this.#due) {
        const view = this.#views.get(id);
        if (view && (view.is_finished() || performance.now() >= due.at)) this.#report(id, view, due);
      }
    }
    this.#running = false;
  }

  /**
   * @param {number} id
   * @param {View} view
   * @param {{ at: number, pause: number }} due
   */
  #report(id, view, due) {
    // Asked first, so that no tile can land between the last tiles and the news that there are no more.
    const progress = { ...view.progress(), seconds: 0 };
    const tiles = view.take_tiles();
    const notes = progress.finished ? view.notes() : [];
    post({ type: 'tiles', view: id, tiles, progress, notes }, [tiles.pixels.buffer]);
    if (progress.finished) this.#due.delete(id);
    else if (tiles.rects.length === 0) due.at = performance.now() + FIRST_REPORT_MS;
    else {
      due.at = performance.now() + due.pause;
      due.pause = Math.min(due.pause * PAUSE_GROWTH, MOST_REPORT_MS);
    }
  }
}

/**
 * @param {View} view
 * @param {{ topic: string, question: string }} request
 */
function answer(view, { topic, question }) {
  try {
    return { answer: view.ask(topic, question) };
  } catch (refusal) {
    // The engine refuses with a string. Anything else is a trap.
    if (typeof refusal !== 'string') throw refusal;
    return { refusal };
  }
}

/** @param {{ shared: boolean, threads: number }} request */
async function start({ shared, threads }) {
  const { bindings, module, memory } = await instantiate(shared, MOST_MEMORY_MIB);
  const pool = shared
    ? await Threads.start(bindings, memory, threads, reportTrap)
    : new Helpers(module, threads - 1);
  const coordinator = new Coordinator(bindings, pool);
  onmessage = ({ data }) => coordinator.handle(data);
  // By itself, since Firefox drops a message with a module where a host's policy forbids wasm in the page.
  post({ type: 'compiled', module });
  post({ type: 'ready', abilities: { ...bindings.abilities(), shared } });
}

onmessage = ({ data }) => data.type === 'start' && start(data).catch(reportTrap);
addEventListener('unhandledrejection', ({ reason }) => reportTrap(reason));

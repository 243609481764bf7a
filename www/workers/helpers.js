// The pool without shared memory. Every helper reads the scene for itself, is handed tiles by message and
// sends back their samples. The coordinator traces too, in slices short enough to keep the helpers fed.

/** @import { View } from './bindings.js' */
/** @import { FileChange, RenderRequest } from '../engine/protocol.js' */
/** @import { HelperReply, HelperRequest } from './helper.js' */

/**
 * @typedef {object} Helper
 * @property {Worker} worker
 * @property {Map<number, number>} ready For each view, the order that it has read.
 * @property {{ view: number, order: number, tasks: Uint32Array }[]} batches Sent and not yet returned.
 * @property {number} batchSize
 */

/**
 * What the helpers' copies of a scene may take together. The nth helper gets an nth of it, so of those that
 * cannot hold the scene the last ones fail, and the rest stay within it.
 */
const BUDGET_MIB = 2048;
const SLICE_MS = 4;
const BATCH_MS = 8;
const BATCHES_AHEAD = 3;

export class Helpers {
  /** @type {(Helper | undefined)[]} */
  #helpers;
  /** @type {Map<string, FileChange>} All the files, for a helper that starts late. */
  #files = new Map();
  /** @type {Map<number, { order: number, view?: View }>} The newest order of each view. */
  #orders = new Map();
  #nextOrder = 0;
  #yielder = new MessageChannel();

  /**
   * @param {WebAssembly.Module} module
   * @param {number} count
   */
  constructor(module, count) {
    this.module = module;
    this.#helpers = Array.from({ length: count }, (_, index) => this.#hire(index));
  }

  counter() {
    return undefined;
  }

  /**
   * Lets the helpers read the scene while the coordinator does.
   * @param {RenderRequest} request
   */
  announce(request) {
    this.leave(request.view, false);
    const order = this.#nextOrder++;
    this.#orders.set(request.view, { order });
    for (const change of request.changes) {
      const [shelf, path, content] = change;
      if (content === undefined) this.#files.delete(`${shelf}/${path}`);
      else this.#files.set(`${shelf}/${path}`, change);
    }
    this.#helpers.forEach((helper, index) => {
      // One that failed is replaced when there is another scene to try.
      if (!helper && request.changes.length === 0) return;
      const changes = helper ? request.changes : [...this.#files.values()];
      send((this.#helpers[index] ??= this.#hire(index)), { ...request, changes, number: order });
    });
  }

  /**
   * @param {number} id
   * @param {View} view
   */
  trace(id, view) {
    const newest = this.#orders.get(id);
    if (newest) newest.view = view;
  }

  /**
   * Takes back the view's tiles. What the helpers still send of them is ignored.
   * @param {number} id
   * @param {boolean} forGood
   */
  leave(id, forGood) {
    for (const helper of this.#helpers) {
      if (!helper) continue;
      for (const batch of helper.batches) if (batch.view === id) this.#viewOf(batch)?.release(batch.tasks);
      if (forGood) send(helper, { type: 'close', view: id });
    }
    this.#orders.delete(id);
  }

  async work() {
    this.#feed();
    const views = [...this.#orders.values()].flatMap(({ view }) => view ?? []);
    const end = performance.now() + SLICE_MS;
    let busy = true;
    while (busy && performance.now() < end) busy = views.filter((view) => view.trace_here()).length > 0;
    await new Promise((resolve) => {
      if (!busy) return setTimeout(resolve, 1);
      // A timer would wait 4 ms at least.
      this.#yielder.port1.onmessage = resolve;
      return this.#yielder.port2.postMessage(null);
    });
  }

  #feed() {
    for (const [id, { order, view }] of this.#orders) {
      for (const helper of this.#helpers) {
        while (view && helper?.ready.get(id) === order && helper.batches.length < BATCHES_AHEAD) {
          const tasks = view.claim(helper.batchSize);
          if (tasks.length === 0) break;
          helper.batches.push({ view: id, order, tasks });
          send(helper, { type: 'trace', view: id, tasks });
        }
      }
    }
  }

  /** @param {{ view: number, order: number }} batch */
  #viewOf({ view, order }) {
    const newest = this.#orders.get(view);
    return newest?.order === order ? newest.view : undefined;
  }

  /** @param {number} index */
  #hire(index) {
    const worker = new Worker(new URL('helper.js', import.meta.url), { type: 'module' });
    /** @type {Helper} */
    const helper = { worker, ready: new Map(), batches: [], batchSize: 1 };
    // If the cause is not its smaller memory, the coordinator meets it too when it traces these tiles.
    const dismiss = () => {
      worker.terminate();
      worker.onmessage = null;
      if (this.#helpers[index] === helper) this.#helpers[index] = undefined;
      for (const batch of helper.batches.splice(0)) this.#viewOf(batch)?.release(batch.tasks);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      dismiss();
    };
    worker.onmessage = (/** @type {MessageEvent<HelperReply>} */ { data }) => {
      if (data.type === 'failed') return dismiss();
      if (data.type === 'ready') helper.ready.set(data.view, data.number);
      else {
        const batch = helper.batches.shift();
        for (const patch of data.patches) if (batch) this.#viewOf(batch)?.add(patch, index + 1);
        helper.batchSize = Math.min(Math.ceil((BATCH_MS * data.patches.length) / (data.ms + 0.1)), 16);
      }
      return this.#feed();
    };
    send(helper, { type: 'start', module: this.module, mostMiB: BUDGET_MIB / (index + 1) });
    return helper;
  }
}

/**
 * @param {Helper} helper
 * @param {HelperRequest} request
 */
function send(helper, request) {
  helper.worker.postMessage(request);
}

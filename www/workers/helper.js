// One member of the pool without shared memory.

import { applyChanges, instantiate } from './instance.js';

/** @import { View } from './bindings.js' */
/** @import { RenderRequest } from '../engine/protocol.js' */

/**
 * @typedef {{ type: 'start', module: WebAssembly.Module, mostMiB: number }
 *   | RenderRequest & { number: number }
 *   | { type: 'trace', view: number, tasks: Uint32Array }
 *   | { type: 'close', view: number }} HelperRequest
 */

/**
 * @typedef {{ type: 'ready', view: number, number: number }
 *   | { type: 'traced', patches: Uint8Array[], ms: number }
 *   | { type: 'failed' }} HelperReply
 */

/**
 * @param {HelperReply} reply
 * @param {Transferable[]} transfer
 */
const post = (reply, transfer = []) => postMessage(reply, transfer);

/** @param {HelperRequest & { type: 'start' }} request */
async function start({ module, mostMiB }) {
  const { bindings } = await instantiate(false, mostMiB, module);
  const engine = new bindings.Engine();
  /** @type {Map<number, View>} */
  const views = new Map();
  return (/** @type {Exclude<HelperRequest, { type: 'start' }>} */ request) => {
    const view = views.get(request.view) ?? new bindings.View();
    views.set(request.view, view);
    if (request.type === 'render') {
      applyChanges(engine, request.changes);
      if (view.prepare(engine, request.order, () => {}).picture)
        post({ type: 'ready', view: request.view, number: request.number });
    } else if (request.type === 'trace') {
      const began = performance.now();
      const patches = view.trace(request.tasks);
      const buffers = patches.map(({ buffer }) => buffer);
      post({ type: 'traced', patches, ms: performance.now() - began }, buffers);
    } else {
      views.delete(request.view);
      view.free();
    }
  };
}

onmessage = ({ data }) => {
  const started = start(data);
  onmessage = async (next) => (await started)(next.data);
};
addEventListener('unhandledrejection', () => post({ type: 'failed' }));

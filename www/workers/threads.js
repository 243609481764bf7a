// The pool with shared memory: rayon's threads claim the tiles, and the coordinator only looks on.

/** @import { Bindings, View } from './bindings.js' */

const POLL_MS = 4;
/** Timers wait at least 4 ms, which is too long while a control moves. So a new picture is first watched for this long. */
const WATCH_MS = 12;
const NAP_MS = 0.25;

export class Threads {
  /** Nothing changes it, so a wait on it is a nap. */
  #still = new Int32Array(new SharedArrayBuffer(4));
  #hasFinished = false;

  /**
   * @param {Bindings} bindings
   * @param {WebAssembly.Memory} memory
   * @param {number} count
   * @param {(reason: string) => void} onTrap
   */
  static async start(bindings, memory, count, onTrap) {
    await bindings.initThreadPool(count);
    const traps = new BroadcastChannel(crypto.randomUUID());
    traps.onmessage = ({ data }) => onTrap(data);
    bindings.report_traps(traps.name);
    return new Threads(memory);
  }

  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.memory = memory;
  }

  /**
   * The word of memory through which the page cancels the view's work.
   * @param {number} address
   */
  counter(address) {
    return new Int32Array(this.memory.buffer, address, 1);
  }

  /**
   * @param {number} _id
   * @param {View} view
   */
  trace(_id, view) {
    view.spawn();
    const until = performance.now() + WATCH_MS;
    while (!view.is_finished() && performance.now() < until) Atomics.wait(this.#still, 0, 0, NAP_MS);
    this.#hasFinished = view.is_finished();
  }

  async work() {
    if (!this.#hasFinished) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    this.#hasFinished = false;
  }

  // The threads see the coordinator's own scenes, so they need no news of them.
  announce() {}
  leave() {}
}

// The pool with shared memory: rayon's threads take tiles from a counter, and the coordinator only looks on.

/** @import { Bindings, View } from './bindings.js' */

const POLL_MS = 4;

export class Threads {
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
  }

  work() {
    return new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }

  // The threads see the coordinator's own scenes, so they need no news of them.
  announce() {}
  leave() {}
}

// The page's end of the engine: one coordinating worker, which is thrown away and replaced when it fails.

import { View } from './view.js';

/** @import { Abilities, FileChange, Reply, Request } from './protocol.js' */
/** @import { Files } from '../project/layers.js' */
/** @import { Supplier } from './supplier.js' */

/** A pool of threads that has not started by now never will. */
const START_TIMEOUT_MS = 20_000;

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  #mayShare = globalThis.crossOriginIsolated;
  #threads = 1;
  #startTimer = 0;
  #nextId = 0;
  /** @type {Map<number, View>} */
  #views = new Map();
  /** @type {Map<number, { resolve: (answer: unknown) => void, reject: (error: Error) => void }>} */
  #questions = new Map();
  /** @type {Record<FileChange[0], Files>} What the worker holds. */
  #held = { project: new Map(), library: new Map() };
  /** @type {Abilities | undefined} Undefined until the worker is ready. */
  abilities;

  /**
   * @param {Supplier} supplier
   * @param {{ ready: (abilities: Abilities) => void, failed: (reason: string, started: boolean) => void }} events
   */
  constructor(supplier, events) {
    this.supplier = supplier;
    this.events = events;
  }

  /** @param {number} threads */
  start(threads = this.#threads) {
    this.#discard();
    this.#threads = threads;
    const worker = (this.#worker = new Worker(new URL('coordinator.js', import.meta.url), {
      type: 'module',
    }));
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => this.#fail(event.message || 'its files could not be loaded');
    if (this.#mayShare) this.#startTimer = setTimeout(() => this.#fail('timed out'), START_TIMEOUT_MS);
    this.send({ type: 'start', shared: this.#mayShare, threads });
  }

  /**
   * A picture with a life of its own. Views of one scene share its stage.
   * @param {import('./view.js').ViewEvents} events
   */
  view(events) {
    const id = this.#nextId++;
    const view = new View(this, id, events);
    this.#views.set(id, view);
    return view;
  }

  /** @param {Request} request */
  send(request) {
    if (request.type === 'close') this.#views.delete(request.view);
    this.#worker?.postMessage(request);
  }

  /** Starts a worker if the last one could not be started. */
  wake() {
    if (!this.#worker) this.start();
  }

  /**
   * What the worker must be told so that it holds these files and the library's.
   * @param {Files} files
   */
  changesTo(files) {
    const wanted = { project: files, library: new Map(this.supplier.library) };
    /** @type {FileChange[]} */
    const changes = [];
    for (const shelf of /** @type {const} */ (['project', 'library'])) {
      const [before, after] = [this.#held[shelf], wanted[shelf]];
      for (const path of new Set([...before.keys(), ...after.keys()])) {
        if (before.get(path) !== after.get(path)) changes.push([shelf, path, after.get(path)]);
      }
    }
    this.#held = wanted;
    return changes;
  }

  /**
   * @param {(id: number) => Request} request One that is answered.
   * @returns {Promise<unknown>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (!this.abilities) throw new Error('the engine has not started');
      const id = this.#nextId++;
      this.#questions.set(id, { resolve, reject });
      this.send(request(id));
    });
  }

  /** @param {Reply} reply */
  #receive(reply) {
    switch (reply.type) {
      case 'compiled':
        return void (this.#module = reply.module);
      case 'ready':
        clearTimeout(this.#startTimer);
        this.abilities = { ...reply.abilities, module: this.#module };
        this.events.ready(this.abilities);
        return this.#views.forEach((view) => view.dispatch());
      case 'trap':
        return this.#fail(reply.reason);
      case 'answer': {
        const question = this.#questions.get(reply.id);
        this.#questions.delete(reply.id);
        if (reply.answer === undefined) return question?.reject(new Error(reply.refusal));
        return question?.resolve(reply.answer);
      }
      default:
        return this.#views.get(reply.view)?.receive(reply);
    }
  }

  /** @param {string} reason */
  #fail(reason) {
    const started = this.abilities !== undefined;
    if (!started && this.#mayShare) {
      this.#mayShare = false;
      return this.start();
    }
    // What was being rendered is the likely cause, so it is not rendered again.
    this.#views.forEach((view) => view.abandon());
    if (started) this.start();
    else this.#discard();
    this.#views.forEach((view) => view.events.failed?.(reason));
    this.events.failed(reason, started);
  }

  #discard() {
    clearTimeout(this.#startTimer);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#views.forEach((view) => view.detach());
    this.#worker?.terminate();
    this.#worker = this.abilities = undefined;
    this.#held = { project: new Map(), library: new Map() };
    this.#questions.forEach(({ reject }) => reject(new Error('the engine was restarted')));
    this.#questions.clear();
  }
}

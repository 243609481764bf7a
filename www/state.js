// All that the panels share. `project` is what a link, a draft or a saved file holds, in layers. `scene` is what those
// layers come to, and is what the picture shows. `session` is the rest. `editing.js` changes the project.

import { compose, newProject } from './project/layers.js';

/** @import { Message, Outcome, Progress, Picture, Abilities } from './engine/protocol.js' */

/**
 * @typedef {object} Notice Something that the page itself has to say.
 * @property {string} text
 * @property {{ label: string, run: () => unknown }} [action]
 * @property {boolean} [passing] It is about one attempt to render, and goes with the next.
 */

/**
 * @typedef {object} Session
 * @property {'loading' | 'rendering' | 'done' | 'error'} phase While no scene is open, that of the front page's figure.
 * @property {number} opened Counts the projects opened, so that a panel can tell a new one from an edit.
 * @property {boolean} held Nothing is rendered until the next change, or until the user asks.
 * @property {boolean} moving A control is being dragged, so pictures should be quick, not sharp.
 * @property {string} tab The file in the editor.
 * @property {string | undefined} panel The side panel that is open.
 * @property {'kept' | 'failed' | undefined} draft Whether the project is among the drafts, if it should be.
 * @property {number} threads
 * @property {Abilities | undefined} abilities
 * @property {Picture | undefined} picture The last good one of this project.
 * @property {Progress | undefined} progress
 * @property {Message[]} messages
 * @property {string} printed What the scene wrote with `#debug`.
 * @property {string[]} written The files that it wrote with `#fopen`.
 * @property {Outcome['declared']} declared The names in sight where reading ended.
 * @property {Notice | undefined} notice
 * @property {Notice | undefined} advice What the page suggests for the picture that is on show.
 */

/**
 * What a setting is while nobody chooses: what the scene asks for, or else its default.
 * @param {{ name: string, value: string }} setting
 */
export const usualValue = ({ name, value }) =>
  session.now.picture?.asked.find(([asked]) => asked === name)?.[1] ?? value;

/** @template {object} T */
export class Store {
  /** @type {Set<{ keys: (keyof T)[], listener: (now: Readonly<T>) => void }>} */
  #watchers = new Set();

  /** @param {T} initial */
  constructor(initial) {
    /** @type {Readonly<T>} Replaced, never changed in place. */
    this.now = initial;
  }

  /** @param {Partial<T>} changes */
  set(changes) {
    const before = this.now;
    const after = (this.now = { ...before, ...changes });
    for (const { keys, listener } of this.#watchers) {
      if (keys.some((key) => before[key] !== after[key])) listener(this.now);
    }
  }

  /**
   * Calls the listener now, and whenever one of the keys changes.
   * @param {(keyof T)[]} keys
   * @param {(now: Readonly<T>) => void} listener
   * @param {AbortSignal} [signal] Ends the watch.
   */
  watch(keys, listener, signal) {
    const watcher = { keys, listener };
    this.#watchers.add(watcher);
    signal?.addEventListener('abort', () => this.#watchers.delete(watcher));
    listener(this.now);
  }

  /**
   * Resolves as soon as a condition on these keys holds.
   * @param {(keyof T)[]} keys
   * @param {(now: Readonly<T>) => unknown} holds
   * @returns {Promise<Readonly<T>>}
   */
  until(keys, holds) {
    const watching = new AbortController();
    return new Promise((resolve) => {
      const check = (/** @type {Readonly<T>} */ now) => {
        if (!holds(now)) return;
        watching.abort();
        resolve(now);
      };
      this.watch(keys, check, watching.signal);
    });
  }

  /** @param {(now: Readonly<T>) => void} listener Is called now, and after every change. */
  watchAll(listener) {
    this.watch(/** @type {(keyof T)[]} */ (Object.keys(this.now)), listener);
  }
}

export const project = new Store(newProject({}));

export const scene = new Store(compose(project.now));
project.watchAll((now) => scene.set(compose(now, scene.now)));

export const session = new Store(
  /** @type {Session} */ ({
    phase: 'loading',
    opened: 0,
    held: false,
    moving: false,
    tab: '',
    panel: undefined,
    draft: undefined,
    threads: navigator.hardwareConcurrency || 2,
    abilities: undefined,
    picture: undefined,
    progress: undefined,
    messages: [],
    printed: '',
    written: [],
    declared: [],
    notice: undefined,
    advice: undefined,
  }),
);

/**
 * @param {string} text
 * @param {Notice['action']} [action]
 */
export function notify(text, action) {
  session.set({ notice: { text, action } });
}

/** @param {unknown} problem */
export function complain(problem) {
  notify(problem instanceof Error ? problem.message : String(problem));
}

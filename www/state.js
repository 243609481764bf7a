// All that the panels share. `project` is what a link, a draft or a saved file holds; `session` is the rest.

/** @import { Message, Outcome, Progress, Picture, Abilities } from './engine/protocol.js' */
/** @import { Content } from './project/content.js' */

/** @typedef {ReadonlyMap<string, Content>} Files */
/** @typedef {'builtin' | 'povray'} Library */

/**
 * @typedef {object} Project
 * @property {string} main The file that is rendered.
 * @property {Files} files
 * @property {Readonly<Record<string, string>>} settings Those that differ from their defaults.
 * @property {Readonly<Record<string, unknown>>} extras JSON, by instrument. It may come from a stranger.
 * @property {Library} library Whose include files the scene was made with.
 * @property {{ id: string, text: string, includes: [name: string, text: string][] } | undefined} example The shipped scene
 *   that this began as.
 * @property {string | undefined} url Where the main file came from. Files that it names are sought beside it.
 */

/**
 * @typedef {object} Notice Something that the page itself has to say.
 * @property {string} text
 * @property {{ label: string, run: () => void }} [action]
 */

/**
 * @typedef {object} Session
 * @property {'loading' | 'rendering' | 'done' | 'error'} phase
 * @property {number} opened Counts the projects opened, so that a panel can tell a new one from an edit.
 * @property {boolean} edited The files hold work that may exist nowhere else.
 * @property {boolean} held Nothing is rendered until the next change, or until the user asks.
 * @property {boolean} moving A control is being dragged, so pictures should be quick, not sharp.
 * @property {string} tab The file in the editor.
 * @property {string | undefined} panel The side panel that is open.
 * @property {number} threads
 * @property {Abilities | undefined} abilities
 * @property {Picture | undefined} picture
 * @property {Progress | undefined} progress
 * @property {Message[]} messages
 * @property {string} printed What the scene wrote with `#debug`.
 * @property {Outcome['declared']} declared The names in sight where reading ended.
 * @property {Notice | undefined} notice
 */

/** @template {object} T */
export class Store {
  /** @type {{ keys: (keyof T)[], listener: (now: Readonly<T>) => void }[]} */
  #watchers = [];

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
   */
  watch(keys, listener) {
    this.#watchers.push({ keys, listener });
    listener(this.now);
  }
}

/**
 * @param {Partial<Project>} parts
 * @returns {Project}
 */
export function newProject(parts) {
  const origin = { example: undefined, url: undefined };
  return { main: '', files: new Map(), settings: {}, extras: {}, library: 'povray', ...origin, ...parts };
}

export const project = new Store(newProject({}));

export const session = new Store(
  /** @type {Session} */ ({
    phase: 'loading',
    opened: 0,
    edited: false,
    held: false,
    moving: false,
    tab: '',
    panel: undefined,
    threads: navigator.hardwareConcurrency || 2,
    abilities: undefined,
    picture: undefined,
    progress: undefined,
    messages: [],
    printed: '',
    declared: [],
    notice: undefined,
  }),
);

/**
 * @param {string} name
 * @param {string | undefined} value Undefined for the default.
 */
export function setSetting(name, value) {
  setSettings({ [name]: value });
}

/** @param {Record<string, string | undefined>} values */
export function setSettings(values) {
  const news = Object.entries(values).filter(([name, value]) => project.now.settings[name] !== value);
  const settings = news.reduce((before, [name, value]) => changed(before, name, value), project.now.settings);
  project.set({ settings });
}

/**
 * @param {string} name
 * @param {unknown} value Undefined to remove it.
 */
export function setExtra(name, value) {
  project.set({ extras: changed(project.now.extras, name, value) });
}

/**
 * Adds, replaces or (with undefined) removes files on the user's behalf.
 * @param {Iterable<[string, Content | undefined]>} changes
 */
export function editFiles(changes) {
  const files = new Map(project.now.files);
  for (const [name, content] of changes) {
    if (content === undefined) files.delete(name);
    else files.set(name, content);
  }
  session.set({ edited: true });
  project.set({ files });
}

/** @param {unknown} problem */
export function complain(problem) {
  session.set({ notice: { text: problem instanceof Error ? problem.message : String(problem) } });
}

/**
 * @template V
 * @param {Readonly<Record<string, V>>} record
 * @param {string} name
 * @param {V | undefined} value
 */
function changed(record, name, value) {
  const others = Object.entries(record).filter(([key]) => key !== name);
  return Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
}

// One picture that the engine keeps up to date. Only the newest wish counts: the worker is sent one at a
// time, and those made meanwhile replace each other.

import { isEqual } from '../project/layers.js';

/** @import { Engine } from './engine.js' */
/** @import { Message, Outcome, Picture, Progress, Tiles, ViewReply } from './protocol.js' */
/** @import { Scene } from '../project/layers.js' */

/**
 * @typedef {object} ViewEvents
 * @property {(outcome: Outcome) => void} [read] The scene was read, well or badly.
 * @property {(tiles: Tiles, picture: Picture) => void} tiles
 * @property {(progress: Progress, notes: Message[]) => void} [progress]
 * @property {(reason: string) => void} [failed] The engine went down, and what was asked for will not come.
 */

/** @typedef {Pick<Scene, 'main' | 'files' | 'settings'> & { overrides?: Scene['settings'] }} Subject */
/** @typedef {{ subject: Subject, quick: boolean, staysStopped: boolean }} Wish */

/** Without shared memory, only its death gets a worker out of a scene's text or a slow tile. This is how long it is given. */
const PATIENCE_MS = 1000;
/** How long a quick picture should take to trace, so that it shows within a frame. */
const QUICK_MS = 9;
/** A quick picture that is not finished by then gives way to the next. */
const MOST_QUICK_MS = 60;
const MOST_SHRINK = 16;

export class View {
  /** @type {Wish | undefined} Not yet sent. */
  #next;
  /** @type {Wish | undefined} Sent, and not yet finished. */
  #current;
  /** @type {'idle' | 'fetching' | 'sent' | 'reading' | 'tracing'} */
  #phase = 'idle';
  /** @type {Int32Array | undefined} In the engine's memory. Changing it cancels the reading. */
  #counter;
  /** @type {Picture | undefined} */
  #picture;
  /** @type {Subject | undefined} What the worker's film is a full picture of, finished or not. */
  #filmed;
  /** @type {Progress | undefined} The last news of that film. */
  #progress;
  /** What had been spent on the film when the present order began. */
  #secondsBefore = 0;
  #patience = 0;
  /** The worker may still be in a tile of the last picture. */
  #wasTracing = false;
  #began = 0;
  #tracingBegan = 0;
  #quickShrink = 4;
  /** @type {Subject | undefined} What the worker has last been sent. */
  #sent;
  /** @type {Subject | undefined} What it has last read, and so what its answers are about. */
  subject;

  /**
   * @param {Engine} engine
   * @param {number} id
   * @param {ViewEvents} events
   */
  constructor(engine, id, events) {
    this.engine = engine;
    this.id = id;
    this.events = events;
  }

  /**
   * @param {Subject} subject
   * @param {{ quick?: boolean, staysStopped?: boolean }} [options] A quick picture is as coarse as it takes to follow a
   *   moving control. A stopped one goes on from its samples, unless it is to stay stopped.
   */
  render(subject, { quick = false, staysStopped = false } = {}) {
    const needsTracing = !this.#isOnFilm(subject);
    if (needsTracing) this.#filmed = undefined;
    quick &&= needsTracing;
    this.#next = { subject, quick, staysStopped: staysStopped && !needsTracing };
    this.engine.wake();
    // Quick pictures are left to finish, or a control that never rests would never get one.
    if (quick && this.#current?.quick) return;
    this.#interrupt();
    if (this.#phase === 'tracing') this.#phase = 'idle';
    this.dispatch();
  }

  /** Keeps what has been traced so far. */
  stop() {
    this.abandon();
    this.#interrupt();
    this.engine.send({ type: 'stop', view: this.id });
    if (this.#phase === 'tracing') this.#phase = 'idle';
  }

  /** Frees the view's film. */
  close() {
    this.stop();
    this.engine.send({ type: 'close', view: this.id });
  }

  /**
   * Puts a question to `src/web/questions.rs` about the scene and picture last read.
   * @param {string} topic
   * @param {unknown} question
   */
  async ask(topic, question = null) {
    const text = JSON.stringify(question);
    const answer = await this.engine.ask((id) => ({ type: 'ask', view: this.id, id, topic, question: text }));
    return /** @type {unknown} */ (JSON.parse(String(answer)));
  }

  /** The picture's red, green and blue as amounts of light, unclipped, in reading order. */
  light() {
    return /** @type {Promise<Float32Array<ArrayBuffer>>} */ (
      this.engine.ask((id) => ({ type: 'light', view: this.id, id }))
    );
  }

  /** The same as an OpenEXR file. */
  exr() {
    return /** @type {Promise<Uint8Array<ArrayBuffer>>} */ (
      this.engine.ask((id) => ({ type: 'exr', view: this.id, id }))
    );
  }

  /** @param {string} name Of a file that the scene wrote. */
  written(name) {
    return /** @type {Promise<Uint8Array<ArrayBuffer>>} */ (
      this.engine.ask((id) => ({ type: 'written', view: this.id, id, name }))
    );
  }

  // The rest is for the engine.

  async dispatch() {
    if (this.#phase !== 'idle' || !this.#next) return;
    const { supplier } = this.engine;
    this.#began = performance.now();
    this.#phase = 'fetching';
    await supplier.prefetch(this.#next.subject.files);
    this.#phase = 'idle';
    if (!this.#next || !this.engine.abilities) return;
    const { subject, quick, staysStopped } = (this.#current = this.#next);
    this.#next = undefined;
    this.#phase = 'sent';
    this.#sent = subject;
    if (this.#wasTracing && !this.engine.abilities.shared) this.#awaitWorker();
    const { main, files, settings, overrides = {} } = subject;
    const order = {
      main,
      settings,
      overrides,
      shrink: quick ? this.#quickShrink : undefined,
      stays_stopped: staysStopped,
    };
    const changes = this.engine.changesTo(files);
    this.engine.send({ type: 'render', view: this.id, order, changes, sought: supplier.sought() });
  }

  /** @param {ViewReply} reply */
  async receive(reply) {
    if (reply.type === 'tiles') return this.#show(reply);
    this.#hearFromWorker();
    if (reply.type === 'reading') {
      this.#phase = 'reading';
      this.#counter = reply.counter;
      if (this.#isOutdated()) this.#interrupt();
      return;
    }
    this.#phase = 'idle';
    this.subject = this.#sent;
    if (reply.type === 'needs') {
      this.#next ??= this.#current;
      this.#current = undefined;
      this.#phase = 'fetching';
      await this.engine.supplier.fetch(reply.wanted);
      this.#phase = 'idle';
    } else if (!this.#isOutdated()) {
      this.#picture = reply.outcome.picture;
      this.#filmed = this.#picture && !this.#current?.quick ? this.#current?.subject : undefined;
      if (!this.#picture?.continues) this.#progress = undefined;
      this.#secondsBefore = this.#progress?.seconds ?? 0;
      this.#tracingBegan = performance.now();
      this.#wasTracing = this.#picture !== undefined;
      if (this.#picture) this.#phase = 'tracing';
      else this.#current = undefined;
      this.events.read?.(reply.outcome);
    }
    this.dispatch();
  }

  abandon() {
    this.#next = this.#current = undefined;
  }

  /** The worker is about to go. Unfinished work waits for the next one. */
  detach() {
    if (this.#counter) Atomics.add(this.#counter, 0, 1);
    this.#hearFromWorker();
    this.#next ??= this.#current;
    this.#current = this.#counter = this.#filmed = undefined;
    this.#wasTracing = false;
    if (this.#phase !== 'fetching') this.#phase = 'idle';
  }

  /** @param {Subject} subject Differs from the film's only in how that is developed, as by exposure. */
  #isOnFilm({ main, files, settings, overrides }) {
    const filmed = this.#filmed;
    if (filmed?.files !== files || filmed.main !== main || !isEqual(filmed.overrides, overrides))
      return false;
    const traced = this.engine.abilities?.settings.filter(({ effect }) => effect !== 'develop');
    return traced?.every(({ name }) => settings[name] === filmed.settings[name]) ?? false;
  }

  #isOutdated() {
    return !this.#current || (this.#next !== undefined && !(this.#next.quick && this.#current.quick));
  }

  #interrupt() {
    if (this.#phase === 'reading' && this.#counter) Atomics.add(this.#counter, 0, 1);
    else if (this.#phase === 'reading') this.#awaitWorker();
  }

  #awaitWorker() {
    this.#patience ||= setTimeout(() => this.engine.start(), PATIENCE_MS);
  }

  #hearFromWorker() {
    clearTimeout(this.#patience);
    this.#patience = 0;
  }

  /** @param {ViewReply & { type: 'tiles' }} reply */
  #show({ tiles, progress, notes }) {
    if (this.#phase !== 'tracing' || !this.#picture) return;
    const now = performance.now();
    const quick = this.#current?.quick;
    this.#wasTracing = !progress.finished;
    const spent = now - this.#tracingBegan;
    // A method that converges has no end worth waiting for.
    const enough =
      progress.finished || (quick && this.#next && spent > MOST_QUICK_MS && tiles.rects.length > 0);
    if (enough) {
      // Time goes with the number of pixels, so with the square of the shrinking.
      if (quick)
        this.#quickShrink = Math.min(
          Math.max(this.#quickShrink * Math.sqrt(spent / QUICK_MS), 1),
          MOST_SHRINK,
        );
      this.#current = undefined;
      this.#phase = 'idle';
    }
    this.events.tiles(tiles, this.#picture);
    const finished = progress.finished && !this.#next;
    // Developing a picture again adds nothing to the time that it took.
    const isDevelopedOnly = progress.rays === this.#progress?.rays;
    const seconds = isDevelopedOnly
      ? (this.#progress?.seconds ?? 0)
      : this.#secondsBefore + (now - this.#began) / 1000;
    this.#progress = { ...progress, finished, seconds };
    this.events.progress?.(this.#progress, notes);
    this.dispatch();
  }
}

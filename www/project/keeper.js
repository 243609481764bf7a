// Sees to it that the address leads back to the open project. For the user's own work it names a draft, which the
// keeper saves and other tabs follow. For any other project it is a link.

import { commit } from '../history.js';
import { notify, project, session } from '../state.js';
import { saveDraft, saveThumbnail } from './drafts.js';
import { areSame } from './layers.js';
import { isByAddress, toFragment } from './link.js';

/** @import { Stored } from './drafts.js' */
/** @import { Project } from './layers.js' */

/** Browsers refuse an address that changes more often. */
const ADDRESS_MS = 400;
const THUMBNAIL_WIDTH = 160;

/** There is one for each project that is opened. It finishes its saving even after another has taken its place. */
export class Keeper {
  /** @type {Project | undefined} What the address leads to. */
  #recorded;
  /** @type {Project | undefined} As it was when another was opened. */
  #final;
  #fragment;
  #linkTimer = 0;
  #saving = false;
  #savesAgain = false;
  /** @type {ArrayBuffer | undefined} Not yet saved. */
  #thumbnail;

  /**
   * @param {{ fragment?: string, project?: Project, draft?: Stored }} origin The address that the project came by, and
   *   what that leads to. A file from the user's disk has none.
   */
  constructor({ fragment, project, draft }) {
    this.#fragment = fragment;
    this.#recorded = project;
    /** @type {Stored | undefined} As this tab last saw it. */
    this.draft = draft;
  }

  get #project() {
    return this.#final ?? project.now;
  }

  /** Whether the address would lose nothing. */
  get isUpToDate() {
    if (!this.#recorded) return false;
    // What was found beside a scene's address will be found there again.
    const { files } = isByAddress(this.#project) ? this.#recorded : this.#project;
    return areSame({ ...this.#project, files }, this.#recorded);
  }

  /** Records the project as it is now. */
  record() {
    clearTimeout(this.#linkTimer);
    if (this.isUpToDate) return;
    const { edited, reference } = this.#project;
    if (this.draft || edited || reference || this.#fragment === undefined) this.save();
    else if (!this.#final) this.#linkTimer = setTimeout(() => this.#writeLink(), ADDRESS_MS);
  }

  close() {
    this.#final = project.now;
    this.record();
  }

  /** Puts the project's address in the address bar, unless that is naming the next one. */
  showAddress() {
    const isShown = this.#fragment === undefined || this.#fragment === location.hash.slice(1);
    if (!isShown && !this.#final && session.now.phase !== 'loading')
      history.replaceState(null, '', `#${this.#fragment}`);
  }

  /** Saves the draft, or takes up what another tab has saved. One save runs at a time, and the last is the newest. */
  async save() {
    this.#savesAgain = true;
    if (this.#saving) return;
    this.#saving = true;
    try {
      while (this.#savesAgain) {
        this.#savesAgain = false;
        await this.#exchange();
      }
    } catch {
      if (session.now.draft !== 'failed')
        notify('This browser is not keeping your draft. Save the scene before you leave.');
      session.set({ draft: 'failed' });
    }
    this.#saving = false;
  }

  /** @param {HTMLCanvasElement} picture The project's own, finished. */
  async photograph(picture) {
    const height = Math.min(Math.ceil((THUMBNAIL_WIDTH * picture.height) / picture.width), THUMBNAIL_WIDTH);
    const small = new OffscreenCanvas(Math.ceil((height * picture.width) / picture.height), height);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (small.getContext('2d'));
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, 0, 0, small.width, small.height);
    this.#thumbnail = await (await small.convertToBlob({ type: 'image/jpeg' })).arrayBuffer();
    await this.#saveThumbnail();
  }

  async #saveThumbnail() {
    const jpeg = this.#thumbnail;
    if (!jpeg || !this.draft) return;
    this.#thumbnail = undefined;
    await saveThumbnail(this.draft.id, jpeg);
  }

  async #writeLink() {
    const linked = this.#project;
    const fragment = await toFragment(linked);
    if (linked !== this.#project) return;
    [this.#fragment, this.#recorded] = [fragment, linked];
    this.showAddress();
  }

  async #exchange() {
    const [own, known] = [this.#project, this.draft];
    const draft = await saveDraft(own, known);
    if (known && draft.project !== own && draft.stamp !== known.stamp) {
      // What was done here meanwhile was done to the older text, and the next save deals with it.
      if (this.#final || own !== project.now) return;
      this.#follow(draft, known);
    } else {
      if (known && known.id !== draft.id)
        notify(
          'Another tab changed this draft at the same time. Both are kept: this tab now has a second copy.',
        );
      this.draft = { ...draft, project: own };
      this.#recorded = own;
    }
    this.#fragment = `${draft.unlisted ? 'opened' : 'draft'}=${draft.id}`;
    this.showAddress();
    if (!this.#final) session.set({ draft: draft.unlisted ? undefined : 'kept' });
    await this.#saveThumbnail();
  }

  /**
   * @param {Stored} newer What another tab has saved.
   * @param {Stored} known
   */
  #follow(newer, known) {
    [this.draft, this.#recorded] = [newer, newer.project];
    const { main, files, edited, reference } = newer.project;
    commit(areSame(project.now, known.project) ? newer.project : { main, files, edited, reference }, newer);
  }
}

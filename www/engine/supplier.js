// Finds the files that a scene names but its project lacks: beside the scene's address, then in the libraries.

import { isText, mentionedFiles, plainName } from '../project/content.js';
import { decodeFiles } from '../project/decoding.js';
import { NetworkError, fetchBytes } from '../project/fetching.js';
import { asset, site } from '../site.js';
import { project, session } from '../state.js';

/** @import { Content } from '../project/content.js' */
/** @import { Wanted } from './protocol.js' */
/** @import { Files } from '../project/layers.js' */

export class Supplier {
  /** @type {Map<string, Content>} The library files fetched so far. */
  library = new Map();
  /** @type {Map<string, Promise<string | undefined>>} */
  #searches = new Map();
  /** @type {Set<string>} The searches that have ended. */
  #sought = new Set();
  /** @type {Set<string>} Those that ended for want of a network. */
  unreachable = new Set();
  /** @type {WeakSet<Files>} */
  #scanned = new WeakSet();

  constructor() {
    session.watch(['opened'], () => {
      this.#searches = new Map();
      this.#sought = new Set();
      this.unreachable = new Set();
      this.library = new Map();
    });
  }

  /** Has the searches that the network cut short begin again. */
  retry() {
    for (const name of this.unreachable) {
      this.#searches.delete(name);
      this.#sought.delete(name);
    }
    this.unreachable.clear();
  }

  sought() {
    return [...this.#sought];
  }

  /**
   * Fetches what the files seem to name. That saves reading the scene again for each file that it misses.
   * @param {Files} files
   */
  async prefetch(files) {
    if (this.#scanned.has(files)) return;
    this.#scanned.add(files);
    await this.fetch([...files].flatMap(([name, content]) => mentionedFiles(name, content)));
  }

  /** @param {Wanted[]} wanted */
  async fetch(wanted) {
    const { opened } = session.now;
    const own = new Set([...project.now.files.keys()].map(plainName));
    /** @type {Map<string, Content>} */
    const beside = new Map();
    const [searches, sought] = [this.#searches, this.#sought];
    /** @type {(file: Wanted) => Promise<unknown>} */
    const follow = async (file) => {
      if (searches.has(file.name)) return searches.get(file.name);
      const search = own.has(plainName(file.name)) ? Promise.resolve(undefined) : this.#find(file, beside);
      searches.set(file.name, search);
      const text = await search;
      sought.add(file.name);
      return Promise.all(mentionedFiles(file.name, text ?? '').map(follow));
    };
    await Promise.all(wanted.map(follow));
    // They become the project's own, so that they have tabs and are shared and saved with it.
    if (beside.size > 0 && opened === session.now.opened) {
      project.set({ files: new Map([...project.now.files, ...beside]) });
    }
  }

  /**
   * @param {Wanted} file
   * @param {Map<string, Content>} beside Takes what is found beside the scene.
   * @returns {Promise<string | undefined>} The file's text, in which to look for more names.
   */
  async #find(file, beside) {
    const { url, library: wanted } = project.now;
    const { library, unreachable } = this;
    /** @param {URL} address A file that cannot be had is left for the engine to report, at the line that names it. */
    const get = (address) =>
      fetchBytes(address).catch(
        (problem) => void (problem instanceof NetworkError && unreachable.add(file.name)),
      );
    const folder = file.beside?.replace(/[^/]*$/, '') ?? '';
    const name = file.name.replaceAll('\\', '/');
    const named = (/** @type {string} */ path) => plainName(path).endsWith(`/${plainName(name)}`);
    const shipped = [...site[wanted], ...site.builtin, ...site.povray].find(named);
    // Asked for at once, since most names are not found beside the scene.
    const fromLibrary = shipped && get(asset(shipped));
    // A scene may name files near itself, but not other hosts.
    if (url && !/^\/|:/.test(name + folder)) {
      for (const path of new Set([name, folder + name, name.toLowerCase()])) {
        const bytes = await get(new URL(path.replace(/[%?#]/g, encodeURIComponent), url));
        const content =
          bytes &&
          (await decodeFiles([[path, bytes]]).catch(() => void unreachable.add(file.name)))?.get(path);
        if (content === undefined) continue;
        beside.set(path, content);
        await fromLibrary;
        unreachable.delete(file.name);
        return typeof content === 'string' ? content : undefined;
      }
    }
    const bytes = await fromLibrary;
    if (!bytes) return undefined;
    library.set(plainName(name), bytes);
    unreachable.delete(file.name);
    return isText(name, bytes) ? new Blob([bytes]).text() : undefined;
  }
}

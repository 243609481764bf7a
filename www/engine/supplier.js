// Finds the files that a scene names but its project lacks: beside the scene's address, then in the libraries.

import { decode, fetchBytes, mentionedFiles, plainName } from '../project/content.js';
import { asset, site } from '../site.js';
import { project, session } from '../state.js';

/** @import { Content } from '../project/content.js' */
/** @import { Wanted } from './protocol.js' */
/** @import { Files } from '../state.js' */

export class Supplier {
  /** @type {Map<string, Content>} The library files fetched so far. */
  library = new Map();
  /** @type {Map<string, Promise<Content | undefined>>} */
  #searches = new Map();
  /** @type {Set<string>} The searches that have ended. */
  #sought = new Set();
  /** @type {WeakSet<Files>} */
  #scanned = new WeakSet();

  constructor() {
    session.watch(['opened'], () => {
      this.#searches = new Map();
      this.#sought = new Set();
      this.library = new Map();
    });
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
      const content = await search;
      sought.add(file.name);
      return Promise.all(mentionedFiles(file.name, content ?? '').map(follow));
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
   */
  async #find(file, beside) {
    const { url, library: wanted } = project.now;
    const { library } = this;
    const folder = file.beside?.replace(/[^/]*$/, '') ?? '';
    const name = file.name.replaceAll('\\', '/');
    // A scene may name files near itself, but not other hosts.
    if (url && !/^\/|:/.test(name + folder)) {
      for (const path of new Set([name, folder + name, name.toLowerCase()])) {
        const content = await fetchContent(path, new URL(path.replace(/[%?#]/g, encodeURIComponent), url));
        if (content === undefined) continue;
        beside.set(path, content);
        return content;
      }
    }
    const named = (/** @type {string} */ path) => plainName(path).endsWith(`/${plainName(name)}`);
    const path = (wanted === 'povray' && site.povray.find(named)) || site.builtin.find(named);
    if (!path) return undefined;
    const content = await fetchContent(path, asset(path));
    if (content !== undefined) library.set(plainName(name), content);
    return content;
  }
}

/**
 * A file that cannot be had is left for the engine to report, at the line that names it.
 * @param {string} name
 * @param {URL} url
 */
async function fetchContent(name, url) {
  const bytes = await fetchBytes(url).catch(() => undefined);
  return bytes && decode(name, bytes);
}

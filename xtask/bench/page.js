// Times the built site in Chromium, each time in a fresh profile.
/* global document, location, MutationObserver, CanvasRenderingContext2D */

import { createServer } from 'node:http';

import { chromium } from '@playwright/test';
import sirv from 'sirv';

import { FOLDER, THREADS } from './native.js';

/** @import { Page } from '@playwright/test' */

/** In a path that starts with this, the page cannot share memory. */
const UNSHARED = '/unshared';

export class Site {
  static async start() {
    const [site, scenes] = ['dist', FOLDER].map((folder) => sirv(folder, { dev: true }));
    const server = createServer((request, response) => {
      if (request.url?.startsWith(UNSHARED)) request.url = request.url.slice(UNSHARED.length);
      else {
        response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
        response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
      }
      site(request, response, () => scenes(request, response));
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(undefined)));
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu'] });
    return new Site(server, browser);
  }

  /**
   * @param {import('node:http').Server} server
   * @param {import('@playwright/test').Browser} browser
   */
  constructor(server, browser) {
    Object.assign(this, { server, browser, url: `http://127.0.0.1:${server.address().port}` });
  }

  async stop() {
    await this.browser.close();
    this.server.close();
  }

  /**
   * Hands a page that has finished its first picture to `measure`. `script` runs before the page's own.
   * @template T
   * @param {{ shared?: boolean, fragment?: string, script?: () => void }} options
   * @param {(page: Page) => Promise<T>} measure
   */
  async visit({ shared = true, fragment = 'example=welcome', script }, measure) {
    const page = await this.browser.newPage({ serviceWorkers: shared ? 'allow' : 'block' });
    if (script) await page.addInitScript(script);
    await page.goto(`${this.url}${shared ? '' : UNSHARED}/#${fragment}`);
    await page.waitForSelector('html[data-state=done]', { state: 'attached' });
    return measure(page).finally(() => page.close());
  }
}

/** Keeps the times at which pixels were put on the picture. */
function watchPainting() {
  globalThis.painted = [];
  for (const method of ['putImageData', 'drawImage']) {
    const plain = CanvasRenderingContext2D.prototype[method];
    CanvasRenderingContext2D.prototype[method] = function (...parts) {
      plain.apply(this, parts);
      if (this.canvas.id === 'picture') globalThis.painted.push(performance.now());
    };
  }
}

/**
 * The seconds from following a link to a scene until its picture is whole.
 * @param {Page} page
 * @param {string} name
 * @param {string} [size]
 * @returns {Promise<number>}
 */
export function timeScene(page, name, size = '1280x960') {
  const follow = (fragment) =>
    new Promise((resolve, reject) => {
      const [root, start] = [document.documentElement, performance.now()];
      new MutationObserver(() => {
        if (root.dataset.state === 'error') reject(new Error(`${fragment} failed`));
        if (root.dataset.state === 'done') resolve((performance.now() - start) / 1000);
      }).observe(root, { attributeFilter: ['data-state'] });
      location.hash = fragment;
    });
  return page.evaluate(follow, `url=${name}&size=${size}&threads=${THREADS}&aa=off`);
}

/**
 * The seconds from asking for the page until it shows pixels.
 * @param {Site} site
 * @returns {Promise<number>}
 */
export function timeFirstPicture(site) {
  return site.visit({ script: watchPainting }, (page) => page.evaluate(() => globalThis.painted[0] / 1000));
}

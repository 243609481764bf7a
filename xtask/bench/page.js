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
   * Hands a page that has finished its first picture to `measure`.
   * @param {{ shared?: boolean, fragment?: string }} options
   * @param {(page: Page) => Promise<number>} measure
   */
  async visit({ shared = true, fragment = '' }, measure) {
    const page = await this.browser.newPage({ serviceWorkers: shared ? 'allow' : 'block' });
    await page.addInitScript(watchPainting);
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
 * @param {Page} page
 * @returns {Promise<number>}
 */
export function timeFirstPicture(page) {
  return page.evaluate(() => globalThis.painted[0] / 1000);
}

/**
 * The median of the seconds from a move of the first slider until the picture changes, while it is dragged.
 * @param {Page} page
 */
export async function timeSlider(page) {
  const slider = page.locator('#lesson input[type=range]').first();
  await slider.evaluate((input) => {
    globalThis.moves = [];
    input.addEventListener('input', (event) => globalThis.moves.push(event.timeStamp), { capture: true });
  });
  await slider.hover();
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.down();
  for (let step = 1; step < 20; step++) {
    await page.mouse.move(x + (width * step) / 20, y + height / 2);
    await page.waitForTimeout(250);
  }
  const delays = await page.evaluate(() =>
    globalThis.moves.map((move) => (globalThis.painted.find((time) => time > move) ?? Infinity) - move),
  );
  return delays.sort((one, other) => one - other)[delays.length >> 1] / 1000;
}

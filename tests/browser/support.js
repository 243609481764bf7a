// A host for the built site that a test can change, and the things that a user does on the page.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';

import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';

export { expect };

export const BUILD = readdirSync('dist').find((name) => name.startsWith('app-'));
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const FOLDER = '/some/course/';

/** Serves `dist/` under a path. */
class Host {
  isolating = true;
  /** Sent with every file of the site, but not with a course page. */
  headers = {};
  /** Served in place of the site's own, by path. */
  files = new Map();
  /** Changes every text file of the site. */
  rewrite = (text) => text;
  locate = (path) => path;
  requests = [];
  /** Gives the status with which to refuse a request, or 0 to cut its connection. */
  refuse = () => undefined;
  #server = createServer((request, response) => {
    const path =
      decodeURIComponent(new URL(request.url, this.url).pathname).replace(FOLDER, '') || 'index.html';
    const body = this.read(path);
    this.requests.push({ path, body, cookie: request.headers.cookie });
    const refusal = this.refuse(path, request);
    if (refusal === 0) return request.socket.destroy();
    if (refusal) return response.writeHead(refusal).end();
    if (this.isolating) response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    if (this.isolating) response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    response.writeHead(body === undefined ? 404 : 200, {
      'Content-Type': TYPES[extname(path)] ?? 'text/plain',
      ...(path === 'course.html' ? {} : this.headers),
    });
    return response.end(body);
  });

  read(path) {
    if (this.files.has(path)) return this.files.get(path);
    try {
      const bytes = readFileSync(join('dist', this.locate(path)));
      return /\.(html|js|pov)$/.test(path) ? this.rewrite(bytes.toString()) : bytes;
    } catch {
      return undefined;
    }
  }

  async start() {
    await new Promise((resolve) => this.#server.listen(0, '127.0.0.1', resolve));
    this.url = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Has a worker of the site get its memory through `limit`, as a small device would limit it. */
  limitMemory(worker, limit) {
    const path = `${BUILD}/${worker}.js`;
    const shim = `{ const Real = WebAssembly.Memory; WebAssembly.Memory = function (asked) { return new Real((${limit})(asked)); }; }`;
    this.files.set(path, shim + this.read(path));
  }
}

/** A page, or a frame, that shows Chalklight. */
export class App {
  constructor(page, host) {
    this.page = page;
    this.host = host;
    this.editor = page.locator('#editor .cm-content');
    this.messages = page.locator('#messages');
    this.status = page.locator('#status');
  }

  async open(fragment = 'example=welcome', state = 'done') {
    await this.page.goto(this.host.url + (fragment && `#${fragment}`));
    await this.reaches(state);
  }

  /** The bare address. */
  async openCourse() {
    await this.open('');
    await expect(this.page.getByRole('navigation', { name: 'Ways to start' })).toBeVisible();
  }

  /** Opens a text by address, small unless told otherwise. */
  openScene(text, settings = 'size=64x48', state = 'done') {
    this.host.files.set('scenes/scene.pov', text);
    return this.open(`url=scenes/scene.pov&${settings}`, state);
  }

  /** Follows a link in the page as it is, and waits until the page has taken it up. */
  async follow(fragment, state = 'done') {
    await this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener('hashchange', () => resolve(), { once: true });
          location.hash = hash;
        }),
      fragment,
    );
    await this.reaches(state);
  }

  reaches(state) {
    return expect(this.page.locator('html')).toHaveAttribute('data-state', state);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async type(text) {
    await this.editor.fill(text);
  }

  /** Puts the cursor at the end of the text, and waits for completion, which is loaded when the editor is first used. */
  goToEnd() {
    return expect(async () => {
      await this.editor.press('Control+End');
      await expect(this.editor).toHaveAttribute('aria-autocomplete', 'list', { timeout: 1000 });
    }).toPass();
  }

  /** The colour in the middle of the picture, or of another canvas. */
  middle(selector = '#picture') {
    return this.page.locator(selector).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
      return [...data.slice(0, 3)];
    });
  }

  /** Before the page is opened, so that `window.engineMemory` is the engine's, as of the last scene's start. */
  watchMemory() {
    return this.page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(...parts) {
          super(...parts);
          this.addEventListener(
            'message',
            ({ data }) => (window.engineMemory = data.counter?.buffer ?? window.engineMemory),
          );
        }
      };
    });
  }

  engineBytes() {
    return this.page.evaluate(() => window.engineMemory.byteLength);
  }

  async shows(color) {
    await expect.poll(() => this.middle()).toEqual(color);
    await this.reaches('done');
  }

  async pixels() {
    return pixelsOfUrl(await this.page.evaluate(() => document.getElementById('picture').toDataURL()));
  }

  async link() {
    await this.button('Share').click();
    const link = await this.page.getByLabel('Link', { exact: true }).inputValue();
    await this.button('Close').click();
    return link;
  }

  /** Resolves to the saved file. */
  async save(what) {
    return this.downloadOf(() => this.askToSave(what));
  }

  async askToSave(what) {
    await this.button('Save').click();
    await this.page.getByRole('button', { name: new RegExp(`^${what} [A-Z]`) }).click();
  }

  async downloadOf(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The editor's text, without the values that a lesson shows beside it. Only a short one is all in the page. */
  text() {
    return this.editor.evaluate((content) =>
      [...content.querySelectorAll('.cm-line')]
        .map((line) => {
          const copy = line.cloneNode(true);
          copy.querySelectorAll('ins').forEach((value) => value.remove());
          return copy.textContent;
        })
        .join('\n'),
    );
  }

  /** The titles in the gallery's list of drafts. */
  async drafts() {
    await this.button('Examples').click();
    await expect(this.page.getByRole('dialog')).toBeVisible();
    const titles = await this.page.locator('.drafts b').allTextContents();
    await this.button('Close').click();
    return titles;
  }

  async dragBy(target, dx, dy) {
    await target.hover();
    const { x, y, width, height } = await target.boundingBox();
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Drops files, given as names and contents, on the editor. */
  async drop(files) {
    const plain = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
    await this.editor.evaluate((target, plain) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of plain) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      target.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, composed: true }),
      );
    }, plain);
  }

  /** Waits until a draft that holds the text is stored, under the address's name. */
  async hasStored(text) {
    const stored = () =>
      new Promise((resolve) => {
        const id = new URLSearchParams(location.hash.slice(1)).get('draft');
        if (!id) return resolve('');
        indexedDB.open('chalklight').onsuccess = ({ target: { result: database } }) => {
          database.transaction('drafts').objectStore('drafts').get(id).onsuccess = ({
            target: { result },
          }) => {
            database.close();
            resolve([...result.project.files.values()].join());
          };
        };
      });
    await expect.poll(() => this.page.evaluate(stored)).toContain(text);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async host({}, use) {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },
  async app({ page, host }, use) {
    const faults = [];
    page.on('pageerror', (error) => /unreachable/.test(error.message) || faults.push(error.message));
    // Chromium's own editing tries to add a style when a selection is typed over. No script of ours is behind that.
    page.on('console', (message) => {
      const isEditing =
        /Applying inline style/.test(message.text()) && !message.location().url.endsWith('.js');
      if (/Content Security Policy/.test(message.text()) && !isEditing) faults.push(message.text());
    });
    await use(new App(page, host));
    expect(faults).toEqual([]);
  },
  /** The app in a browser profile that has never seen it. */
  async stranger({ browser, host }, use) {
    const context = await browser.newContext();
    await use(new App(await context.newPage(), host));
    await context.close();
  },
});

export function summary(png) {
  const { width, height, data } = PNG.sync.read(png);
  return `${width}x${height} ${createHash('sha256').update(data).digest('hex')}`;
}

export function pixelsOfUrl(dataUrl) {
  return summary(Buffer.from(dataUrl.split(',')[1], 'base64'));
}

/** What the native command makes of a text, in the form of `App.pixels`. */
export function commandPixels(text, settings, name = 'scene.pov') {
  const folder = mkdtempSync(join(tmpdir(), 'chalklight-'));
  writeFileSync(join(folder, name), text);
  const flags = settings.split('&').map((pair) => `--${pair}`);
  execFileSync('target/quick/chalklight', [join(folder, name), '-o', join(folder, 'out.png'), ...flags], {
    stdio: 'pipe',
  });
  const pixels = summary(readFileSync(join(folder, 'out.png')));
  rmSync(folder, { recursive: true });
  return pixels;
}

/** A link written from the description in docs/page.md, by other code than the page's. */
export function linkTo(record, version = 1) {
  const data = deflateRawSync(typeof record === 'string' ? record : JSON.stringify(record)).toString(
    'base64url',
  );
  return `scene=${version}.${crc32(data).toString(16).padStart(8, '0')}.${data}`;
}

export const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

/** Whole numbers below a count, the same in every run. */
export function dice(seed = 1) {
  let state = seed;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

export const fragmentOf = (link) => new URL(link).hash.slice(1);

export const sample = (name) => readFileSync(`tests/samples/${name}`);

/** A PNG all of one colour. */
export function pngOf(color, width = 1, height = 1) {
  const data = Buffer.from(
    Array(width * height)
      .fill([...color, 255])
      .flat(),
  );
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data }));
}

/** A scene all of one colour. */
export const flat = (color) => `background { rgb <${color.map((level) => level / 255)}> }\n`;

export const WELCOME = readFileSync('www/examples/welcome.pov', 'utf8');
export const ENDLESS = '#while (1) #end\n';
/** With these settings the opening scene takes hours. */
export const FOREVER = 'size=2000x1500&aa=4096';

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { App, BLUE, BUILD, GREEN, RED, WELCOME, commandPixels, expect, flat, test } from './support.js';

const kept = (page) => expect(page.locator('html')).toHaveAttribute('data-offline', 'ready');

test('a host that sends no headers gets shared memory after one reload, which keeps the link', async ({
  app,
  host,
}) => {
  host.isolating = false;
  await app.openScene(flat(GREEN));
  await app.shows(GREEN);
  await expect(app.status).toHaveAttribute('data-memory', 'shared');
  expect(host.requests.filter(({ path }) => path === 'index.html')).toHaveLength(2);
});

test('that reload does not go back to what the tab showed before', async ({ app, host, page }) => {
  host.refuse = (path) => (path === 'service.js' ? 404 : undefined);
  await app.openScene(flat(RED));
  await page.goto('about:blank');
  Object.assign(host, { isolating: false, refuse: () => undefined, requests: [] });
  host.files.set('green.pov', flat(GREEN));
  await app.open('url=green.pov&size=8x6');
  await app.shows(GREEN);
  expect(host.requests.filter(({ path }) => path === 'index.html')).toHaveLength(2);
});

test('a service worker that does not help causes one reload, not many', async ({ app, host }) => {
  host.isolating = false;
  host.files.set('service.js', '');
  await app.openScene(flat(GREEN));
  await expect(app.status).toHaveAttribute('data-memory', 'unshared');
  expect(host.requests.filter(({ path }) => path === 'index.html')).toHaveLength(2);
});

test('a device that refuses a large shared memory gets a small one', async ({ app, host }) => {
  host.limitMemory('coordinator', (asked) => (asked.maximum > 4096 ? undefined : asked));
  await app.openScene(flat(GREEN));
  await expect(app.status).toHaveAttribute('data-memory', 'shared');
});

test('a device that refuses all shared memory traces on every thread without it', async ({ app, host }) => {
  host.limitMemory('coordinator', (asked) => (asked.shared ? undefined : asked));
  await app.openScene(WELCOME, 'size=4000x3000&aa=16&threads=3', 'rendering');
  await expect(app.status).toContainText('3 threads');
  await expect(app.status).toHaveAttribute('data-memory', 'unshared');
});

test('a scene too big for the helpers is traced without them', async ({ app, host }) => {
  host.limitMemory('coordinator', (asked) => (asked.shared ? undefined : asked));
  host.limitMemory('helper', (asked) => ({ ...asked, maximum: asked.initial }));
  const scene = `#declare Large = array[2000000]; #for (N, 0, 999999) #declare Large[N] = N; #end\n${WELCOME}`;
  await app.openScene(scene, 'size=120x90&threads=3');
  await expect(app.status).toContainText('1 thread');
  expect(await app.pixels()).toBe(commandPixels(scene, 'size=120x90'));
});

test('embeds in a course page start only as they scroll into view', async ({ app, host, page }) => {
  await app.openScene(flat(GREEN));
  await app.button('Share').click();
  await page.getByText('Put it in a course page').click();
  await page.getByRole('checkbox', { name: 'Editor' }).uncheck();
  const snippet = await page.getByLabel('HTML').inputValue();
  host.isolating = false;
  host.files.set('course.html', `<!doctype html>${`${snippet}<div style="height: 400px"></div>`.repeat(10)}`);
  host.requests = [];
  await page.goto(`${host.url}course.html`);

  const [first, second, last] = [0, 1, 9].map(
    (index) => new App(page.frameLocator('iframe').nth(index), host),
  );
  await first.reaches('done');
  await expect(first.status).toHaveAttribute('data-memory', 'unshared');
  await expect(first.editor).toBeHidden();
  await first.button('Quality').click();
  await expect(first.page.getByLabel('Size', { exact: true })).toBeVisible();
  await second.reaches('loading');
  expect(host.requests.filter(({ path }) => path === 'scenes/scene.pov')).toHaveLength(1);
  await page.locator('iframe').last().scrollIntoViewIfNeeded();
  await last.reaches('done');
});

/** Opens a course page on another origin than the site's, with one frame. */
async function framed(page, host, attributes = '') {
  host.isolating = false;
  host.files.set('fade.pov', 'background { rgb <0, 1, clock> }');
  const source = `${host.url}#embed=picture&url=fade.pov&size=8x6&frames=2`;
  host.files.set(
    'course.html',
    `<!doctype html><iframe width="600" height="400" ${attributes} src="${source}"></iframe>`,
  );
  await page.goto(`${host.url.replace('127.0.0.1', 'localhost')}course.html`);
  const app = new App(page.frameLocator('iframe'), host);
  await app.shows(GREEN);
  return app;
}

test('Document-Isolation-Policy gives a frame shared memory', async ({ host, page }) => {
  host.headers = { 'Document-Isolation-Policy': 'isolate-and-require-corp' };
  await expect((await framed(page, host)).status).toHaveAttribute('data-memory', 'shared');
});

test('a frame with the manual’s sandbox renders, saves and opens the whole page', async ({ host, page }) => {
  const app = await framed(page, host, /sandbox="[^"]*"/.exec(readFileSync('docs/hosting.md', 'utf8'))[0]);
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Save GIF').click()]);
  expect(download.suggestedFilename()).toBe('fade.gif');
  const [whole] = await Promise.all([page.waitForEvent('popup'), app.page.getByRole('link').click()]);
  // The page reloads itself once before it renders.
  const own = new App(whole, host);
  await own.reaches('done');
  await own.shows(GREEN);
});

test('after one visit the page, its examples and its include files work offline', async ({
  app,
  host,
  page,
}) => {
  await app.openScene(flat(RED));
  await kept(page);
  host.stop();
  await page.goto('about:blank');
  await app.open('example=carving&size=32x24');
  await expect(app.status).toHaveAttribute('data-memory', 'shared');
  await expect(app.messages).toBeEmpty();
  await app.follow('example=cornell&size=16x16&method=path&samples=2');
  await expect(app.messages).toBeEmpty();
});

test('an update replaces every file at once, and keeps the draft', async ({ app, host, page }) => {
  await app.openScene(flat(RED));
  await app.type(flat(BLUE));
  await app.hasStored(flat(BLUE));
  await kept(page);
  host.locate = (path) => (path.startsWith(BUILD) ? 'removed' : path.replace('app-new', BUILD));
  host.rewrite = (text) => text.replaceAll(BUILD, 'app-new').replace('Done in', 'Updated in');

  // The open tab goes on with its own build, parts of which it has not loaded yet.
  await app.button('Share').click();
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await page.reload();
  await app.shows(BLUE);
  await expect(app.status).toContainText('Updated in');
  await kept(page);
  host.stop();
  await page.reload();
  await expect(app.status).toContainText('Updated in');
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('the first picture needs at most 3 MB with gzip, all from the same folder', async ({
    app,
    host,
    page,
  }) => {
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await app.open('size=64x48');
    expect(asked.filter((url) => !url.startsWith(host.url) && !url.startsWith('blob:'))).toEqual([]);
    const bodies = [...new Map(host.requests.map(({ path, body }) => [path, body ?? ''])).values()];
    const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`The first picture takes ${size} bytes.`);
    expect(size).toBeLessThan(3_000_000);
  });
});

test('the content security policy stops inline script', async ({ host, page }) => {
  const html = readFileSync('dist/index.html', 'utf8');
  host.files.set('index.html', html.replace('<main>', '<script>window.ran = true</script><main>'));
  await new App(page, host).openScene(flat(RED));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

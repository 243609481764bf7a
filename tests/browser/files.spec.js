import { readFileSync } from 'node:fs';

import { strToU8, unzipSync, zipSync } from 'fflate';
import { PNG } from 'pngjs';

import { App, BLUE, GREEN, RED, expect, flat, test } from './support.js';

const sample = (name) => readFileSync(`tests/samples/${name}`);

test.beforeEach(({ app }) => app.openScene(flat(RED)));

test('the draft survives a reload, a link and a new visit', async ({ app, page }) => {
  await app.type(`// mine\n${flat(GREEN)}`);
  await app.hasStored('// mine');
  await page.reload();
  await app.shows(GREEN);
  await app.follow('example=blank&size=8x8');
  await expect(app.editor).toContainText('A fresh start');
  await page.goBack();
  await app.shows(GREEN);
  await page.goto('about:blank');
  await app.open();
  await expect(app.editor).toContainText('// mine');
});

test('editing another scene leaves the first draft in the gallery', async ({ app, page }) => {
  await app.type(flat(GREEN));
  await app.hasStored(flat(GREEN));
  await app.button('New').click();
  await expect(app.editor).toContainText('A fresh start');
  await app.type(flat(BLUE));
  await app.hasStored(flat(BLUE));
  await app.button('Examples').click();
  await page.getByRole('link', { name: /^scene\.pov/ }).click();
  await app.shows(GREEN);
});

test("two tabs do not overwrite each other's draft", async ({ app, page, context, host }) => {
  await app.type(`// both\n${flat(RED)}`);
  await app.hasStored('// both');
  const other = new App(await context.newPage(), host);
  await other.open(new URL(page.url()).hash.slice(1));
  await app.type(flat(GREEN));
  await app.hasStored(flat(GREEN));
  await other.type(flat(BLUE));
  await other.hasStored(flat(BLUE));
  await Promise.all([page.reload(), other.page.reload()]);
  await app.shows(GREEN);
  await other.shows(BLUE);
});

test('a draft stored by the first version still opens', async ({ app, page }) => {
  await app.type('// makes the database');
  await app.hasStored('database');
  const store = (draft) =>
    new Promise((resolve) => {
      draft.project.files = new Map(draft.project.files);
      indexedDB.open('chalklight').onsuccess = ({ target: { result } }) =>
        (result.transaction('drafts', 'readwrite').objectStore('drafts').put(draft, 'old').onsuccess = () =>
          resolve());
    });
  await page.evaluate(store, JSON.parse(sample('draft-1.json')));
  await app.follow('draft=old');
  await app.shows(GREEN);
  await app.follow('draft=elsewhere', 'error');
  await expect(app.messages).toContainText('use Share');
});

test('a missing include is asked for, and gets a tab with its own undo history', async ({ app, page }) => {
  await app.type('#include "parts\\Tint.inc"');
  await app.reaches('error');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: /^Add parts/ }).click(),
  ]);
  await chooser.setFiles({ name: 'tint.inc', mimeType: 'text/plain', buffer: Buffer.from(flat(GREEN)) });
  await app.shows(GREEN);
  await app.button('parts/Tint.inc').click();
  await app.type(flat(BLUE));
  await app.shows(BLUE);
  await app.button('scene.pov').click();
  await expect(app.editor).toContainText('#include');
  await app.button('parts/Tint.inc').click();
  await app.editor.press('Control+z');
  await app.shows(GREEN);
});

test('files as people save them open as clean text', async ({ app }) => {
  const text = `// Größe\r\n${flat(GREEN)}`;
  const encodings = [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ];
  for (const [index, bytes] of encodings.entries()) {
    await app.drop({ [`SCENE${index}.POV`]: bytes });
    await expect(app.button(`SCENE${index}.POV`)).toBeVisible();
    await app.shows(GREEN);
    expect((await app.save('Scene')).bytes.toString()).toBe(`// Größe\n${flat(GREEN)}`);
  }
});

test('a scene with an image saves as a zip, and as a picture, and opens from either', async ({
  app,
  stranger,
  page,
}) => {
  const image = PNG.sync.write(
    Object.assign(new PNG({ width: 1, height: 1 }), { data: Buffer.from([...BLUE, 255]) }),
  );
  const scene = 'plane { z, 1 pigment { image_map { png "blue.png" } } finish { ambient 1 } }';
  await app.drop({ 'blue.png': image, 'wall.pov': scene });
  await app.shows(BLUE);
  await page.getByLabel('Size').selectOption('320 × 240');
  await expect(page.locator('#picture')).toHaveAttribute('width', '320');
  await app.reaches('done');
  const [zip, picture] = [await app.save('Scene'), await app.save('Picture')];
  expect([zip.name, picture.name]).toEqual(['wall.zip', 'wall.png']);
  expect(Buffer.from(unzipSync(zip.bytes)['blue.png'])).toEqual(image);
  expect([...PNG.sync.read(picture.bytes).data.subarray(0, 3)]).toEqual(BLUE);

  await stranger.openScene(flat(RED));
  for (const { name, bytes } of [zip, picture]) {
    await stranger.drop({ [name]: bytes });
    await stranger.shows(BLUE);
    expect(await stranger.pixels()).toBe(await app.pixels());
    await stranger.type(flat(RED));
    await stranger.shows(RED);
  }
});

for (const name of ['project-1.zip', 'picture-1.png']) {
  test(`${name}, saved by the first version, still opens`, async ({ app }) => {
    await app.drop({ [name]: sample(name) });
    await app.shows(GREEN);
    expect(await app.pixels()).toMatch(/^40x30 /);
  });
}

test('a zipped folder opens, and a damaged or swollen zip is refused', async ({ app }) => {
  const zip = zipSync({
    'work/a.pov': strToU8('#include "b.inc"'),
    'work/b.inc': strToU8(flat(GREEN)),
    '__MACOSX/._a.pov': strToU8('?'),
  });
  await app.drop({ 'work.zip': zip });
  await app.shows(GREEN);
  await app.drop({ 'cut.zip': zip.subarray(0, 60) });
  await expect(app.messages).toContainText('This zip is damaged');
  const swollen = zipSync({ 'a.pov': new Uint8Array(2 ** 28 + 1) }, { level: 1 });
  await app.drop({ 'swollen.zip': swollen });
  await expect(app.messages).toContainText('more than the 256 MB');
  const forged = Buffer.from(zip);
  forged.writeUInt32LE(2 ** 31, forged.indexOf('PK\x01\x02') + 24);
  await app.drop({ 'forged.zip': forged });
  await expect(app.messages).toContainText('This zip is damaged');
  await expect(app.editor).toContainText('b.inc');
});

import { strToU8, unzipSync, zipSync } from 'fflate';
import { PNG } from 'pngjs';

import { BLUE, GREEN, RED, expect, flat, pngOf, sample, test } from './support.js';

test.beforeEach(({ app }) => app.openScene(flat(RED)));

test('a missing include is asked for, and gets a tab, to which Undo returns', async ({ app, page }) => {
  await app.type('#include "parts\\Tint.inc"');
  await app.reaches('error');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: /^Add parts/ }).click(),
  ]);
  await chooser.setFiles({
    name: 'download (1).txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(flat(GREEN)),
  });
  await app.shows(GREEN);
  await app.button('parts/Tint.inc').click();
  await app.type(flat(BLUE));
  await app.shows(BLUE);
  await app.button('scene.pov').click();
  await expect(app.editor).toContainText('#include');
  await app.editor.press('Control+z');
  await app.shows(GREEN);
  await expect(app.button('parts/Tint.inc')).toHaveAttribute('aria-current', 'true');
});

test('files as people save them open as clean text', async ({ app }) => {
  const text = `// Größe\r\n${flat(GREEN)}`;
  const encodings = [Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, 'utf16le')];
  for (const [index, bytes] of encodings.entries()) {
    await app.drop({ [`SCENE${index}.POV`]: bytes });
    await expect(app.button(`SCENE${index}.POV`)).toBeVisible();
    await app.shows(GREEN);
    expect((await app.save('Scene')).bytes.toString()).toBe(`// Größe\n${flat(GREEN)}`);
  }
  await app.drop({ 'old.pov': Buffer.from(text, 'latin1') });
  await expect(app.messages).toContainText('Some characters in old.pov are not UTF-8');
  await app.shows(GREEN);
});

test('a scene with an image saves as a zip, and as a picture, and opens from either', async ({
  app,
  stranger,
  page,
}) => {
  const image = pngOf(BLUE);
  const scene = 'plane { z, 1 pigment { image_map { png "blue.png" } } finish { ambient 1 } }';
  await app.drop({ 'blue.png': image, 'wall.pov': scene });
  await app.shows(BLUE);
  await page.getByLabel('Size').selectOption('320 × 240');
  await expect(page.locator('#picture')).toHaveAttribute('width', '320');
  await app.reaches('done');
  const [zip, picture] = [await app.save('Scene'), await app.save('Picture with its scene')];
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

for (const name of ['project-1.zip', 'picture-1.png', 'project-2.zip', 'picture-2.png']) {
  test(`${name} still opens`, async ({ app }) => {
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

const WALL = 'plane { z, 1 pigment { image_map { png "maps/wood.png" } } finish { ambient 1 } }';

test('a second scene does not merge with one that misses a file, and a namesake can be used', async ({
  app,
}) => {
  await app.drop({ 'first.pov': WALL });
  await expect(app.messages).toContainText('maps/wood.png');
  await app.drop({ 'second.pov': WALL, 'wood.png': pngOf(BLUE) });
  await expect(app.button('second.pov')).toBeVisible();
  await expect(app.button('first.pov')).toBeHidden();
  await app.button('Use wood.png').click();
  await app.shows(BLUE);
});

test('a zip opens the scene that includes the others, under names as macOS writes them', async ({ app }) => {
  const name = 'größe.pov';
  const zip = Buffer.from(
    zipSync({ [name.normalize('NFD')]: strToU8(flat(GREEN)), 'z.pov': strToU8(`#include "${name}"`) }),
  );
  // Bit 11 of the flags says that the name is UTF-8.
  zip[zip.indexOf('PK\x01\x02') + 9] &= ~8;
  await app.drop({ 'work.zip': zip });
  await expect(app.page).toHaveTitle(/^z\.pov/);
  await app.shows(GREEN);
  await expect(app.button(name)).toBeVisible();
});

test('no file becomes a tab without a word', async ({ app }) => {
  await app.drop({ 'photo.png': pngOf(BLUE) });
  await expect(app.messages).toContainText('There is no scene in photo.png');
  await expect(app.button('photo.png')).toBeHidden();
  await app.button('Add to scene.pov').click();
  await expect(app.button('photo.png')).toBeVisible();
  for (const [name, content, said] of [
    ['ship.fbx', 'Kaydara FBX\0\0', /FBX model.*export it as glTF or OBJ/],
    ['notes.pdf', '%PDF-1.4', /PDF document/],
  ]) {
    await app.drop({ [name]: content });
    await expect(app.messages).toContainText(said);
    await expect(app.button(name)).toBeHidden();
  }
  await app.drop({ 'scene.txt': flat(GREEN) });
  await app.shows(GREEN);
  await expect(app.page).toHaveTitle(/^scene\.txt/);
});

test('a file can be renamed, and its removal undone', async ({ app, page }) => {
  await app.drop({ 'a.pov': '#include "c.inc"', 'b.inc': flat(GREEN) });
  await app.button('b.inc').click();
  await app.button('Rename b.inc').click();
  await page.getByLabel('New name').fill('c.inc');
  await page.keyboard.press('Enter');
  await app.shows(GREEN);
  await app.button('Remove c.inc').click();
  await app.reaches('error');
  await app.button('Undo').click();
  await app.shows(GREEN);
});

test('saving one file says that it holds no settings, and offers a zip that does', async ({ app }) => {
  await app.save('Scene');
  await expect(app.messages).toContainText('not your settings (size)');
  const { bytes } = await app.downloadOf(() => app.button('Save a zip with them').click());
  expect(JSON.parse(Buffer.from(unzipSync(bytes)['chalklight.json'])).play.settings).toEqual({
    size: '64x48',
  });
});

test('a file that the scene writes is offered for saving', async ({ app }) => {
  await app.type('#fopen Out "sums.txt" write #write (Out, "two: ", 1 + 1) #fclose Out');
  const { name, bytes } = await app.downloadOf(() => app.button('Save sums.txt').click());
  expect([name, bytes.toString()]).toEqual(['sums.txt', 'two: 2']);
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import { parseEntries } from '../../www/help/entries.js';
import { inStudio } from '../../www/help/studio.js';
import { BLUE, RED, expect, flat, summary, test } from './support.js';

const ENTRIES = parseEntries(readFileSync('src/format/pov/help.txt', 'utf8'));
const BLANK = readFileSync('www/examples/blank.pov', 'utf8');
const SMALL = 'size=32x24';

test('every keyword’s example uses it, renders without a warning, and shows in the picture', () => {
  const folder = mkdtempSync(join(tmpdir(), 'chalklight-'));
  const render = (example) => {
    writeFileSync(join(folder, 'scene.pov'), inStudio(example));
    const flags = ['scene.pov', '-o', 'out.png', '--size=48x24'];
    const { status, stderr } = spawnSync(resolve('target/quick/chalklight'), flags, {
      cwd: folder,
      encoding: 'utf8',
    });
    expect([status, stderr.match(/^(warning|error).*/gm)], example).toEqual([0, null]);
    return summary(readFileSync(join(folder, 'out.png')));
  };
  // The studio with its own objects, and without them.
  const empty = [render(''), render('#declare Nothing = 0;')];
  for (const { word, example, form } of ENTRIES) {
    expect(form.startsWith(word) && example.includes(word), word).toBe(true);
    expect(empty, word).not.toContain(render(example));
  }
  rmSync(folder, { recursive: true });
});

test('a keyword is found by what it does, and its example is live and leaves the scene alone', async ({
  app,
  page,
}) => {
  await app.openScene(flat(RED));
  await app.button('Help').click();
  await expect(page.getByLabel('Search the help')).toBeFocused();
  await page.keyboard.type('hits nothing');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText('background');
  const example = page.getByLabel('The example of background');
  await example.click();
  await page.keyboard.press('Backspace');
  await expect(example).toHaveText('background { rgb <0.9, 0.55, 0.3> ');
  await expect(page.getByRole('article').locator('.message.error')).toBeVisible();
  await example.fill(`${flat(BLUE)}camera { location 3 * y look_at <0, 9, -1> }`);
  await expect.poll(() => app.middle('.example canvas')).toEqual(BLUE);
  await app.shows(RED);
  await expect(app.messages).toBeEmpty();
  await app.button('Open the whole scene').click();
  await app.shows(BLUE);
  await expect(app.editor).toContainText('light_source');
});

test('a button that is pressed again while its dialog loads opens one dialog', async ({ app, page }) => {
  await app.openScene(flat(RED));
  for (const name of ['Help', 'Insert']) {
    await app.button(name).evaluate((button) => [button.click(), button.click()]);
    await expect(page.locator('dialog'), name).toHaveCount(1);
    await app.button('Close').click();
    await expect(page.locator('dialog'), name).toHaveCount(0);
  }
});

test('the manual has every page, with its pictures and links, offline too', async ({ app, host, page }) => {
  await app.openScene(flat(RED));
  await expect(page.locator('html')).toHaveAttribute('data-offline', 'ready');
  host.stop();
  await page.goto('about:blank');
  await app.open('help=materials.md');
  const article = page.getByRole('article');
  await expect
    .poll(() => article.getByRole('img').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  const topics = await page
    .locator('.help nav a')
    .evaluateAll((links) => links.map(({ dataset }) => dataset.topic));
  expect(topics.toSorted()).toEqual(readdirSync('docs').filter((name) => name.endsWith('.md')));
  await article.getByRole('link', { name: 'model setting' }).click();
  await expect(article.getByRole('heading', { name: 'Any model on any scene' })).toBeInViewport();
  await page.getByLabel('Search the help').fill('tEXt chunk');
  await page.getByRole('link', { name: /^The format of scene=/ }).click();
  await expect(article.getByRole('heading', { name: 'The format of scene=' })).toBeInViewport();
});

test('a completion inserts the whole form, and Tab goes through its values', async ({ app, page }) => {
  await app.openScene('// A ball\n', SMALL);
  await app.goToEnd();
  await page.keyboard.type('sphe');
  await page.getByRole('option', { name: 'sphere', exact: true }).click();
  for (const value of ['0, 0, 5', '2', '0, 0, 1']) {
    await page.keyboard.type(value);
    await page.keyboard.press('Tab');
  }
  const ball = '// A ball\nsphere {\n  <0, 0, 5>, 2\n  pigment { rgb <0, 0, 1> }\n}';
  expect(await app.text()).toBe(ball);

  // A word whose values are there already comes alone.
  await page.keyboard.type('\n{ rgb 1 }');
  await page.keyboard.press('Home');
  await page.keyboard.type('backgr');
  await page.getByRole('option', { name: 'background' }).click();
  expect(await app.text()).toBe(`${ball}\nbackground{ rgb 1 }`);
  await page.keyboard.press('F1');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText('background');
});

test('Insert adds a shape at the end, gives a material to the object at the cursor, and is undone at once', async ({
  app,
  page,
}) => {
  const scene = 'box { -1, 1 finish { phong 1 } translate 3 * z } // }\nplane { y, -1 }\n';
  await app.openScene(scene, SMALL);
  await app.editor.getByText('translate').click();
  await app.button('Insert').click();
  await app.button('Gold').click();
  const gilded = 'box { -1, 1 translate 3 * z\n  finish { model conductor gold }\n} // }\nplane { y, -1 }\n';
  expect(await app.text()).toBe(gilded);
  await app.button('Insert').click();
  await app.button('Torus').click();
  await page.keyboard.type('7');
  expect(await app.text()).toContain(`${gilded}\ntorus {\n  7, 0.3\n`);
  await app.button('Undo').click();
  await app.button('Undo').click();
  await expect.poll(() => app.text()).toBe(gilded);
});

test('each item of Insert has a picture, and changes a new scene without a message', async ({
  app,
  page,
}) => {
  await app.openScene(BLANK.replace('<0, 1, 0>, 1', '<1, 0.5, -1.5>, 0.5'), SMALL);
  const plain = await app.pixels();
  await app.button('Insert').click();
  await expect(page.getByRole('dialog')).toHaveAttribute('aria-busy', 'false');
  const pictures = await page
    .locator('dialog canvas')
    .evaluateAll((all) => all.map((each) => each.toDataURL()));
  const titles = ENTRIES.flatMap(({ title }) => title ?? []);
  expect(new Set(pictures).size).toBe(titles.length);
  await app.button('Close').click();
  for (const title of titles) {
    await app.editor.press('Control+Home');
    await app.button('Insert').click();
    await page.getByRole('dialog').getByRole('button', { name: title, exact: true }).click();
    await app.reaches('done');
    expect(await app.pixels(), title).not.toBe(plain);
    await expect(app.messages, title).toBeEmpty();
    await app.button('Undo').click();
  }
});

import { readdirSync } from 'node:fs';

import { BLUE, ENDLESS, FOREVER, GREEN, RED, WELCOME, commandPixels, expect, flat, test } from './support.js';

test('a link opens on a finished picture of its scene', async ({ app, page }) => {
  await app.open();
  await expect(app.editor).toContainText('Chalk and glass');
  await expect(page.locator('#picture')).toHaveAttribute('width', '800');
  await expect(app.status).toContainText(/Done in [\d.]+ s · [\d.]+[KMB]? rays\/s · \d+ threads?/);
  await expect(app.messages).toBeEmpty();
});

test('memory is really shared, and every thread traces', async ({ app, page }) => {
  await app.watchMemory();
  await app.openScene(WELCOME, 'size=4000x3000&aa=16&threads=3', 'rendering');
  await expect(app.status).toContainText('3 threads');
  expect(await page.evaluate(() => window.engineMemory instanceof SharedArrayBuffer)).toBe(true);
});

for (const isolating of [true, false]) {
  test.describe(isolating ? 'with shared memory' : 'without shared memory', () => {
    test.use({ serviceWorkers: 'block' });
    test.beforeEach(({ host }) => void (host.isolating = isolating));

    test("any number of threads gives the command's pixels", async ({ app }) => {
      for (const [threads, settings] of [
        [1, 'size=200x150'],
        [3, 'size=200x150'],
        [3, 'size=97x61&aa=5&seed=7&exposure=0.5'],
      ]) {
        await (app.page.url() === 'about:blank'
          ? app.openScene(WELCOME, `${settings}&threads=${threads}`)
          : app.follow(`url=scenes/scene.pov&${settings}&threads=${threads}`));
        expect(await app.pixels()).toBe(commandPixels(WELCOME, settings));
      }
      await expect(app.status).toHaveAttribute('data-memory', isolating ? 'shared' : 'unshared');
    });

    test('an edit cancels a long render', async ({ app }) => {
      await app.openScene(WELCOME, 'size=600x450&aa=64&depth=256&threads=2', 'rendering');
      await expect(app.status).toContainText('rays/s');
      await app.type(flat(GREEN));
      await app.shows(GREEN);
    });

    test('the next edit ends an endless loop', async ({ app }) => {
      await app.openScene(ENDLESS, 'size=64x48&threads=2', 'rendering');
      await expect(app.status).toContainText('Reading the scene');
      await app.type(flat(BLUE));
      await app.shows(BLUE);
      await app.type(ENDLESS);
      await app.button('Stop').click();
      await app.type(flat(RED));
      await app.shows(RED);
    });
  });
}

test('a coarse picture comes first, and Stop keeps it', async ({ app }) => {
  await app.openScene(WELCOME, FOREVER, 'rendering');
  await expect.poll(() => app.middle()).not.toEqual([0, 0, 0]);
  await app.button('Stop').click();
  await expect(app.status).toContainText('Stopped at');
  expect(await app.middle()).not.toEqual([0, 0, 0]);
  await app.button('Render').click();
  await app.reaches('rendering');
});

test('an error is underlined and explained, and the last good picture stays', async ({ app, page }) => {
  await app.openScene(flat(GREEN));
  await app.type('#include "colors.inc"\nbackground { color Rde }');
  await app.reaches('error');
  await expect(app.messages).toContainText(/line 2.*Rde.*did you mean Red/i);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('Rde');
  expect(await app.middle()).toEqual(GREEN);
  await app.button('line 2').click();
  await page.keyboard.type('Red');
  await app.shows(RED);
  await expect(app.messages).not.toContainText('Error');
});

test('a warning is underlined too, and its message does not cover the line that is being typed', async ({
  app,
  page,
}) => {
  await app.openScene(`${flat(GREEN)}${'\n'.repeat(80)}`);
  await app.editor.press('Control+End');
  await page.keyboard.insertText('#warning "one" #warning "two" #warning "three"');
  await expect(page.locator('.cm-lintRange-warning').first()).toHaveCSS('text-decoration-style', 'wavy');
  await expect(page.locator('.cm-activeLine')).toBeInViewport({ ratio: 0.9 });
});

test('a picture too large for a canvas is refused, without a flag of the command', async ({ app }) => {
  await app.openScene(flat(BLUE), 'size=5000x10', 'error');
  await expect(app.messages).toContainText('limit of 4096');
  await expect(app.messages).not.toContainText('--limit');
});

test("Reset all goes back to the scene's own settings", async ({ app, page }) => {
  await app.openScene('// Settings: frames=200 size=8x6\nbackground { rgb clock }', 'frames=7');
  await app.button('Settings').click();
  await app.button('Reset all').click();
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('of 200');
  await expect(app.button('Reset all')).toBeDisabled();
});

test('a setting from the panel changes the picture, and a refused one is explained', async ({
  app,
  page,
}) => {
  await app.openScene('#version 3.7; global_settings { assumed_gamma 1 } background { rgb 0.25 }');
  // The sRGB curve gives 137 for 0.25, and 188 for 0.5.
  await app.shows([137, 137, 137]);
  await app.button('Settings').click();
  await page.locator('#panel summary', { hasText: 'Picture' }).click();
  const exposure = page.getByRole('textbox', { name: 'exposure', exact: true });
  await exposure.fill('1');
  await exposure.press('Enter');
  await app.shows([188, 188, 188]);
  await exposure.fill('bright');
  await exposure.press('Enter');
  await expect(app.messages).toContainText('exposure takes a number from -16 to 16');
});

test('dragging a slider ends in the same picture as typing its value', async ({ app, page }) => {
  await app.openScene(WELCOME, 'size=160x120');
  await app.button('Settings').click();
  await page.locator('#panel summary', { hasText: 'Picture' }).click();
  const slider = page.getByRole('slider', { name: 'cutoff slider' });
  await slider.hover({ position: { x: 8, y: 8 } });
  const { x, y, width } = await slider.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 8, { steps: 10 });
  await page.mouse.up();
  await app.reaches('done');
  expect(await app.pixels()).toBe(commandPixels(WELCOME, `size=160x120&cutoff=${await slider.inputValue()}`));
});

test('every example renders without a complaint', async ({ app }) => {
  await app.openScene(flat(RED));
  for (const name of readdirSync('www/examples').filter((name) => name.endsWith('.pov'))) {
    await app.follow(`example=examples/${name.slice(0, -4)}&size=32x24`);
    await expect(app.page).toHaveTitle(`${name} · Chalklight`);
    await expect(app.messages.locator('.error, .warning')).toHaveCount(0);
  }
});

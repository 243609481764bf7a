import { readFileSync } from 'node:fs';

import { WELCOME, commandPixels, expect, test } from './support.js';

const CORNELL = readFileSync('www/examples/cornell.pov', 'utf8').replace(
  '#include "cornell.inc"',
  readFileSync('www/examples/cornell.inc', 'utf8'),
);

for (const isolating of [true, false]) {
  test.describe(isolating ? 'with shared memory' : 'without shared memory', () => {
    test.use({ serviceWorkers: 'block' });

    test("every method gives the command's pixels", async ({ app, host, page }) => {
      host.isolating = isolating;
      const settings = 'size=40x30&samples=4&photons=2000&patches=100&cache-rays=16';
      await app.openScene(CORNELL, `${settings}&threads=2`);
      const methods = ['path', 'photon', 'cache', 'radiosity', 'zbuffer'];
      for (const [method, label] of methods.map((method, index) => [
        method,
        [/^Path/, /^Photon/, /cache/, /^Radio/, /^Raster/][index],
      ])) {
        await page
          .getByLabel('Method')
          .selectOption(await page.getByRole('option', { name: label }).textContent());
        await app.reaches('done');
        expect(await app.pixels(), method).toBe(commandPixels(CORNELL, `${settings}&method=${method}`));
      }
    });
  });
}

test('the plot of error falls as 1/√n, and rendering stops at a target', async ({ app, page }) => {
  await app.openScene(CORNELL, 'size=32x24&method=path&sequence=random&samples=64');
  const strip = page.getByRole('region', { name: 'Convergence' });
  const figures = async () =>
    /(\d+) samples a pixel, error ([\d.]+)%/
      .exec(await strip.textContent())
      .slice(1)
      .map(Number);
  const [samples, error] = await figures();
  expect(samples).toBe(64);
  expect((await strip.locator('.curve').getAttribute('points')).split(' ')).toHaveLength(
    [2, 4, 8, 16, 32, 64].length,
  );

  await strip.getByLabel('Samples', { exact: true }).selectOption('1024');
  await expect(strip).toContainText('1024 samples');
  await expect(strip).toContainText('Dashed: the last render');
  // The variance of few samples underrates rare bright ones, so the fall is a little less than fourfold.
  expect(error / (await figures())[1]).toBeGreaterThan(2.5);
  expect(error / (await figures())[1]).toBeLessThan(4.5);

  await strip.getByLabel('Stop at').selectOption('10% error');
  await app.reaches('done');
  const [needed, reached] = await figures();
  expect(needed).toBeLessThan(1024);
  expect(reached).toBeLessThanOrEqual(10);

  await strip.getByLabel('Show the error').check();
  await app.reaches('done');
  expect(await app.pixels()).toBe(
    commandPixels(
      CORNELL,
      'size=32x24&method=path&sequence=random&samples=1024&target-error=10&show-error=on',
    ),
  );
  await app.follow('example=blank&size=8x8');
  await expect(strip).toBeHidden();
});

test('radiosity can be stepped', async ({ app }) => {
  const settings = 'size=40x30&method=radiosity&patches=100&samples=2';
  await app.openScene(CORNELL, settings);
  for (const name of ['First', 'Next', 'Twice as many']) await app.button(name).click();
  await app.reaches('done');
  expect(await app.pixels()).toBe(commandPixels(CORNELL, `${settings}&steps=4`));
});

test("the quality menu sets POV-Ray's levels", async ({ app, page }) => {
  await app.openScene(WELCOME);
  await page.getByLabel('Quality').selectOption('No shadows');
  await app.reaches('done');
  expect(await app.pixels()).toBe(commandPixels(WELCOME, 'size=64x48&aa=off&quality=3'));
});

test('the box with a million patches takes less than 500 MB of shared memory', async ({ app }) => {
  await app.watchMemory();
  await app.open('example=cornell-million&size=64x48&method=path&samples=2&threads=2');
  await app.follow('example=blank&size=8x8&threads=2');
  expect(await app.engineBytes()).toBeLessThan(500e6);
});

test('a stopped picture keeps its samples through a change of exposure, and goes on from them', async ({
  app,
  page,
}) => {
  await app.openScene(CORNELL, 'size=32x24&method=path&samples=1000000', 'rendering');
  const strip = page.getByRole('region', { name: 'Convergence' });
  const samples = async () => Number(/(\d+) samples a pixel/.exec(await strip.textContent())?.[1] ?? 0);
  await expect.poll(samples).toBeGreaterThan(500);
  await app.button('Stop').click();
  const [before, stopped] = [await app.pixels(), await samples()];
  await app.button('Adjust').click();
  await app.dragBy(page.getByRole('slider', { name: 'exposure' }), 30, 0);
  await expect.poll(() => app.pixels()).not.toBe(before);
  await expect(app.status).toContainText('Stopped at');
  expect(await samples()).toBeGreaterThanOrEqual(stopped);

  await page.locator('.estimate').evaluate((figures) => {
    window.counts = [];
    new MutationObserver(() => window.counts.push(parseInt(figures.textContent))).observe(figures, {
      childList: true,
    });
  });
  await app.button('Render').click();
  await expect.poll(samples).toBeGreaterThan(stopped + 200);
  expect((await page.evaluate(() => window.counts)).filter((count) => count < stopped)).toEqual([]);
});

test('the status tells the truth about time, targets and single samples', async ({ app, page }) => {
  await app.openScene(CORNELL, 'size=32x24&method=path&samples=16');
  const done = await app.status.textContent();
  await page.getByLabel('Show the error').check();
  await app.reaches('done');
  await expect(app.status).toHaveText(done);
  await page.getByLabel('Stop at').selectOption('0.5% error');
  await expect(app.status).toContainText('Out of samples before the 0.5% target');
  await app.follow('url=scenes/scene.pov&size=32x24&method=path&samples=1');
  await expect(page.locator('.estimate')).toContainText('Too few samples');
  await app.follow('url=scenes/scene.pov&size=32x24&show-error=on');
  expect(await app.pixels()).toBe(commandPixels(CORNELL, 'size=32x24'));
});

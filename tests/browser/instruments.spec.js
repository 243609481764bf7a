import { readFileSync, readdirSync } from 'node:fs';

import AxeBuilder from '@axe-core/playwright';
import { PNG } from 'pngjs';
import temml from 'temml';

import { MEANINGS, texOf } from '../../www/classroom/explain/symbols.js';
import { GREEN, RED, expect, flat, test } from './support.js';

/** In the middle, N·L is 0.8 and the diffuse term 0.4, which sRGB stores as 170. */
const BALL = `#version 3.7;
global_settings { assumed_gamma 1 }
#declare Diffuse = 0.5; // [0, 1]
#declare Paint = rgb <1, 1, 1>; // [colour]
camera { location <0, 0, -5> look_at <0, 0, 0> angle 40 }
light_source { <3, 0, -5>, rgb 1 }
sphere { 0, 1 pigment { Paint } finish { ambient 0 diffuse Diffuse reflection 0.25 } }
`;
const SMALL = 'size=41x31&aa=off';
const grey = (level) => [level, level, level];

async function vectorAfter(app, word) {
  const [, numbers] = new RegExp(`${word}[ {]*<(.*?)>`).exec(await app.editor.textContent());
  return numbers.split(',').map(Number);
}

test('a click explains a pixel, and the explanation follows keys and edits', async ({ app, page }) => {
  await app.openScene(BALL, SMALL);
  await page.locator('#frame').click();
  const [panel, result] = [page.locator('.explain'), page.locator('.result')];
  await expect(panel).toContainText('Pixel 20, 15');
  await expect(result).toContainText('170, 170, 170');
  await expect(page.locator('.term').first()).toHaveText('Diffuse, light 10.4c1×kd0.5×N⋅L0.8×I1');
  await expect(page.locator('.cm-probed')).toHaveText(/^sphere/);
  await page.getByRole('button', { name: /^Mirror ray, weight 0.25/ }).click();
  await expect(page.locator('.part.equation')).toContainText('The mirror ray hits nothing');
  await expect(page.locator('.part.equation')).not.toContainText('Gamma');
  await page.locator('#frame').press('ArrowUp');
  await expect(panel).toContainText('Pixel 20, 14');
  await page.locator('#frame').press('ArrowDown');
  await app.type(BALL.replace('0.5;', '0.625;'));
  await expect(result).toContainText('188, 188, 188');
  await page.locator('#frame').press('+');
  await expect(page.locator('#picture')).toHaveCSS('image-rendering', 'pixelated');
  const [frame, picture] = await Promise.all(
    ['#frame', '#picture'].map((id) => page.locator(id).boundingBox()),
  );
  expect(picture.width / frame.width).toBeCloseTo(2);
});

test('dragging orbits the camera, and a pinned point keeps its diffuse term', async ({ app, page }) => {
  await app.openScene(BALL, SMALL);
  await page.locator('#frame').click();
  await expect(page.locator('.result')).toContainText('on the screen');
  await app.button('Pin').click();
  await expect(page.locator('.result')).toContainText('for this one ray');
  await app.dragBy(page.locator('#frame'), 60, 0);
  await expect.poll(async () => (await vectorAfter(app, 'location'))[0]).toBeLessThan(-1);
  await app.reaches('done');
  expect(Math.hypot(...(await vectorAfter(app, 'location')))).toBeCloseTo(5, 2);
  await expect(page.locator('.part.equation')).toContainText(/distance 4\.\d/);
  await expect(page.locator('.term .value').first()).toHaveText('0.4');

  await app.type(BALL.replace('angle 40', 'angle 40 rotate 9 * y'));
  await app.reaches('done');
  await page.locator('#frame').press('Shift+ArrowLeft');
  await expect(page.locator('#below')).toContainText('Seen from a viewpoint');
  expect(await vectorAfter(app, 'location')).toEqual([0, 0, -5]);
});

test('the second view shows the vectors, and a light can be dragged in it', async ({ app, page }) => {
  await app.openScene(BALL, SMALL);
  await page.locator('#frame').click();
  await app.button('3D view').click();
  await expect(page.locator('.second-view text')).toHaveText(['N', 'V', 'L', 'R', 'H']);
  await app.dragBy(page.getByRole('button', { name: /^Light 1/ }), 0, -40);
  await expect.poll(async () => (await vectorAfter(app, 'light_source'))[1]).toBeGreaterThan(0.3);
  const [x, y, z] = await vectorAfter(app, 'light_source');
  const term = Number(((0.5 * -(z + 1)) / Math.hypot(x, y, z + 1)).toPrecision(4));
  await expect(page.locator('.term .value').first()).toHaveText(String(term));
});

test('the samples of a pixel and of an area light are all drawn, and too much energy is flagged', async ({
  app,
  page,
}) => {
  const lit = BALL.replace('rgb 1 }', 'rgb 1 area_light x, y, 3, 3 adaptive 2 }');
  await app.openScene(lit, 'size=41x31&aa=4&diffuse=0.9');
  await page.locator('#frame').click();
  for (const part of ['Samples', 'Lobe']) await app.button(part).click();
  await expect(page.locator('.maps figcaption')).toHaveText([
    '4 samples in the pixel',
    '9 of 9 rays reach light 1',
  ]);
  await expect(page.locator('.maps circle')).toHaveCount(4 + 9);
  await expect(page.locator('.part.lobe')).toContainText('115.0%That is more light than arrives');
});

test('the lobe has its own angle of incidence, needs no light source, and shows what is transmitted', async ({
  app,
  page,
}) => {
  const glass = BALL.replace(/light_source.*/, 'background { rgb 1 }').replace(
    /finish \{.*?\}/,
    'finish { model dielectric alpha 0.02 }',
  );
  const [lobe, slider] = [
    page.locator('.part.lobe'),
    page.getByRole('slider', { name: 'Angle of incidence' }),
  ];
  await app.openScene(glass, `${SMALL}&method=path&samples=2`);
  await page.locator('#frame').click();
  await app.button('Lobe').click();
  await expect(lobe).toContainText('from the direction L');
  // Fresnel's equations for an index of 1.5 give 4% head-on, and 8.9% at 60 degrees.
  const reflected = async () => parseFloat(await lobe.locator('.gauge b').textContent());
  await expect.poll(reflected).toBeCloseTo(4, 0);
  await slider.fill('60');
  await expect.poll(reflected).toBeCloseTo(8.9, 0);
  await slider.fill('45');
  // By Snell's law, the peak is under the surface and on the far side, at 28.1 degrees.
  const peak = async () => {
    const points = await lobe
      .locator('.transmitted')
      .evaluate(({ points }) => [...points].map(({ x, y }) => [x, y]));
    const [x, y] = points.reduce((far, each) => (Math.hypot(...each) > Math.hypot(...far) ? each : far));
    return Math.abs((Math.atan2(x, y) * 180) / Math.PI - 28.1);
  };
  await expect.poll(peak).toBeLessThan(2);
  await app.button('Go back to the scene’s angle').click();
  await expect.poll(reflected).toBeCloseTo(4, 0);
});

test('under path tracing, a caustic says that it comes from the photon map', async ({ app, page }) => {
  const scene = `camera { location <0, 0.5, -3> look_at 0 } light_source { 9 * y, rgb 1 } plane { y, 0 pigment { rgb 1 } }
sphere { 1.5 * y, 0.8 finish { model dielectric } }`;
  await app.openScene(scene, 'size=21x15&method=path&samples=2&photons=5000');
  await page.locator('#frame').click();
  await expect(page.locator('.term', { hasText: 'Caustic, from the photon map' })).toContainText(
    'the one biased part',
  );
});

test('every factor that the engine names is explained, and no other', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((path) => /^(material|light|medium|trace|world|integrator)\b.*(?<!tests)\.rs$/.test(path))
    .map((path) => readFileSync(`src/${path}`, 'utf8').split('#[cfg(test)]\nmod tests {')[0])
    .join('\n');
  const named = source.matchAll(
    /(?:\.(?:times|tint|power)\w*\(|Product::of\(|highlight\(|Term::\w+, )\s*"([^"]+)"/g,
  );
  const symbols = new Set([...named].map(([, symbol]) => symbol));
  // The page itself shows a ray's throughput as a factor.
  expect(Object.keys(MEANINGS).sort()).toEqual([...symbols, 'throughput'].sort());
  for (const symbol of symbols) temml.renderToString(texOf(symbol), { throwOnError: true });
});

test('the editor completes, colours and explains the model of a finish', async ({ app, page }) => {
  await app.openScene('// A ball\n', SMALL);
  await app.goToEnd();
  await page.keyboard.type('sphere { 0, 1 finish { model conduc');
  await page.getByRole('option', { name: 'conductor' }).click();
  await page.keyboard.type(' } }');
  const word = (text) => app.editor.getByText(text, { exact: true });
  const keyword = await word('sphere').evaluate((node) => getComputedStyle(node).color);
  for (const text of ['model', 'conductor', 'gold']) await expect(word(text)).toHaveCSS('color', keyword);
  await word('conductor').hover();
  await expect(page.locator('.cm-help')).toContainText('metal');
});

test('a slider and a colour picker rewrite the text, with undo', async ({ app, page }) => {
  await app.openScene(BALL, SMALL);
  await app.button('Adjust').click();
  await page.getByRole('slider', { name: 'Diffuse' }).press('End');
  await expect(app.editor).toContainText('Diffuse = 1;');
  await app.shows(grey(231));
  await app.button('Undo').click();
  await app.shows(grey(170));
  await page.getByLabel('Paint').fill('#ff0000');
  await expect(app.editor).toContainText('rgb <1, 0, 0>;');
  await app.shows([170, 0, 0]);
});

test('the editor drags numbers, completes words and explains them', async ({ app, page }) => {
  await app.openScene(BALL, SMALL);
  await app.editor.getByText('sphere').hover();
  await expect(async () => {
    await app.editor.getByText('0.5', { exact: true }).click();
    await expect(page.locator('.cm-scrub')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await app.dragBy(page.locator('.cm-scrub'), 30, 0);
  await expect(app.editor).toContainText('Diffuse = 1.0;');
  await page.keyboard.press('Alt+ArrowDown');
  await expect(app.editor).toContainText('Diffuse = 0.9;');
  await app.editor.getByText('sphere').hover();
  await expect(page.locator('.cm-help')).toContainText(/radius/i);
  await page.keyboard.press('Control+End');
  await page.keyboard.type('background { Pai');
  await page.getByRole('option', { name: /^Paint/ }).click();
  await page.keyboard.type(' }');
  await expect(app.editor).toContainText('background { Paint }');
});

test('two settings are compared, and the probe explains both', async ({ app, page }) => {
  await app.openScene(BALL, SMALL);
  await app.button('Compare').click();
  await app.button('Side by side').click();
  await page.getByLabel('Compare another setting').selectOption('no-gamma');
  await page.getByLabel('no-gamma of B').check();
  await expect.poll(() => app.middle('.beside canvas')).toEqual(grey(0.4 * 255));
  await app.button('Difference').click();
  await app.button('× 1').click();
  await expect.poll(() => app.middle('.cover canvas')).toEqual(grey(170 - 102));
  await page.locator('#frame').click();
  await expect(page.locator('.result > *')).toHaveText(['A170, 170, 170', 'B102, 102, 102']);
});

test('a student’s own picture is side B', async ({ app, page }) => {
  const png = new PNG({ width: 10, height: 8 });
  for (let pixel = 0; pixel < 80; pixel++) png.data.set([...(pixel < 20 ? GREEN : RED), 255], 4 * pixel);
  await app.openScene(flat(RED));
  await app.button('Compare').click();
  const chooser = page.locator('.drop-zone input');
  await chooser.setInputFiles({
    name: 'mine.png',
    mimeType: 'image/png',
    buffer: Buffer.from('not a picture'),
  });
  await expect(app.messages).toContainText('mine.png is not a picture');
  await chooser.setInputFiles({ name: 'mine.png', mimeType: 'image/png', buffer: PNG.sync.write(png) });
  await app.button('Difference').click();
  await expect(page.locator('#difference')).toContainText('25% of the pixels differ, by 255 levels at most');
});

test('while the instruments are closed, the engine is asked nothing', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (request, ...rest) {
      if (request.type === 'ask') window.asked.push(request.topic);
      postMessage.call(this, request, ...rest);
    };
  });
  await app.openScene(BALL, SMALL);
  expect(await page.evaluate(() => window.asked)).toEqual([]);
  await page.locator('#frame').click();
  await expect(page.locator('.result')).toContainText('170');
  await app.button('Close Explain').click();
  expect(await page.evaluate(() => window.asked.splice(0))).toContain('explain');
  await app.type(flat(GREEN));
  await app.shows(GREEN);
  expect(await page.evaluate(() => window.asked)).toEqual([]);
});

const DEVICES = {
  'light laptop': {},
  'dark phone': {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
  },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('the lesson and the instruments fit, and pass axe-core', async ({ app, page }) => {
      const check = async () => {
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          page.viewportSize().width,
        );
      };
      const press = (target) => (options.hasTouch ? target.tap() : target.click());
      await app.open('example=04-phong-and-blinn&step=3&size=64x48');
      await press(app.button('Show the answer'));
      await check();
      if (options.hasTouch) await press(app.button('Explain the marked pixel'));
      for (const part of ['Rays', 'Samples', '3D view']) await press(app.button(part));
      await expect(page.getByRole('button', { name: /^Light 1/ })).toBeVisible();
      await check();
      for (const panel of ['Compare', 'Adjust']) {
        await press(app.button(panel));
        await expect(page.locator('.instrument:visible')).toBeVisible();
        await check();
      }
    });
  });
}

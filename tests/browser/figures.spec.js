// The instruments for Monte Carlo, and what a lesson can hold besides text.

import { readFileSync, readdirSync } from 'node:fs';

import AxeBuilder from '@axe-core/playwright';

import { RED, expect, pngOf, test } from './support.js';

/** Of albedo 0.5, under an even sky of 1. */
const FLOOR = `#version 3.7; global_settings { assumed_gamma 1 }
#declare Far = 2;
camera { location <0, 1, -1> look_at 0 angle 1 }
background { rgb 1 }
plane { y, 0 pigment { rgb 0.5 } finish { ambient 0 diffuse 1 } }
`;
/** A sample is then spread evenly from 0 to 1. */
const UNIFORM = 'size=16x12 method=path light-sampling=off brdf-sampling=off';
const lesson = (step) => `${FLOOR}/* Lesson format 1\nsettings: ${UNIFORM}\n# A step\n${step}\n*/`;

test('both sides of a comparison are on one labelled plot, which is saved as CSV and SVG', async ({
  app,
  page,
}) => {
  await app.openScene(lesson('settings: samples=256\ncompare: wipe wrong-pdf=uniform'), '');
  await expect(page.locator('#stage')).toHaveAttribute('data-side-b', 'done');
  await app.button('Enlarge or save the plot').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('polyline.curve:not(.key)')).toHaveCount(2);
  await expect(dialog.locator('svg.chart')).toContainText(/A: wrong-pdf not set3.6%B: 1\/2π/);

  const csv = (await app.downloadOf(() => app.button('Save CSV').click())).bytes.toString();
  const errorOf = (side) => Number(new RegExp(`^"${side}: .*",256,(.*)`, 'm').exec(csv)[1]);
  // σ/μ is 1/√3 for the cosine c, and 2/√5 for the wrong side's c².
  expect(csv).toMatch(/^curve,samples,error\n/);
  expect(errorOf('A') * 16).toBeCloseTo(1 / Math.sqrt(3), 2);
  expect(errorOf('B') * 16).toBeCloseTo(2 / Math.sqrt(5), 2);
  const { bytes } = await app.downloadOf(() => app.button('Save SVG of the error').click());
  expect(bytes.toString()).toContain('A: wrong-pdf not set');
});

test('a pixel has a histogram, a variance and its sampled directions, and the error has a scale', async ({
  app,
  page,
}) => {
  await app.openScene(lesson('settings: samples=256 show-error=on\nprobe: 8,6\nshow: samples lobe'), '');
  await expect(page.locator('.moments p')).toHaveText([
    /^Mean0\.(5|499)/,
    /^Variance0\.08[34]/,
    /^Standard error0\.018/,
  ]);
  const heights = await page
    .locator('.chart .bar')
    .evaluateAll((bars) => bars.map((bar) => bar.height.baseVal.value));
  expect(heights).toHaveLength(20);
  expect(Math.max(...heights) / Math.min(...heights)).toBeLessThan(1.7);
  const dots = page.getByRole('img', { name: 'The sampled directions' }).locator('.spot');
  await expect(dots).toHaveCount(256);
  await dots.nth(9).dispatchEvent('click');
  await expect(page.locator('.part.samples')).toContainText('Sample 10,');
  await expect(page.locator('.legend .heat')).toHaveText('0.1%1%10%100%');
  expect((await new AxeBuilder({ page }).include('#panel').analyze()).violations).toEqual([]);
});

test('“Show the code” fetches the real source, and marks the lines of a term', async ({
  app,
  page,
  host,
}) => {
  await app.openScene(
    lesson('settings: samples=1 light-sampling=on\nprobe: 8,6\nshow: equation').replace(
      'background { rgb 1 }',
      'light_source { 9 * y, 1 }',
    ),
    '',
  );
  await app.button('Show the code').first().click();
  const lines = page.locator('.source pre > div');
  await expect(page.locator('.source .marked')).toHaveText(/\.times\("k_d", self\.k_d\)/);
  expect(await lines.allTextContents()).toEqual(
    readFileSync('src/material/lambert.rs', 'utf8').trimEnd().split('\n'),
  );
  await expect(lines.locator('.tok-keyword').first()).toHaveText('use');
  await app.button('Close').click();
  await app.button('Show the code of the method').click();
  await expect(lines.first()).toContainText('Path tracing (Kajiya, 1986)');
  expect(JSON.parse(host.requests.find(({ path }) => path.endsWith('source.json')).body)).not.toHaveProperty([
    'material/tests.rs',
  ]);
});

test('a figure is dragged, moves the scene, and comes back from a link', async ({ app, page, stranger }) => {
  await app.openScene(lesson('settings: samples=2\nfigure: solid-angle distance=Far angle=0'), '');
  const light = page.locator('#figure .handle');
  await expect(page.locator('#figure')).toContainText('ω cos θ = 0.200');
  await app.dragBy(light, 400, -100);
  await expect(page.getByLabel('Angle θ, exactly')).toHaveValue('60');
  await expect(page.locator('#figure')).toContainText('ω cos θ = 0.025');
  await app.button('Scene text').click();
  await expect(app.editor.locator('ins')).toHaveText('4');
  await stranger.page.goto(await app.link());
  await expect(stranger.page.locator('#figure')).toContainText('ω cos θ = 0.025');
  expect((await new AxeBuilder({ page }).include('#figure').analyze()).violations).toEqual([]);
  await app.button('Reset').click();
  await expect(page.locator('#figure')).toContainText('ω cos θ = 0.200');
});

test('a figure names a parameter that it lacks, and a value that it cannot take', async ({ app, page }) => {
  await app.openScene(lesson('settings: samples=2\nfigure: fresnel material=constructor angel=3'), '');
  await expect(page.locator('#figure .warning')).toHaveText([
    /plastic\|gold/,
    /no angel. It has material, angle/,
  ]);
  await expect(page.locator('#figure')).toContainText('F = 4%');
});

test('the metals of the figure of Fresnel’s curve are the renderer’s', () => {
  const metals = (file, pattern) =>
    [...readFileSync(file, 'utf8').matchAll(pattern)].map(
      ([, name, rest]) => `${name} ${rest.match(/[\d.]+/g).map(Number)}`,
    );
  const drawn = metals('www/classroom/figures/fresnel.js', /(gold|copper|silver): (.*)/g);
  expect(drawn).toHaveLength(3);
  expect(metals('src/scene/model.rs', /\("(gold|copper|silver)", (.*)/g)).toEqual(drawn);
});

test('a lesson has links, and shows our diagrams and its own pictures', async ({ app, page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const text =
    '[a *bank*](https://bank.example@book.example/a_(b)) ![axes](axes.svg) ![mine](mine.png) [on](#example=blank)';
  await app.openScene(lesson(`settings: samples=2\n\n${text}`), '');
  const link = page.getByRole('link', { name: 'a *bank* (book.example)' });
  await expect(link).toHaveAttribute('href', 'https://bank.example@book.example/a_(b)');
  await expect(link).toHaveAttribute('rel', 'noopener noreferrer');
  await expect(page.getByAltText('axes')).toHaveJSProperty('naturalWidth', 340);
  await expect(page.locator('#lesson')).toContainText('![mine](mine.png)');
  await app.drop({ 'mine.png': pngOf(RED, 7, 5) });
  await expect(page.getByAltText('mine')).toHaveJSProperty('naturalWidth', 7);
  await page.getByRole('link', { name: 'on', exact: true }).click();
  await expect(page.locator('#lesson')).toBeHidden();
  expect(requests.filter((url) => url.includes('.example'))).toEqual([]);
});

test('every link of a shipped lesson leads to a scene or to source, and every exercise has one', () => {
  const names = (folder) => readdirSync(`www/${folder}`).map((file) => file.split('.')[0]);
  const text = readdirSync('www/lessons')
    .map((file) => readFileSync(`www/lessons/${file}`, 'utf8'))
    .join();
  const linked = [...text.matchAll(/\(#example=([\w-]+)/g)].map(([, name]) => name);
  expect([...names('lessons'), ...names('exercises')]).toEqual(expect.arrayContaining(linked));
  expect(linked).toEqual(expect.arrayContaining(names('exercises')));
  for (const [, file] of text.matchAll(/\]\((src\/[^)]+)\)/g))
    expect(readFileSync(file, 'utf8')).toMatch(/^\/\/!/);
});

test('the rendering equation is typeset', async ({ app, page }) => {
  await app.open('example=19-radiance-and-solid-angle&step=5&size=8x8');
  await expect(page.locator('#lesson .displayed')).toHaveText(/∫Ωf\s*Li\s*⟨n[ˆ^],ωi⟩\s*dωi/);
  await expect(page.locator('#lesson mo', { hasText: '∝' })).toBeVisible();
  await expect(page.locator('#lesson mo[stretchy=true]', { hasText: '(' })).toBeVisible();
});

test('the five lines of lesson 18 make its target', async ({ app, page }) => {
  await app.open('example=18-your-first-scene&size=40x30');
  await app.editor.getByText('// Type your lines').click();
  await page.keyboard.press('End');
  const sides = () =>
    page
      .locator('#picture, .beside canvas')
      .evaluateAll((both) => new Set(both.map((side) => side.toDataURL())).size);
  for (let step = 1; step <= 5; step++) {
    await app.button(`Step ${step}`).click();
    await expect(app.button(`Step ${step}`)).toHaveAttribute('aria-current', 'step');
    await expect.poll(sides).toBe(2);
    await app.editor.focus();
    await page.keyboard.insertText(
      `\n${await page.locator('#lesson code', { hasText: '{' }).first().textContent()}`,
    );
    await expect.poll(sides).toBe(1);
  }
});

test('in lesson 22, one check fails at each step until its line is mended', async ({ app, page }) => {
  await app.open('example=22-write-a-brdf&size=16x12');
  const failures = page.locator('.checks h3:has(.failed)');
  for (const [step, check, line] of [
    [1, 'Energy', 'return pigment / PI;'],
    [2, 'Reciprocity', 'float shape = pow(NH, n);'],
    [3, 'Energy', 'float G = G1(NL) * G1(NV);'],
  ]) {
    await app.button(`Step ${step}`).click();
    await expect(failures.filter({ hasText: check })).toHaveCount(1);
    await app.editor.locator('.cm-line', { hasText: `// Step ${step}` }).click({ clickCount: 3 });
    await page.keyboard.insertText(`${line}\n`);
    await expect(page.locator('.checks .passed')).toHaveCount(3);
  }
});

test('the denoised picture of lesson 27 is nearer to the converged one', async ({ app, page }) => {
  const rms = async () => {
    await app.reaches('done');
    await expect(page.locator('#stage')).toHaveAttribute('data-side-b', 'done');
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return Number(/([\d.]+) RMS/.exec(await page.locator('#difference').textContent())[1]);
  };
  await app.open('example=27-bias-noise-and-denoising&step=5&size=32x32');
  const denoised = await rms();
  await app.button('off').click();
  await expect.poll(rms).toBeGreaterThan(1.3 * denoised);
});

// What Save > Picture writes, and what the camera does to a picture's shape.

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

import { PNG } from 'pngjs';

import {
  BLUE,
  FOREVER,
  GREEN,
  RED,
  WELCOME,
  commandPixels,
  expect,
  flat,
  pngOf,
  summary,
  test,
} from './support.js';

function colorsOf({ bytes }, ...places) {
  const { data, width } = PNG.sync.read(bytes);
  return places.map(([x, y]) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)]);
}

test('a plain picture says that it is sRGB, and holds nothing of its scene', async ({ app }) => {
  await app.openScene(flat(GREEN));
  const { bytes } = await app.save('Picture');
  expect(summary(bytes)).toBe(await app.pixels());
  expect(['sRGB', 'iCCP', 'tEXt'].map((type) => bytes.includes(type))).toEqual([true, false, false]);
  expect(PNG.sync.read(bytes).gamma).toBeCloseTo(1 / 2.2, 4);
});

test('a scene with an error has no picture to save, and does not show that of another', async ({ app }) => {
  await app.openScene(flat(GREEN));
  await app.drop({ 'broken.pov': 'spere' });
  await expect(app.status).toContainText('No picture');
  expect(await app.middle()).toEqual([0, 0, 0]);
  await app.askToSave('Picture');
  await expect(app.messages).toContainText('no picture to save');
});

test('a picture that is being rendered is saved only when it is whole', async ({ app, host }) => {
  await app.openScene(WELCOME, FOREVER, 'rendering');
  await app.askToSave('Picture');
  await expect(app.messages).toContainText('will be saved when it is finished');
  await app.button('Stop').click();
  await expect(app.messages).toContainText('stopped before every pixel was traced');

  let resolve;
  const promise = new Promise((release) => (resolve = release));
  await app.page.route('**/late.inc', (route) => promise.then(() => route.fulfill({ body: WELCOME })));
  host.files.set('scenes/waits.pov', '#include "late.inc"');
  await app.follow('url=scenes/waits.pov&size=64x48', 'rendering');
  await app.askToSave('Picture');
  expect(summary((await app.downloadOf(resolve)).bytes)).toBe(commandPixels(WELCOME, 'size=64x48'));
});

test('a comparison and a look around are saved as they are seen', async ({ app, page }) => {
  await app.openScene(flat(RED));
  await app.button('Compare').click();
  await page
    .locator('.drop-zone input')
    .setInputFiles({ name: 'b.png', mimeType: 'image/png', buffer: pngOf(BLUE, 8, 6) });
  await expect(page.locator('#picture')).toHaveAttribute('width', '8');
  expect(colorsOf(await app.save('Picture'), [3, 0], [4, 0])).toEqual([RED, BLUE]);
  await app.button('Side by side').click();
  expect(colorsOf(await app.save('Picture'), [7, 0], [8, 0], [15, 5])).toEqual([RED, BLUE, BLUE]);
  await app.button('Difference').click();
  expect(colorsOf(await app.save('Picture'), [0, 0])).toEqual([[255, 0, 255]]);

  await app.follow('url=scenes/scene.pov&size=40x20&projection=spherical');
  await page.getByLabel('Look around').check();
  expect(summary((await app.save('Picture')).bytes)).toMatch(/^640x480 /);
});

/** The width and the height of what is not black, through the middle of the picture. */
const extent = (app) =>
  app.page.locator('#picture').evaluate((canvas) => {
    const lit = (...rect) =>
      canvas
        .getContext('2d')
        .getImageData(...rect)
        .data.filter((level, at) => at % 4 === 0 && level > 0).length;
    return [lit(0, canvas.height / 2, canvas.width, 1), lit(canvas.width / 2, 0, 1, canvas.height)];
  });
const BALL = 'sphere { 0, 1 pigment { rgb 1 } finish { ambient 1 } }';

for (const camera of [
  'location -5 * z look_at 0',
  'orthographic up 4 * y right -16 / 3 * x location 5 * z look_at 0',
]) {
  test(`a stretched picture is offered a line that makes spheres round, for ${camera}`, async ({ app }) => {
    await app.openScene(`camera { ${camera} }\n${BALL}`, 'size=200x100&aa=off');
    const [wide, high] = await extent(app);
    expect(Math.abs(wide - (high * 2) / (4 / 3))).toBeLessThan(3);
    await app.button('Put it in the camera').click();
    await expect.poll(async () => Math.abs((await extent(app))[0] - high)).toBeLessThan(2);
    await expect(app.messages).toBeEmpty();
  });
}

test('every shipped scene has a camera of the shape of its picture', () => {
  const scenes = ['examples', 'lessons'].flatMap((folder) =>
    readdirSync(`www/${folder}`).flatMap((name) => (name.endsWith('.pov') ? `www/${folder}/${name}` : [])),
  );
  // In lesson 18 the student writes the camera.
  for (const scene of scenes.filter((path) => !path.includes('18-your-first-scene'))) {
    const flags = ['--size=16x9', '--aa=off', '--method=whitted', '--quality=0', '--explain=0,0'];
    const printed = execFileSync('target/quick/chalklight', [scene, ...flags], { stdio: 'pipe' });
    const { right, up } = JSON.parse(printed).layout.camera;
    expect(Math.hypot(...right) / Math.hypot(...up), scene).toBeCloseTo(16 / 9, 3);
  }
});

test('a model is orbited and approached through `viewpoint`', async ({ app, page }) => {
  await app.openScene(flat(RED));
  await app.drop({
    'tetra.obj': 'v 1 1 1\nv 1 -1 -1\nv -1 1 -1\nv -1 -1 1\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n',
  });
  await expect(page).toHaveTitle(/tetra/);
  await app.reaches('done');
  const framed = await app.pixels();
  await app.dragBy(page.locator('#frame'), 80, 0);
  await app.button('Settings').click();
  const distance = async () => {
    const numbers = (await page.getByPlaceholder('X,Y,Z,X,Y,Z').inputValue()).split(',').map(Number);
    return Math.hypot(...numbers.slice(0, 3).map((from, axis) => from - numbers[axis + 3]));
  };
  await expect.poll(distance).toBeGreaterThan(2);
  await app.reaches('done');
  expect(await app.pixels()).not.toBe(framed);
  const before = await distance();
  await app.button('Adjust').click();
  await app.button('Camera closer').click();
  await expect.poll(distance).toBeCloseTo(before / 1.25, 1);
  await app.button('Go back').click();
  await expect.poll(() => app.pixels()).toBe(framed);
});

test('every drag orbits a camera whose place is computed', async ({ app, page }) => {
  await app.openScene(`camera { location -5 * z look_at 0 }\n${BALL}`);
  await app.button('Settings').click();
  const viewpoint = page.getByPlaceholder('X,Y,Z,X,Y,Z');
  for (let time = 0; time < 2; time++) {
    await app.dragBy(page.locator('#frame'), 60, 0);
    await expect(viewpoint).toHaveValue(/^-\d/);
    await app.reaches('done');
    await app.button('Undo').click();
    await expect(viewpoint).toHaveValue('');
  }
});

import { PNG } from 'pngjs';

import { expect, test } from './support.js';

const BALL = `#version 3.7;
global_settings { assumed_gamma 1 }
camera { location -3 * z look_at 0 }
light_source { <0, 5, -9>, rgb 1 }
background { rgb 0.2 }
sphere { 0, 1 pigment { rgb 1 } finish { phong 1 } }
`;

test('a comparison is saved as its pictures in a row, each over a label', async ({ app, page }) => {
  await app.openScene(
    '#version 3.7; global_settings { assumed_gamma 1 } background { rgb 0.4 }',
    'size=64x48',
  );
  await app.button('Compare').click();
  await app.button('Side by side').click();
  await page.getByLabel('Compare another setting').selectOption('no-gamma');
  await page.getByLabel('no-gamma of B').check();
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      (window.written ??= []).push(text);
      fillText.call(this, text, ...place);
    };
  });
  const saved = async () => {
    const { name, bytes } = await app.downloadOf(() => app.button('Save a labelled figure').click());
    expect(name).toBe('scene-comparison.png');
    const { width, height, data } = PNG.sync.read(bytes);
    const count = Math.floor(width / 640);
    return Array.from({ length: count }, (_, panel) => {
      const levels = (rows) =>
        rows.flatMap((y) =>
          Array.from(
            { length: 600 },
            (_, x) => data[4 * (y * width + Math.floor((panel * width) / count) + 24 + x)],
          ),
        );
      const under = Array.from({ length: height - 510 }, (_, y) => 510 + y);
      return { picture: [...new Set(levels([240]))], hasInk: levels(under).includes(0) };
    });
  };
  // 0.4 is 170 on the sRGB curve, and 102 without it.
  const sides = [170, 102].map((level) => ({ picture: [level], hasInk: true }));
  expect(await saved()).toEqual(sides);
  expect((await page.evaluate(() => window.written)).join(' ')).toMatch(
    /^A: .*no-gamma off B: .*no-gamma on$/,
  );
  await app.button('Difference').click();
  await app.button('× 1').click();
  expect(await saved()).toEqual([...sides, { picture: [170 - 102], hasInk: true }]);
});

test('the lobe and the rays are saved as SVG that needs no style sheet', async ({ app, page, stranger }) => {
  await app.openScene(BALL);
  await page.locator('#frame').click();
  await app.button('Lobe').click();
  await app.button('3D view').click();
  const open = async (name) => {
    const file = await app.downloadOf(() => app.button(`Save SVG of the ${name}`).click());
    expect(file.name).toBe(`scene-${name}.svg`);
    await stranger.page.goto(`data:image/svg+xml;base64,${file.bytes.toString('base64')}`);
    return stranger.page;
  };
  const strokeOf = (shape) => shape.first().evaluate((node) => getComputedStyle(node).stroke);

  const lobe = await open('lobe');
  await expect(lobe.locator('text')).toContainText(['N', 'L', 'R', 'V']);
  const curve = page.locator('.plot .curve').first();
  await expect(lobe.locator('polygon')).toHaveAttribute('points', await curve.getAttribute('points'));
  await expect(lobe.locator('polygon')).toHaveCSS('stroke', await strokeOf(curve));

  const ray = page.locator('.second-view line.chosen');
  await expect(ray).toBeAttached();
  const rays = await open('rays');
  await expect(rays.locator('image')).toHaveAttribute('xlink:href', /^data:image\/png/);
  await expect(rays.locator(`line[stroke="${await strokeOf(ray)}"]`)).toHaveAttribute(
    'x2',
    await ray.getAttribute('x2'),
  );
});

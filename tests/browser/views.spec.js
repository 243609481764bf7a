import { BLUE, GREEN, RED, WELCOME, commandPixels, expect, test } from './support.js';

const glowing = (place, color) =>
  `sphere { ${place}, 1 pigment { rgb <${color.map((level) => level / 255)}> } finish { ambient 1 } }\n`;
const [YELLOW, BLACK] = [
  [255, 255, 0],
  [0, 0, 0],
];

test("projections, stereo, depth and outlines give the command's pixels", async ({ app }) => {
  await app.openScene(WELCOME);
  for (const view of [
    'projection=fisheye&field=270',
    'stereo=red-cyan',
    'stereo=random-dot',
    'view=depth',
    'view=lines',
  ]) {
    await app.follow(`url=scenes/scene.pov&size=64x48&${view}`);
    expect(await app.pixels(), view).toBe(commandPixels(WELCOME, `size=64x48&${view}`));
  }
});

test('the depth view is saved as distances, with the lowest row first', async ({ app }) => {
  await app.openScene(
    'camera { orthographic } plane { z, 3 } box { <-9, 0.2, 2>, 9 }',
    'size=9x9&view=depth',
  );
  const { name, bytes } = await app.save('Values');
  const header = 'PF\n9 9\n-1.0\n';
  expect([name, bytes.subarray(0, header.length).toString(), bytes.length]).toEqual([
    'scene.pfm',
    header,
    header.length + 9 * 9 * 12,
  ]);
  expect([bytes.readFloatLE(header.length), bytes.readFloatLE(bytes.length - 4)]).toEqual([3, 2]);
});

for (const projection of ['spherical', 'cylindrical', 'fisheye&field=360', 'hemispherical']) {
  test(`one can look around in a picture of projection=${projection} without tracing again`, async ({
    app,
    page,
    stranger,
  }) => {
    // The balls lie ahead, 60 degrees to the right, and 30 degrees above that.
    const turned = (up) => `vrotate(9 * z, <${-up}, 60, 0>)`;
    await app.openScene(
      glowing('9 * z', RED) + glowing(turned(0), GREEN) + glowing(turned(30), BLUE),
      `size=400x200&projection=${projection}`,
    );
    await page.getByLabel('Look around').check();
    const sees = (color, where = app) => expect.poll(() => where.middle('.look-around')).toEqual(color);
    await sees(RED);
    await page.evaluate(() =>
      new MutationObserver(() => (window.traced = true)).observe(document.documentElement, {
        attributeFilter: ['data-state'],
      }),
    );

    // The view is 80 degrees wide.
    const view = page.locator('.look-around');
    const { x, y, width } = await view.boundingBox();
    await page.mouse.move(x + width - 5, y + 50);
    await page.mouse.down();
    await page.mouse.move(x + width - 5 - (width * 30) / 80, y + 50);
    await sees(BLACK);
    await page.mouse.move(x + width - 5 - (width * 60) / 80, y + 50);
    await page.mouse.up();
    await sees(GREEN);
    for (let press = 0; press < 3; press++) await view.press('ArrowUp');
    await sees(BLUE);
    expect(await page.evaluate(() => window.traced)).toBeUndefined();

    if (projection !== 'spherical') return;
    await stranger.open(new URL(await app.link()).hash.slice(1));
    await sees(BLUE, stranger);
  });
}

test('a dropped OBJ is framed, and takes its colour from its MTL', async ({ app }) => {
  await app.openScene(glowing('9 * z', YELLOW));
  const corners = [0, 1, 2, 3, 4, 5, 6, 7]
    .map((n) => `v ${500 + (n & 1)} ${(n >> 1) & 1} ${n >> 2}\n`)
    .join('');
  const faces = ['1 3 4 2', '5 6 8 7', '1 2 6 5', '3 7 8 4', '1 5 7 3', '2 4 8 6']
    .map((face) => `f ${face}\n`)
    .join('');
  await app.drop({
    'Cube.MTL': 'newmtl paint\nKd 0 0 1\nKa 0 0 0\nKs 0 0 0\n',
    'cube.obj': `mtllib cube.mtl\n${corners}usemtl paint\n${faces}`,
  });
  await expect(app.page).toHaveTitle(/cube\.obj/);
  await app.reaches('done');
  const [red, green, blue] = await app.middle();
  expect([red, green, blue > 80]).toEqual([0, 0, true]);
});

test('a dropped STL or PLY opens as a scene', async ({ app }) => {
  const models = {
    'a.stl':
      'solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 1\nvertex 0 1 1\nendloop\nendfacet\nendsolid a\n',
    'a.ply': `ply\nformat ascii 1.0\nelement vertex 3\n${['x', 'y', 'z'].map((axis) => `property float ${axis}\n`).join('')}element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n1 0 1\n0 1 1\n3 0 1 2\n`,
  };
  await app.openScene(glowing('9 * z', YELLOW));
  for (const [name, text] of Object.entries(models)) {
    await app.drop({ [name]: text });
    await expect(app.page).toHaveTitle(`${name} · Chalklight`);
    await app.reaches('done');
    await expect(app.page.locator('#picture')).toHaveAttribute('width', '800');
    await expect(app.messages.locator('.error')).toHaveCount(0);
  }
});

test('a dropped 3DS opens, and one that was cut short says so', async ({ app }) => {
  const chunk = (id, ...parts) => {
    const bytes = Buffer.concat([Buffer.alloc(6), ...parts]);
    bytes.writeUInt32LE(bytes.length, bytes.writeUInt16LE(id));
    return bytes;
  };
  const [words, floats] = [Uint16Array, Float32Array].map(
    (Type) =>
      (...values) =>
        Buffer.from(Type.from(values).buffer),
  );
  const corners = chunk(0x4110, words(4), floats(1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1));
  const faces = chunk(0x4120, words(4, 0, 1, 2, 0, 0, 3, 1, 0, 0, 2, 3, 0, 1, 3, 2, 0));
  const model = chunk(
    0x4d4d,
    chunk(0x3d3d, chunk(0x4000, Buffer.from('tetra\0'), chunk(0x4100, corners, faces))),
  );
  await app.openScene(glowing('9 * z', YELLOW));
  await app.drop({ 'tetra.3ds': model });
  await expect(app.page).toHaveTitle(/tetra\.3ds/);
  await app.reaches('done');
  expect(await app.pixels()).toBe(commandPixels(model, 'size=800x600', 'tetra.3ds'));
  await app.drop({ 'cut.3ds': model.subarray(0, 60) });
  await app.reaches('error');
  await expect(app.messages).toContainText(/cut short|truncated/);
});

test('include files and fonts are fetched only when a scene names them', async ({ app, host }) => {
  const fetched = () =>
    host.requests.map(({ path }) => path).filter((path) => /^app-.*\.(inc|ttf)$/.test(path));
  await app.openScene(glowing('9 * z', YELLOW));
  expect(fetched()).toEqual([]);
  // The middle of the picture falls in the stem of the I.
  await app.type(
    '#include "colors.inc"\n#declare I = text { ttf "cyrvetic.ttf" "I" 1, 0 }\nobject { I translate z - (min_extent(I) + max_extent(I)) / 2 pigment { Blue } finish { ambient 1 } }',
  );
  await app.shows(BLUE);
  expect(
    fetched()
      .map((path) => path.slice(-4))
      .sort(),
  ).toEqual(['.inc', '.ttf']);
});

test('the gallery shows a thumbnail of every scene, and opens one', async ({ app, page }) => {
  await app.openScene(glowing('9 * z', YELLOW));
  await app.button('Examples').click();
  await expect(page.getByRole('link', { name: /^Carving solids/ })).toBeVisible();
  const widths = await page.locator('.cards img').evaluateAll((images) =>
    Promise.all(
      images.map((image) =>
        Object.assign(image, { loading: 'eager' })
          .decode()
          .then(() => image.naturalWidth),
      ),
    ),
  );
  expect(new Set(widths)).toEqual(new Set([320]));
  await page.getByRole('link', { name: /^Carving solids/ }).click();
  await expect(app.editor).toContainText('intersection');
});

// glTF files, environments and the denoiser in the page.

import { commandPixels, expect, test } from './support.js';

const BALL = `#version 3.7; global_settings { assumed_gamma 1 }
sphere { 3 * z, 1 pigment { rgb 0.5 } finish { diffuse 1 } }`;

test('a dropped glTF file gives the picture that the command gives', async ({ app }) => {
  const corners = Buffer.from(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0).buffer);
  const file = JSON.stringify({
    asset: { version: '2.0' },
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri: `data:application/octet-stream;base64,${corners.toString('base64')}` }],
  });
  app.host.files.set('scenes/a.gltf', file);
  await app.open('url=scenes/a.gltf&size=32x24&samples=4');
  expect(await app.pixels()).toBe(commandPixels(file, 'size=32x24&samples=4', 'a.gltf'));
  await app.drop({ 'b.gltf': file });
  await expect(app.page).toHaveTitle(/b\.gltf/);
});

test('a dropped HDR file lights the scene, also by its link', async ({ app, stranger }) => {
  await app.openScene(BALL, 'size=32x24&samples=256');
  // Each pixel is (1, 1/2, 1/4), as three bytes over 256 times 2¹.
  const heading = Buffer.from('#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n');
  await app.drop({
    'sky.hdr': Buffer.concat([heading, Buffer.from(Array(8).fill([128, 64, 32, 129]).flat())]),
  });
  const error = async (viewer) =>
    Math.max(...(await viewer.middle()).map((level, at) => Math.abs(level - [188, 137, 99][at])));
  await expect.poll(() => error(app)).toBeLessThan(4);
  await stranger.page.goto(await app.link());
  await expect.poll(() => error(stranger)).toBeLessThan(4);
});

for (const isolating of [true, false]) {
  test(`a denoised picture is the command's and says so, ${isolating ? 'with' : 'without'} shared memory`, async ({
    app,
    page,
  }) => {
    app.host.isolating = isolating;
    const settings = 'size=48x36&environment=studio&samples=8&denoise=on&tone-curve=aces';
    await app.openScene(BALL, settings);
    expect(await app.pixels()).toBe(commandPixels(BALL, settings));
    await expect(app.status).toContainText('Denoised');
    expect((await app.save('OpenEXR')).name).toBe('scene-denoised.exr');
    await page.locator('#frame').click();
    await expect(page.locator('.line', { hasText: 'Denoised' })).toBeVisible();
  });
}

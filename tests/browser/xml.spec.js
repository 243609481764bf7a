import { commandPixels, expect, test } from './support.js';

const SCENE = `<scene version="3.0.0">
  <sensor type="perspective">
    <transform name="to_world"><lookat origin="0, 0, 4" target="0, 0, 0" up="0, 1, 0"/></transform>
    <film type="hdrfilm"><integer name="width" value="48"/><integer name="height" value="32"/></film>
  </sensor>
  <emitter type="constant"/>
  <shape type="sphere"><bsdf type="roughplastic"/></shape>
</scene>`;

test("a dropped Mitsuba scene has its own method and the command's pixels, also by its link", async ({
  app,
  page,
}) => {
  await app.open('size=8x8');
  await app.drop({ 'ball.xml': SCENE });
  const expected = commandPixels(SCENE, 'seed=0', 'ball.xml');
  await expect.poll(() => app.pixels()).toBe(expected);
  const method = page.getByRole('combobox', { name: 'Method', exact: true, includeHidden: true });
  await expect(method.locator('option:checked')).toHaveText('Path tracing');

  const { name, bytes } = await app.save('OpenEXR');
  expect([name, bytes.readUInt32LE(0)]).toEqual(['ball.exr', 20000630]);

  await page.goto(await app.link());
  await page.reload();
  await expect.poll(() => app.pixels()).toBe(expected);
  await method.selectOption({ label: "Whitted's ray tracing" }, { force: true });
  await expect.poll(() => app.pixels()).toBe(commandPixels(SCENE, 'method=whitted', 'ball.xml'));
});

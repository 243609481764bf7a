// A picture from a student's own ray tracer, dropped on Compare.

import { expect, test } from './support.js';

/** A wall that fills the view, lit head-on from afar: 0.1 of ambient light and 0.4 of diffuse. */
const WALL = `global_settings { assumed_gamma 1 }
light_source { <0, 0, -1e6> rgb 1 }
plane { z, 5 pigment { rgb <1, 0.5, 0.25> } finish { ambient 0.1 diffuse 0.4 } }`;

/** A text PPM of the wall, with a level for each column and each channel's share of the pigment. */
function ppm(levelOf) {
  const pixel = (_, at) => [1, 0.5, 0.25].map((share) => Math.round(255 * levelOf(share, at % 40))).join(' ');
  const text = `P3\n40 30\n255\n${Array.from({ length: 1200 }, pixel).join('\n')}\n`;
  return { name: 'mine.ppm', mimeType: '', buffer: Buffer.from(text) };
}

test('a dropped picture is diagnosed, and the probe names the term', async ({ app, page }) => {
  await app.openScene(WALL);
  await app.button('Compare').click();
  const [chooser, diagnosis] = [page.locator('.drop-zone input'), page.locator('.diagnosis')];
  await chooser.setInputFiles({ name: 'mine.ppm', mimeType: '', buffer: Buffer.from('P3 1 1 255 300 0 0') });
  await expect(app.messages).toContainText('clamp your colours');

  await chooser.setInputFiles(ppm((share) => 0.5 * share));
  await expect(diagnosis).toContainText('Gamma is missing');
  await expect(app.messages).not.toContainText('clamp your colours');
  await expect(page.locator('#difference')).toContainText('100% of the pixels differ');
  await expect(diagnosis.getByRole('link')).toHaveAttribute('href', '#example=11-gamma-and-clamping');
  await expect.poll(() => app.middle('.diagnosis figure:last-child canvas')).toEqual([128, 64, 32]);

  await chooser.setInputFiles(ppm((share) => (0.5 * share) ** (1 / 2.2)));
  await expect(diagnosis).toContainText('matches ours');

  await chooser.setInputFiles(ppm((share, x) => ((x < 30 ? 0.1 + 0.4 / 2 : 0.5) * share) ** (1 / 2.2)));
  await expect(diagnosis).toContainText('on the plane at');
  await page.locator('#frame').click({ position: { x: 20, y: 100 } });
  await expect(page.locator('.result > *')).toHaveText(['Ours188, 137, 99', 'Yours148, 108, 79']);
  await expect(page.locator('.explain .remark')).toContainText(/0\.[45]\d times our diffuse light/);
});

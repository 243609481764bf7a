import AxeBuilder from '@axe-core/playwright';

import { GREEN, RED, expect, flat, test } from './support.js';

const DEVICES = {
  laptop: {},
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};

for (const [device, options] of Object.entries(DEVICES)) {
  for (const colorScheme of ['light', 'dark']) {
    test.describe(`on a ${colorScheme} ${device}`, () => {
      test.use({ ...options, colorScheme });

      test('every screen fits, and passes axe-core', async ({ app, page }) => {
        const check = async () => {
          const { violations } = await new AxeBuilder({ page }).analyze();
          expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
            [],
          );
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
            page.viewportSize().width,
          );
        };
        const press = (name) => (options.hasTouch ? app.button(name).tap() : app.button(name).click());
        await app.openCourse();
        await check();
        await app.follow('example=welcome&size=64x48');
        await check();
        await press('Help');
        await expect(
          page.getByLabel(options.isMobile ? 'Topics' : 'Search the help', { exact: true }),
        ).toBeFocused();
        await check();
        await page.getByRole('link', { name: 'box', exact: true }).click();
        await expect(page.getByLabel('The example of box')).toBeVisible();
        await check();
        if (options.isMobile) await press('‹ All topics');
        await page.getByLabel('Search the help').fill('metal');
        await page.getByRole('link', { name: /^Metal, glass and plastic/ }).click();
        await expect(page.getByRole('table').first()).toBeVisible();
        await check();
        await press('Close');
        await app.follow('example=pendulums&size=32x16&projection=spherical&method=path&samples=4');
        await page.getByLabel('Look around').check();
        await check();
        await app.type('#debug "hello"\n#include "absent.inc"');
        await app.reaches('error');
        await app.hasStored('absent');
        await press('Settings');
        await check();
        for (const name of ['Examples', 'Insert', 'Share']) {
          await press(name);
          await expect(page.getByRole('dialog')).toBeVisible();
          await check();
          await press('Close');
        }
      });
    });
  }
}

test('the keyboard alone can edit, leave the editor and share', async ({ app, page }) => {
  const tabTo = async (target, key = 'Tab') => {
    for (let step = 0; step < 40 && !(await target.evaluate((node) => node.matches(':focus'))); step++)
      await page.keyboard.press(key);
    await expect(target).toBeFocused();
  };
  await app.openScene(flat(RED));
  await tabTo(app.editor);
  await page.keyboard.press('Control+a');
  await page.keyboard.type(flat(GREEN));
  await app.shows(GREEN);
  // Escape lets Tab out of the editor for two seconds, and Ctrl+M for good.
  await page.keyboard.press('Control+m');
  await tabTo(app.button('Share'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Copy' }).first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(app.button('Share')).toBeFocused();
});

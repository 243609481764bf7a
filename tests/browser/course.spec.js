import { readFileSync, readdirSync } from 'node:fs';

import { OUTLINE } from '../../www/course/outline.js';
import { GREEN, RED, expect, flat, pngOf, test } from './support.js';

const IDS = OUTLINE.flatMap(({ ids }) => ids);
const shipped = ['lessons', 'exercises'].flatMap((folder) =>
  readdirSync(`www/${folder}`)
    .filter((name) => /\.(pov|brdf)$/.test(name))
    .map((name) => `${folder}/${name.replace(/\.\w+$/, '')}`),
);

const link = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) });

test('the outline has every lesson and exercise once', () => {
  expect(IDS.toSorted()).toEqual(shipped.toSorted());
});

test('a first visit shows the course in the outline’s order, with a picture for each part of it', async ({
  app,
  page,
}) => {
  await app.openCourse();
  await expect(app.editor).toBeHidden();
  await expect(app.button('Share')).toBeHidden();
  await expect(page.locator('.course-part h2')).toHaveText(OUTLINE.map(({ title }) => title));
  const cards = await page.locator('.course-part a').evaluateAll((links) =>
    Promise.all(
      links.map(async (link) => {
        const image = Object.assign(link.querySelector('img'), { loading: 'eager' });
        await image.decode();
        return [link.hash, image.naturalWidth];
      }),
    ),
  );
  expect(cards).toEqual(IDS.map((id) => [`#example=${id}`, 320]));

  await expect(link(page, 'Start the course')).toContainText('Your first scene');
  await link(page, 'Write a scene').click();
  await expect(app.editor).toContainText('A fresh start');
  await app.reaches('done');
  await page.goBack();
  await expect(link(page, 'Start the course')).toBeVisible();
  await page.reload();
  await expect(link(page, 'Start the course')).toBeVisible();
});

test('the front page’s figure follows its light and its stages', async ({ app, page }) => {
  await app.openCourse();
  const figure = page.getByRole('application');
  /** The brightness of the red ball's left side, less that of its right. */
  const slope = () =>
    figure.locator('canvas').evaluate((canvas) => {
      const red = (x) =>
        canvas.getContext('2d').getImageData(x * canvas.width, 0.42 * canvas.height, 1, 1).data[0];
      return red(0.7) - red(0.86);
    });
  await expect.poll(slope).toBeGreaterThan(20);
  await app.dragBy(figure, 300, 0);
  await expect.poll(slope).toBeLessThan(-20);
  await app.button('Shapes').click();
  await expect.poll(slope).toBe(0);
});

test('the course remembers the steps seen, and a lesson’s end follows the outline', async ({ app, page }) => {
  await app.open('example=01-a-pixel-is-a-ray&size=16x12');
  const steps = await page.locator('#lesson .dots button').count();
  await app.button('Next').click();
  await app.button('Course').click();
  const card = page.locator('.course-part').getByRole('link', { name: /^A pixel is a ray/ });
  await expect(card).toContainText(`2 of ${steps} steps`);
  await expect(card).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(app.button('Step 2')).toHaveAttribute('aria-current', 'step');
  for (let step = 2; step < steps; step++) await app.button('Next').click();
  await app.button('Next lesson').click();
  await expect(page.locator('#lesson h2')).toHaveText('Cameras');
  await page.getByRole('link', { name: 'Chalklight' }).click();
  await page.reload();
  await expect(card).toContainText('Done');
  await expect(link(page, 'Continue the course')).toContainText('Cameras');
});

test('a lesson that is a BRDF has its place in the course too', async ({ app, page }) => {
  await app.open('example=22-write-a-brdf&size=16x12');
  await page.locator('#lesson .dots button').last().click();
  await app.button('Next exercise').click();
  await expect(app.editor).toContainText('Write Lambert');
  await app.button('Course').click();
  await expect(link(page, 'Write a BRDF')).toContainText(/2 of \d steps/);
});

test('a solved exercise is done, leads on, and opens again as the student left it', async ({ app, page }) => {
  await app.open('example=01-lambert&size=16x12');
  await expect(page.locator('.score')).toHaveText('1 of 4 marks');
  const given = readFileSync(`target/site/exercises/01-lambert.brdf`, 'utf8');
  await app.type(given.replace('vec3(0.05);', 'kd * pigment / PI; // solved'));
  await app.hasStored('// solved');
  await expect(page.locator('.score')).toHaveText('4 of 4 marks');
  await app.button('Next exercise').click();
  await expect(app.editor).toContainText('Write Phong');
  await app.button('Course').click();
  const card = page.locator('.course-part').getByRole('link', { name: /^Write Lambert/ });
  await expect(card).toContainText('Done');
  await card.click();
  await expect(app.editor).toContainText('// solved');
});

test('“Check my renderer” leads to a diagnosis', async ({ app, page }) => {
  await app.openCourse();
  await page.getByRole('button', { name: /^Check my renderer/ }).click();
  await expect(app.messages).toContainText('give Compare your picture');
  await app.type(flat(RED));
  await page
    .locator('.drop-zone input')
    .setInputFiles({ name: 'mine.png', mimeType: 'image/png', buffer: pngOf(RED, 40, 30) });
  await expect(page.locator('.diagnosis')).toContainText(/match/);
});

test('a file that is dropped on the course opens, and one that cannot says why', async ({ app, page }) => {
  await app.openScene(flat(RED));
  await app.button('Course').click();
  await expect(page.locator('#course')).toBeVisible();
  await app.drop({ 'wood.png': pngOf(RED) });
  await expect(page.getByText('There is no scene in wood.png')).toBeVisible();
  await app.drop({ 'green.pov': flat(GREEN) });
  await app.shows(GREEN);
  await expect(app.editor).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a link to a scene fetches nothing for the course, the help or the decoding of files', async ({
    app,
    host,
    page,
  }) => {
    await app.open('example=blank&size=16x12');
    await app.link();
    expect(
      ['Ways to start', 'All topics', 'Stirs a pattern', 'manual/'].filter((text) =>
        host.requests.some(
          ({ path, body }) => path.includes(text) || (path.endsWith('.js') && body.includes(text)),
        ),
      ),
    ).toEqual([]);
    expect(page.workers().filter((worker) => worker.url().endsWith('decoder.js'))).toEqual([]);
    const started = page.waitForEvent('worker', (worker) => worker.url().endsWith('decoder.js'));
    await Promise.all([started, page.waitForEvent('filechooser'), app.button('Open').click()]);
  });
});

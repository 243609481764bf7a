// The author's text, a step's setup and the reader's play stay apart.

import { BLUE, GREEN, RED, expect, flat, fragmentOf, linkTo, pngOf, sample, test } from './support.js';

/** The middle of the ball has diffuse · cos Tilt, and without `assumed_gamma` a level is 255 times that. */
const LESSON = `// Layers
#declare Tilt = 0; // [0, 90]
#declare Diffuse = 0.8; // [0, 1]
camera { location <0, 0, -4> look_at <0, 0, 0> }
light_source { <0, 0, -1e6>, rgb 1 rotate Tilt * y }
sphere { 0, 1 pigment { rgb 1 } finish { ambient 0 diffuse Diffuse } }
/* Lesson format 1
settings: size=41x31 aa=off
set: Tilt=0
controls: Tilt Diffuse
# One
# Two
set: Tilt=60
? What now?
! This.
*/`;
const grey = (share) => Array(3).fill(Math.round(255 * share));

async function enter(app, name, value) {
  await app.page.getByLabel(`${name}, exactly`).fill(value);
  await app.page.keyboard.press('Enter');
}

const DETOURS = {
  'a reload': (app) => app.page.reload(),
  Share: async (app) => app.follow(`${fragmentOf(await app.link())}&seed=0`),
  Undo: async (app) => {
    await enter(app, 'Diffuse', '0.6');
    await app.page.keyboard.press('Control+z');
  },
  typing: async (app) => {
    await app.button('Scene text').click();
    await app.editor.pressSequentially(' ');
  },
};

for (const [name, detour] of Object.entries(DETOURS)) {
  test(`play outlives ${name}, and the next step still starts clean`, async ({ app }) => {
    await app.openScene(LESSON, 'step=1');
    await enter(app, 'Diffuse', '0.2');
    await detour(app);
    await app.shows(grey(0.2));
    await app.button('Next').click();
    await app.shows(grey(0.4));
    expect((await app.save('Scene')).bytes.toString().replace(/\s/g, '')).toBe(LESSON.replace(/\s/g, ''));
  });
}

test("a drag in one's own lesson leaves the draft's camera alone, and Reset puts it back", async ({
  app,
  page,
}) => {
  await app.openScene('');
  await app.type(LESSON);
  await app.shows(grey(0.8));
  await app.dragBy(page.locator('#frame'), 150, 0);
  await expect(page.locator('.cm-in-force')).toHaveText(/^<-\d/);
  await expect.poll(async () => (await app.middle())[0]).toBeLessThan(190);
  expect(await app.text()).toBe(LESSON);
  await app.button('Reset').click();
  await app.shows(grey(0.8));
});

test("Undo leaves a step's setup alone and starts no draft, but undoes typing from another step", async ({
  app,
  page,
}) => {
  await app.openScene(LESSON, 'step=1');
  await enter(app, 'Diffuse', '0.2');
  await app.button('Next').click();
  await page.keyboard.press('Control+z');
  await app.shows(grey(0.4));
  await expect(app.button('Undo')).toBeDisabled();
  expect(await app.drafts()).toEqual([]);

  await app.button('Scene text').click();
  await app.type(LESSON.replace('0.8;', '0.4;'));
  await app.button('Back').click();
  await app.shows(grey(0.4));
  await page.keyboard.press('Control+z');
  await app.shows(grey(0.8));
});

test("a value that is typed over a step's own takes effect", async ({ app, page }) => {
  await app.openScene(LESSON, 'step=2');
  await app.button('Scene text').click();
  await expect(page.locator('.cm-in-force')).toHaveText('60');
  await app.type(LESSON.replace('Tilt = 0;', 'Tilt = ;'));
  await app.type(LESSON.replace('Tilt = 0;', 'Tilt = 90;'));
  await app.shows(grey(0));
});

test('a drag, a run of typing and a choice are one entry each, wherever the focus is', async ({
  app,
  page,
}) => {
  const scene = '#declare Red = 1; // [0, 1]\nbackground { rgb Red * x }\n';
  await app.openScene(scene);
  await app.editor.press('Control+End');
  await page.keyboard.type('// mine');
  await app.button('Adjust').click();
  await app.dragBy(page.getByRole('slider', { name: 'Red' }), -60, 0);
  await page.getByLabel('Size').selectOption('320 × 240');
  await page.locator('#frame').click();
  await page.keyboard.press('Control+z');
  await expect(page.locator('#picture')).toHaveAttribute('width', '64');
  await page.keyboard.press('Control+z');
  await expect.poll(() => app.text()).toBe(`${scene}// mine`);
  await page.keyboard.press('Control+z');
  await expect.poll(() => app.text()).toBe(scene);
  await expect(page.locator('#stage')).toHaveClass(/probed/);
  await page.keyboard.press('Control+Shift+z');
  await expect.poll(() => app.text()).toBe(`${scene}// mine`);
});

test('a shipped lesson whose text was changed says so, and can be restored', async ({ app, page }) => {
  await app.open('example=03-the-cosine-law&size=16x12');
  await app.button('Scene text').click();
  await app.editor.pressSequentially('// mine');
  await app.button('Restore the lesson’s text').click();
  await expect(app.editor).not.toContainText('// mine');
  await expect(page.getByText('the numbers here may not hold')).toBeHidden();
});

test('a lesson link of version 1 shows what it showed, and its next step is clean', async ({ app, page }) => {
  const text = sample('lesson-1.pov').toString().replace('Tilt = 0;', 'Tilt = 90;');
  const extras = { lesson: { step: 1, revealed: true, staged: true }, probe: { at: [0.25, 0.5] } };
  await app.open(linkTo({ main: 'a.pov', files: { 'a.pov': text }, settings: { size: '41x31' }, extras }));
  await expect(page.locator('.answer')).toBeVisible();
  await expect(page.getByLabel('Tilt, exactly')).toHaveValue('90');
  await expect(page.locator('.explain')).toContainText('Pixel 10, 15');
  await app.button('Next').click();
  await expect(page.getByLabel('Tilt, exactly')).toHaveValue('0');
  await expect(page.locator('#picture')).toHaveAttribute('width', '401');
});

test('side B outlives Off and a reload, and is never replaced without a word', async ({
  app,
  page,
  stranger,
}) => {
  await app.openScene(LESSON.replace('sphere', `${flat(RED)}sphere`), 'step=2');
  await app.button('Compare').click();
  await page
    .locator('.drop-zone input')
    .setInputFiles({ name: 'mine.png', mimeType: 'image/png', buffer: pngOf(GREEN, 8, 6) });
  const showsMine = () => expect.poll(() => app.middle('.cover canvas')).toEqual(GREEN);
  await showsMine();
  await app.button('Off').click();
  await app.button('Wipe').click();
  await expect(page.locator('.tag.b')).toHaveText('B: mine.png');
  await app.hasStored('Layers');
  await page.reload();
  await showsMine();
  await stranger.open(fragmentOf(await app.link()));
  await expect(stranger.page.locator('#difference')).toContainText('mine.png is not part of a link');

  await app.button('Show the answer').click();
  await expect(app.messages).toContainText('mine.png is no longer side B');
  await app.messages.getByRole('button', { name: 'Compare with mine.png' }).click();
  await showsMine();
});

test('Off and then Wipe keeps the settings of side B', async ({ app, page }) => {
  await app.openScene(flat(BLUE));
  await app.button('Compare').click();
  await app.button('Wipe').click();
  await page.getByLabel('Compare another setting').selectOption('no-gamma');
  await app.button('Off').click();
  await app.button('Wipe').click();
  await expect(page.getByLabel('no-gamma of B')).toBeVisible();
});

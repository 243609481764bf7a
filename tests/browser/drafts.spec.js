import { App, BLUE, GREEN, RED, expect, flat, fragmentOf, sample, test } from './support.js';

test.beforeEach(({ app }) => app.openScene(flat(RED)));

async function draft(app, text) {
  await app.type(text);
  await app.hasStored(text);
  await app.reaches('done');
}

async function secondTab({ page, host }) {
  const other = new App(await page.context().newPage(), host);
  await other.open(fragmentOf(page.url()));
  return other;
}

test('the draft survives a reload, a link and a new visit', async ({ app, page }) => {
  await app.type(`// mine\n${flat(GREEN)}`);
  await app.hasStored('// mine');
  await page.reload();
  await app.shows(GREEN);
  await app.follow('example=blank&size=8x8');
  await expect(app.editor).toContainText('A fresh start');
  await page.goBack();
  await app.shows(GREEN);
  await page.goto('about:blank');
  await app.openCourse();
  await page.getByRole('link', { name: 'Continue your draft mine' }).click();
  await expect(app.editor).toContainText('// mine');
});

test('editing another scene leaves the first draft in the gallery', async ({ app, page }) => {
  await app.type(flat(GREEN));
  await app.hasStored(flat(GREEN));
  await app.button('New').click();
  await expect(app.editor).toContainText('A fresh start');
  await app.type(flat(BLUE));
  await app.hasStored(flat(BLUE));
  await app.button('Examples').click();
  await page.getByRole('link', { name: /^scene\.pov/ }).click();
  await app.shows(GREEN);
});

for (const name of ['draft-1.json', 'draft-2.json']) {
  test(`${name} still opens`, async ({ app, page }) => {
    await app.type('// makes the database');
    await app.hasStored('database');
    const store = (draft) =>
      new Promise((resolve) => {
        draft.project.files = new Map(draft.project.files);
        indexedDB.open('chalklight').onsuccess = ({ target: { result } }) =>
          (result.transaction('drafts', 'readwrite').objectStore('drafts').put(draft, 'old').onsuccess = () =>
            resolve());
      });
    await page.evaluate(store, JSON.parse(sample(name)));
    await app.follow('draft=old');
    await app.shows(GREEN);
    expect(await app.pixels()).toMatch(/^40x30 /);
    await app.follow('draft=elsewhere', 'error');
    await expect(app.messages).toContainText('use Share');
  });
}

test('drafts with the same first comment are numbered', async ({ app }) => {
  await draft(app, `// Same\n${flat(GREEN)}`);
  await app.follow('example=blank&size=8x6');
  await draft(app, `// Same\n${flat(BLUE)}`);
  expect(await app.drafts()).toEqual(['Same 2', 'Same']);
});

test('two tabs of one draft follow each other', async ({ app, page }) => {
  await draft(app, `// Both\n${flat(RED)}`);
  const other = await secondTab(app);
  await draft(app, `// Both\n${flat(GREEN)}`);
  await other.shows(GREEN);
  await other.page.getByLabel('Quality').selectOption('Draft');
  await expect(page.getByLabel('Quality')).toHaveValue('Draft');
  expect(await app.drafts()).toEqual(['Both']);
});

test('a tab that has missed the news overwrites nothing, and a real fork says so', async ({
  app,
  context,
}) => {
  await draft(app, `// Both\n${flat(RED)}`);
  // As a frozen tab does, the second one hears nothing from the first.
  await context.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  const other = await secondTab(app);
  await draft(app, `// Both\n${flat(GREEN)}`);
  await other.page.getByLabel('Quality').selectOption('Draft');
  await other.shows(GREEN);
  await expect(app.page.getByLabel('Quality')).toHaveValue('Draft');

  await draft(app, `// Both\n${flat(RED)}`);
  await draft(other, `// Both\n${flat(BLUE)}`);
  await expect(other.messages).toContainText('Both are kept');
  expect(await app.drafts()).toEqual(['Both (second copy)', 'Both']);
  await Promise.all([app.page.reload(), other.page.reload()]);
  await app.shows(RED);
  await other.shows(BLUE);
});

test('a draft has a title and a thumbnail, can be renamed, and its deletion undone', async ({
  app,
  page,
}) => {
  await draft(app, `/* Homework 1 */\n${flat(GREEN)}`);
  await expect(async () => {
    await page.keyboard.press('Escape');
    await app.button('Examples').click();
    await expect
      .poll(async () => (await app.middle('.drafts canvas'))[1], { timeout: 2000 })
      .toBeGreaterThan(250);
  }).toPass();
  await app.button('Rename Homework 1').click();
  await page.getByLabel('New name').fill('Green');
  await page.keyboard.press('Enter');
  await app.button('Delete Green').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(app.button('Delete Green')).toBeVisible();
  await app.button('Close').click();
  expect(await app.drafts()).toEqual(['Green']);
});

test('neither an opened file nor a deleted draft is listed, but both outlive a reload', async ({
  app,
  page,
}) => {
  await app.drop({ 'mine.pov': flat(GREEN) });
  await app.shows(GREEN);
  await page.reload();
  await app.shows(GREEN);
  expect(await app.drafts()).toEqual([]);

  await draft(app, flat(BLUE));
  await app.button('Examples').click();
  await app.button('Delete mine.pov').click();
  await expect(page.locator('.drafts')).toContainText('Deleted mine.pov');
  await page.reload();
  await app.shows(BLUE);
  expect(await app.drafts()).toEqual([]);
  await draft(app, flat(RED));
  expect(await app.drafts()).toEqual(['mine.pov']);
});

test('where the browser promises nothing, the page says so, and a backup restores every draft', async ({
  app,
  page,
  stranger,
}) => {
  await page.evaluate(() => (navigator.storage.persist = async () => !(window.asked = true)));
  await draft(app, `// Green\n${flat(GREEN)}`);
  await app.drop({ 'b.pov': '#include "b.inc"', 'b.inc': flat(BLUE) });
  await app.shows(BLUE);
  await draft(app, '// Blue\n#include "b.inc"');
  await app.button('Draft only in this browser').click();
  expect(await page.evaluate(() => window.asked)).toBe(true);
  const { name, bytes } = await app.downloadOf(() => app.button('Back up all drafts').click());

  await stranger.openScene(flat(RED));
  for (let time = 0; time < 2; time++) {
    await stranger.drop({ [name]: bytes });
    await expect(stranger.messages).toContainText('2 drafts');
    await stranger.button('Dismiss').click();
    expect(await stranger.drafts()).toEqual(['Blue', 'Green']);
  }
});

test('drafts-2.zip still restores', async ({ app, page }) => {
  await app.drop({ 'drafts.zip': sample('drafts-2.zip') });
  await expect(app.messages).toContainText('now under Examples');
  await app.button('Examples').click();
  await page.locator('.drafts a').click();
  await app.shows(GREEN);
});

test('a browser that keeps no drafts says so, and a reload still loses nothing', async ({ app, page }) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = undefined));
  await page.reload();
  await app.reaches('done');
  await app.type(flat(GREEN));
  await expect(app.messages).toContainText('not keeping your draft');
  await page.reload();
  await app.shows(GREEN);
});

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';

import { expect, fragmentOf, sample, test } from './support.js';

const fromDocs = (page) => /```glsl\n([^]*?)```/.exec(readFileSync(`docs/${page}.md`, 'utf8'))[1];
const score = (app) => app.page.locator('.marks[aria-busy=false] .score');

/** Types over the first line that holds this text. */
async function retype(app, text, line) {
  await app.page
    .locator('.cm-line', { hasText: text })
    .first()
    .click({ position: { x: 30, y: 8 } });
  for (const key of ['Home', 'Shift+End', 'Shift+End']) await app.page.keyboard.press(key);
  await app.page.keyboard.insertText(line);
}

test('an exercise from the docs is sent, solved wrongly and rightly, handed in and marked', async ({
  app,
  stranger,
}, { outputDir }) => {
  await app.open('example=examples/blank&size=16x12');
  await app.drop({ 'blinn.brdf': fromDocs('exercises') });
  await expect(score(app)).toHaveText('1 of 4 marks');
  await app.button('Share').click();
  await expect(app.page.getByText('This link holds the solution.')).toBeVisible();
  await app.button('Close').click();
  await app.button('Make the students’ copy').click();
  await expect(app.button('Hand in as a zip')).toBeVisible();
  const copy = (await app.save('Scene')).bytes.toString();
  expect(copy).not.toContain('normalize');

  await stranger.open(fragmentOf(await app.link()));
  await expect(stranger.page.locator('#stage')).toHaveAttribute('data-side-b', 'done');
  await expect(stranger.page.locator('.tag.b')).toHaveText('Target');
  await stranger.page.getByLabel('Your prediction').fill('=narrower');
  await retype(stranger, 'Your code goes here', 'float highlight = pow(dot(N, L + V), n);');
  await expect(stranger.page.locator('.marks')).toContainText('The half vector is not a unit vector');
  const wrong = await stranger.downloadOf(() => stranger.button('Hand in as a zip').click());
  const shown = parseInt(await score(stranger).textContent());
  await retype(stranger, 'float highlight', 'float highlight = pow(dot(N, normalize(V + L)), n);');
  await expect(score(stranger)).toHaveText('4 of 4 marks');

  mkdirSync(`${outputDir}/in`, { recursive: true });
  writeFileSync(`${outputDir}/blinn.brdf`, fromDocs('exercises'));
  writeFileSync(`${outputDir}/in/a.zip`, wrong.bytes);
  writeFileSync(`${outputDir}/in/b.txt`, `Here it is: ${await stranger.link()}.`);
  writeFileSync(`${outputDir}/in/c.png`, (await stranger.save('Picture with its scene')).bytes);
  const rows = execFileSync('target/quick/chalklight', ['mark', `${outputDir}/blinn.brdf`, `${outputDir}/in`])
    .toString()
    .split('\n');
  expect(shown).toBeLessThan(2);
  expect(rows[1]).toMatch(new RegExp(`a.zip,${shown},4,.*half vector.*Prediction at step 1: =narrower`));
  expect(rows[2]).toContain('b.txt,4,4,');
  expect(rows[3]).toContain('c.png,4,4,');
});

test('a click shows the value of each line, and the line where a NaN began', async ({ app, page }) => {
  await app.open('example=examples/blank&size=16x12');
  await app.drop({
    'mine.brdf': fromDocs('brdf')
      .replace('vec3 H =', 'float root = sqrt(-n);\n  vec3 H = root +')
      .replace('max(dot(N, H), 0.0)', 'dot(N, H)'),
  });
  await expect(app.messages).toContainText('it begins at sqrt(-n)');
  const [red, green, blue] = await app.middle();
  expect(Math.min(red, blue) - green).toBeGreaterThan(150);
  await page.locator('#frame').click();
  await expect(page.locator('.cm-faulty .cm-values')).toHaveText('root = NaN');
  await expect(page.locator('.explain .code')).toContainText('PI = 3.142');
});

test('a model is added to a scene, and has sliders, completion and checks', async ({ app, page }) => {
  await app.open('example=examples/blank&size=64x48');
  await app.button('Add a file').click();
  await page.getByLabel('A BRDF of your own').selectOption('GGX');
  await app.button('Checks').click();
  await expect(page.locator('.checks .passed')).not.toHaveCount(0);
  await expect(page.locator('.histograms svg')).toHaveCount(2);
  const before = await app.pixels();
  await page.getByLabel('kd, exactly').fill('1');
  await page.keyboard.press('Enter');
  await expect(page.locator('.checks')).toContainText('more light than arrives');
  await expect.poll(() => app.pixels()).not.toBe(before);
  await retype(app, 'const float PI', 'const float PI = 3.14; float x = ');
  // Completion is loaded when the editor is first used.
  await expect(app.editor).toHaveAttribute('aria-autocomplete', 'list');
  await page.keyboard.type('smo');
  await expect(page.locator('.cm-tooltip-autocomplete')).toContainText('smoothstep(from, to, x)');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('smo');
});

test('the shipped exercises open unsolved, and without their solutions', async ({ app, host, page }) => {
  await app.open('example=examples/blank&size=16x12');
  for (const name of readdirSync('www/exercises')) {
    await app.follow(`example=exercises/${name.replace('.brdf', '')}&size=32x24`);
    await expect(page.locator('.marks[aria-busy=false] .failed')).not.toHaveCount(0);
    await expect(page.locator('#stage')).toHaveAttribute('data-side-b', 'done');
    expect(await page.locator('.message:is(.warning, .error), .unreadable').allTextContents()).toEqual([]);
    expect(String(host.requests.findLast(({ path }) => path.endsWith(name)).body)).not.toContain('reference');
  }
});

test('exercise-1.brdf and hand-in-2.zip still open', async ({ app }) => {
  await app.open('example=examples/blank&size=16x12');
  await app.drop({ 'exercise-1.brdf': sample('exercise-1.brdf') });
  await expect(score(app)).toHaveText('1 of 4 marks');
  await app.drop({ 'hand-in-2.zip': sample('hand-in-2.zip') });
  await expect(app.page.getByLabel('Your prediction')).toHaveValue('=narrower');
});

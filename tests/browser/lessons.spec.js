import { readFileSync, readdirSync } from 'node:fs';

import { rewritten } from '../../www/classroom/hands/literals.js';
import { cuesAt, parseLesson } from '../../www/classroom/lesson/parse.js';
import { CONSTANTS, QUOTED, WALKED_AT } from './lesson-numbers.js';
import { expect, test } from './support.js';

const SAMPLE = readFileSync('tests/samples/lesson-1.pov', 'utf8');

const numbersIn = (text) => text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? [];
const valueOf = (quoted) => Number(quoted.replaceAll(',', ''));
/** Half a unit of the quoted number's last place, or of the fourth figure, which is the panel's last. */
const isRounded = (quoted, value, slack = 0) =>
  Math.abs(valueOf(quoted) - value) <= Math.max(0.5001 * 10 ** -(quoted.split('.')[1]?.length ?? 0), slack);

/** The numbers that the open panel or the step's figure shows under a label. */
function shownUnder(page, label) {
  return page.evaluate((label) => {
    const inPanel = '#panel :is(.line, .factor, .gauge, .ray, .part p, .boundary .formula)';
    const parts = [...document.querySelectorAll(`${inPanel}, #figure text`)];
    const words = (node) =>
      node.children.length > 0
        ? [...node.childNodes].map((child) => (child.children ? words(child) : child.data)).join(' ')
        : node.textContent;
    return parts
      .filter(({ textContent }) => textContent.startsWith(label))
      .flatMap((part) => words(part).match(/\d+(\.\d+)?/g) ?? [])
      .map(Number);
  }, label);
}

async function check(app, cues, rows = []) {
  const { page } = app;
  await app.reaches('done');
  if (cues.compare) await expect(page.locator('#stage')).toHaveAttribute('data-side-b', 'done');
  if (cues.probe) await expect(page.locator('#stage')).toHaveClass(/probed/);
  if (cues.probe && cues.show?.some((part) => part !== 'text')) {
    await expect(page.locator('.result > *')).toHaveCount(cues.compare ? 2 : 1);
    await expect(page.locator('.remark')).toBeEmpty();
  }
  await expect(page.locator('#figure .chart')).toHaveCount(cues.figure ? 1 : 0);
  await expect(page.locator('#lesson .page > .dials :is(.dial, .setting)')).toHaveCount(cues.controls.length);
  expect(await page.locator('.message:is(.warning, .error), .unreadable').allTextContents()).toEqual([]);
  await expect(page.locator('#lesson'), 'a link or a picture is shown as it was typed').not.toContainText(
    '](',
  );
  for (const [quoted, ...sources] of rows) {
    for (const source of sources) {
      const matches = async () =>
        (await shownUnder(page, source)).some((value) => isRounded(quoted, value, value < 1 ? 5e-5 : 0));
      if (typeof source === 'number') expect(isRounded(quoted, source), `${quoted} is ${source}`).toBe(true);
      else await expect.poll(matches, { message: `the panel shows ${quoted} under ${source}` }).toBe(true);
    }
  }
}

for (const file of readdirSync('www/lessons')) {
  const text = readFileSync(`www/lessons/${file}`, 'utf8');
  const [lesson, quoted] = [parseLesson(text), QUOTED[file.slice(0, 2)]];
  const rowsOf = (index) =>
    Array.isArray(quoted?.[index + 1]) ? { answer: quoted[index + 1] } : (quoted?.[index + 1] ?? {});

  test(`a student can walk through ${file}`, async ({ app, page }) => {
    expect(lesson.problems).toEqual([]);
    const size = WALKED_AT[file.slice(0, 2)];
    await app.open(`example=${file.split('.')[0]}${size ? `&size=${size}` : ''}`);
    for (const [index, { answer }] of lesson.steps.entries()) {
      if (index > 0) await app.button('Next').click();
      await expect(app.button(`Step ${index + 1}`)).toHaveAttribute('aria-current', 'step');
      await expect(page.locator('.answer')).toHaveCount(0);
      if (answer) await check(app, cuesAt(lesson, index, false), rowsOf(index).opening);
      if (answer) await app.button('Show the answer').click();
      await check(app, cuesAt(lesson, index, true), rowsOf(index).answer);
    }
  });

  if (!quoted) continue;
  test(`each figure in ${file} is given by the scene, or is checked`, () => {
    const given = [
      ...CONSTANTS,
      ...numbersIn(
        text.replace(/\/\*[^]*\*\//, (comment) =>
          comment
            .match(/^[a-z]+:.*/gm)
            .join(' ')
            .replaceAll(',', ' '),
        ),
      ),
    ];
    lesson.steps.forEach(({ opening, answer }, index) => {
      const blocks = [...opening.blocks, ...(answer?.blocks ?? [])];
      const prose = blocks.map((block) => block.text.replace(/\]\(\S+\)/g, '')).join(' ');
      const checked = Object.values(rowsOf(index)).flatMap((rows) => rows.map(([number]) => number));
      const figures = numbersIn(prose).filter((number) => number.length > 2 || prose.includes(`${number}%`));
      expect(
        figures.filter((number) => !given.includes(number) && !checked.includes(number)),
        `unchecked in step ${index + 1}`,
      ).toEqual([]);
      expect(
        checked.filter((number) => !numbersIn(prose).includes(number)),
        `not quoted in step ${index + 1}`,
      ).toEqual([]);
    });
  });
}

test('with the tree, nine times the spheres take not even twice the tests', async ({ app, page }) => {
  await app.open('example=15-why-it-is-fast&step=3');
  await expect(app.button('Show the answer')).toBeVisible();
  await expect.poll(() => shownUnder(page, 'tests')).toHaveLength(1);
  const [few] = await shownUnder(page, 'tests');
  expect(few).toBeLessThan(100);
  await app.button('Close Explain').click();
  await expect.poll(() => shownUnder(page, 'tests')).toEqual([]);
  await app.button('Show the answer').click();
  await app.reaches('done');
  await expect.poll(() => shownUnder(page, 'tests')).toHaveLength(1);
  expect((await shownUnder(page, 'tests'))[0]).toBeLessThan(2 * few);
});

test('a speckle of acne is blocked by its own surface, a rounding error away', async ({ app, page }) => {
  await app.open('example=06-shadows-and-acne&step=2');
  await app.button('Show the answer').click();
  await expect(page.locator('.ray.blocked')).toHaveText(/blocked by the sphere .* \d\.\de−1[3-9]$/);
});

test('four times the samples halve the error that lesson 12 shows', async ({ app, page }) => {
  const errorAt = async (samples) => {
    await expect(page.locator('.estimate')).toContainText(`${samples} samples a pixel`);
    return parseFloat((await page.locator('.estimate').textContent()).split('error ')[1]);
  };
  await app.open('example=12-local-and-global&step=4&size=60x60');
  const before = await errorAt(16);
  await app.button('Show the answer').click();
  expect((await errorAt(64)) / before).toBeCloseTo(0.5, 1);
});

test('the 3D view of lesson 8 shows the kink at nearly its true angle', async ({ app, page }) => {
  await app.open('example=08-refraction-and-fresnel&step=2&size=49x37');
  await app.button('3D view').click();
  const slope = (kind) =>
    page
      .locator(`.second-view line.${kind}`)
      .first()
      .evaluate(({ x1, y1, x2, y2 }) =>
        Math.atan2(y2.baseVal.value - y1.baseVal.value, x2.baseVal.value - x1.baseVal.value),
      );
  const kink = async () =>
    (Math.acos(Math.cos((await slope('eye')) - (await slope('refracted')))) * 180) / Math.PI;
  await expect.poll(async () => Math.abs((await kink()) - (45 - 28.1))).toBeLessThan(2);
});

test('a formula keeps what the first lessons meant by it, and one that cannot be read is shown as typed', async ({
  app,
  page,
}) => {
  await app.openScene(SAMPLE.replace('A matte surface', '$50% + 2^10$ and $\\nonsense x$'));
  await expect(page.locator('#lesson math').first()).toHaveText('50%+210');
  await expect(page.locator('#lesson msup > :last-child').first()).toHaveText('10');
  await expect(page.locator('#lesson .unreadable')).toHaveText('\\nonsense x');
});

test('the lesson in the manual has no mistakes', () => {
  const [, text] = /```pov\n([^]*?)```/.exec(readFileSync('docs/lessons.md', 'utf8'));
  expect(parseLesson(text).problems).toEqual([]);
});

test('a lesson of format 1 is read as the manual says, however it was typed', () => {
  const lesson = parseLesson(SAMPLE);
  expect([lesson.title, lesson.problems, lesson.steps.map(({ title }) => title)]).toEqual([
    'The cosine law',
    [],
    ['Facing the lamp', 'A rough surface'],
  ]);
  expect(rewritten(SAMPLE, cuesAt(lesson, 0, false).set)).toBe(SAMPLE);
  expect(rewritten(SAMPLE, cuesAt(lesson, 0, true).set)).toBe(SAMPLE.replace('Tilt = 0;', 'Tilt = 60;'));
  expect(cuesAt(lesson, 1, false)).toEqual({
    settings: { size: '401x301', aa: 'off' },
    set: { Tilt: '0' },
    compare: { mode: 'wipe', settings: { model: 'oren-nayar', sigma: '30' } },
    controls: [
      { name: 'Tilt', ofSideB: false },
      { name: 'sigma', ofSideB: true },
    ],
  });
  const loose = SAMPLE.replaceAll('\n', ' \r\n\t')
    .replace('200,150', '200, 150')
    .replace('Tilt=60', 'Tilt = 60')
    .replace('show:', 'Show:');
  expect(parseLesson(loose).steps).toEqual(lesson.steps);
});

test('a mistake in a lesson is named with its line', () => {
  for (const [right, wrong, line, said] of [
    ['format 1', 'format 2', 11, 'newer Chalklight'],
    ['probe: 200,150', 'probe: 200', 16, 'probe: 200,150'],
    ['probe: 200,150', 'probe: 401,150', 16, 'outside the picture, which is 401x301'],
    ['show: equation', 'shew: equation', 17, 'no instruction `shew:`'],
    ['set: Tilt=60', 'set: Tlit=60', 24, '`Tlit`'],
    ['set: Tilt=60', 'set: Tilt=60;#include"x"', 24, 'should be a number'],
    ['show: equation', 'figure: fresnell', 17, 'A figure is one of'],
    ['compare: wipe', 'compare:', 28, 'one of side, wipe, difference'],
  ]) {
    expect(parseLesson(SAMPLE.replace(right, wrong)).problems).toEqual([
      { line, text: expect.stringContaining(said) },
    ]);
  }
});

test('a lecturer pastes a lesson, and its link reopens the same view', async ({ app, page, stranger }) => {
  await app.open('example=blank&size=32x24');
  await app.type(SAMPLE);
  await page.getByLabel('Your prediction').fill('a third');
  await app.button('Show the answer').click();
  await expect(page.locator('#lesson')).toContainText('You predicted: a third');
  await expect(app.editor).toBeVisible();
  // From the ball's near side, the light has N·L = 499 / 999.5, and the sRGB curve gives 187.4 for that.
  await app.shows([187, 187, 187]);
  await app.button('Next').click();
  await page.getByRole('slider', { name: 'Where side B begins' }).press('ArrowLeft');
  await page.locator('#frame').press('Enter');
  await expect(page.locator('.result > *')).toHaveCount(2);
  await app.reaches('done');
  await stranger.page.goto(await app.link());
  await expect(stranger.page.locator('#lesson h3')).toHaveText('A rough surface');
  await expect(stranger.page.locator('.wipe')).toHaveAttribute('aria-valuenow', '45');
  await expect(stranger.page.locator('.result')).toHaveText(await page.locator('.result').textContent());
});

test('a link to a shipped lesson is short, and keeps its changes when the lesson is revised', async ({
  app,
  page,
  host,
  stranger,
}) => {
  await app.open('example=03-the-cosine-law');
  await app.button('Show the answer').click();
  await page.getByLabel("Light's angle, exactly").fill('30');
  await page.keyboard.press('Enter');
  const link = await app.link();
  await app.button('Share').click();
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  expect(page.url()).not.toContain('draft');
  host.rewrite = (text) => text.replace('why winter is cold', 'why the poles are cold');
  await stranger.page.goto(link);
  await expect(stranger.page.locator('.answer')).toContainText('why the poles are cold');
  await expect.poll(() => shownUnder(stranger.page, 'N⋅L')).toEqual([0.866]);
  await stranger.button('Step 3').click();
  await expect.poll(() => shownUnder(stranger.page, 'N⋅L')).toEqual([1]);
});

test('a stranger’s lesson is only text', async ({ app, page, host }) => {
  const hostile = `<img src="loaded.png" onerror="document.title='ran'"> [a](javascript:1) [b](http://localhost/loaded) ![c](loaded.png) ![d](../loaded.png) [e](#url=loaded.pov) $\\href{loaded.png}{x}$ $\\includegraphics{loaded.png}$ $\\ref{url=loaded.pov}$ $${'{'.repeat(20_000)}$`;
  await app.openScene(SAMPLE.replace('A matte surface', hostile).replace('# Facing', '# <b>Facing</b>'));
  await expect(page.locator('#lesson')).toContainText('<img src="loaded.png"');
  await expect(page.locator('#lesson h3')).toHaveText('<b>Facing</b> the lamp');
  await expect(page.locator('#lesson :is(img, a, [href], [src])')).toHaveCount(0);
  expect(host.requests.filter(({ path }) => path.includes('loaded'))).toEqual([]);
});

test('a presenter moves by arrow keys, in large type and without the source', async ({ app, page }) => {
  await app.openScene('');
  await app.type(SAMPLE);
  const size = () =>
    page.locator('#lesson h3').evaluate((title) => parseFloat(getComputedStyle(title).fontSize));
  const usual = await size();
  await app.button('Present').click();
  expect(await size()).toBeGreaterThan(1.3 * usual);
  await expect(app.editor).toBeHidden();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.answer')).toContainText('Half as bright');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.answer')).toHaveCount(0);
  await app.button('Share').click();
  await app.button('Copy').first().press('ArrowRight');
  await app.button('Close').click();
  await expect(page.locator('.answer')).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('#lesson h3')).toHaveText('A rough surface');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('#lesson h3')).toHaveText('Facing the lamp');
  await page.keyboard.press('Escape');
  await expect(app.button('Examples')).toBeVisible();
});

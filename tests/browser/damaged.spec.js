// Links and lessons that are damaged at random must end in a picture or a message. `MUTANTS=N` runs more.

import { readFileSync } from 'node:fs';

import { BLUE, dice, expect, flat, linkTo, test } from './support.js';

const MUTANTS = Number(process.env.MUTANTS ?? 40);
const LESSON = readFileSync('www/lessons/04-phong-and-blinn.pov', 'utf8');
const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  1e308,
  '',
  'x',
  '-1',
  '__proto__',
  [],
  [1e308, -1, 0],
  {},
  { toString: 1 },
];
const ODD_WORDS = [
  '-1',
  '0',
  '1e308',
  'constructor',
  '__proto__',
  '$',
  '$$',
  '\\',
  '{',
  '[',
  '|',
  '=',
  ',',
  '\n',
  '\n#',
  '\n?',
  '\n!',
  '*',
];

/** Each place in a tree of JSON, as its holder and its key. */
const places = (tree) =>
  Object.entries(tree).flatMap(([key, value]) => [
    [tree, key],
    ...(value && typeof value === 'object' ? places(value) : []),
  ]);

/** The `app` fixture fails a test in which the page has thrown anything. */
async function survives(app, mutant) {
  test.setTimeout(240_000 + 5000 * MUTANTS);
  await app.open('size=16x12');
  for (let count = 0; count < MUTANTS; count++) {
    const record = mutant();
    await test.step(JSON.stringify(record), async () => {
      await app.follow(`${linkTo(record, record.play ? 2 : 1)}&size=16x12&seed=${count}`, /done|error/);
      await app.page.evaluate(() => document.querySelector('.predict button')?.click());
      await app.reaches(/done|error/);
    });
  }
  await app.follow(linkTo({ main: 'a.pov', files: { 'a.pov': flat(BLUE) } }));
  await app.shows(BLUE);
}

test('damaged links leave the page working', ({ app }) => {
  const below = dice();
  return survives(app, () => {
    const sources = [
      { main: 'a.pov', files: { 'a.pov': LESSON, 'b.png': { base64: 'AAAA' } } },
      {
        example: 'lessons/04-phong-and-blinn',
        revision: '0',
        patch: '@@ -1 +1 @@\n-// Phong and Blinn\n+// Mine\n',
      },
    ];
    const view = {
      settings: { model: 'phong', exponent: '40' },
      extras: {
        probe: below(2) ? { at: [0.5, 0.5] } : { pin: [0, 0, -1] },
        compare: { mode: 'wipe', settings: { model: 'ggx' }, wipe: 0.5, gain: 4 },
        zoom: { scale: 2, corner: [0.25, 0.25] },
        show: ['equation', 'rays', 'lobe', 'scene'],
      },
    };
    const step = { step: 2, revealed: true };
    const versions = [
      { ...view, extras: { ...view.extras, lesson: { ...step, staged: true } } },
      { ...step, fixed: { aa: 'off' }, play: { ...view, literals: { 'a.pov': { Sunset: '1' } } } },
    ];
    const record = { ...sources[below(2)], library: 'builtin', ...versions[below(2)] };
    for (let change = below(3); change >= 0; change--) {
      const all = places(record);
      const [holder, key] = all[below(all.length)];
      holder[key] = structuredClone(ODD_VALUES[below(ODD_VALUES.length)]);
    }
    return record;
  });
});

test('a step that cannot become a number opens the first', async ({ app }) => {
  const extras = { lesson: { step: { toString: 1 }, staged: true } };
  await app.open(linkTo({ main: 'a.pov', files: { 'a.pov': LESSON }, settings: { size: '16x12' }, extras }));
  await expect(app.button('Step 1')).toHaveAttribute('aria-current', 'step');
});

test('damaged lessons leave the page working', ({ app }) => {
  const [below, start] = [dice(), LESSON.indexOf('settings:')];
  return survives(app, () => {
    const words = LESSON.slice(start).split(/([ \n,=:[\]$])/);
    for (let change = below(40); change >= 0; change--) {
      const word = below(2) ? ODD_WORDS[below(ODD_WORDS.length)] : words[below(words.length)];
      words.splice(below(words.length - 3), below(2), word);
    }
    const files = { 'a.pov': LESSON.slice(0, start) + words.join('') };
    return { main: 'a.pov', files, extras: { lesson: { step: 1 + below(4) } } };
  });
});

import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';

import { applyPatch, createPatch } from 'diff';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';

import {
  BLUE,
  BUILD,
  GREEN,
  RED,
  WELCOME,
  expect,
  flat,
  fragmentOf,
  linkTo,
  sample,
  test,
} from './support.js';

test('a link gives the same files, settings and pixels in a fresh profile', async ({
  app,
  stranger,
  host,
}) => {
  host.files.set('scenes/parts/ball.inc', '// Größe: 1 €\nsphere { <2, 3, 0>, 0.5 pigment { rgb x } }');
  await app.openScene(`${WELCOME}#include "parts/ball.inc"`, 'size=120x90&aa=3&depth=4');
  await app.editor.press('Control+End');
  await app.editor.pressSequentially(' // mine');
  await app.reaches('done');
  const link = await app.link();
  host.files.clear();
  await stranger.open(fragmentOf(link));
  expect(await stranger.pixels()).toBe(await app.pixels());
  await stranger.button('parts/ball.inc').click();
  await expect(stranger.editor).toContainText('Größe: 1 €');
});

for (const name of ['link-1.txt', 'link-2.txt']) {
  test(`${name} still opens`, async ({ app }) => {
    await app.open(sample(name).toString().trim());
    await app.shows(GREEN);
    expect(await app.pixels()).toMatch(/^40x30 /);
  });
}

test('a link that was cut short, or is from the future, says so, and typing goes on', async ({
  app,
  page,
}) => {
  const link = linkTo({ main: 'a.pov', files: { 'a.pov': WELCOME } });
  await app.open(link.slice(0, -30), 'error');
  await expect(app.messages).toContainText('cut short');
  await app.type(flat(BLUE));
  await app.shows(BLUE);
  await app.follow(linkTo({}, 3), 'error');
  await expect(app.messages).toContainText('newer Chalklight');
  await page.reload();
  await app.shows(BLUE);
  expect((await app.save('Scene')).bytes.toString()).toBe(flat(BLUE));
  await app.follow(`${linkTo({ main: 'a.pov', files: { 'a.pov': flat(RED) } })}).`);
  await app.shows(RED);
});

test('a link that unpacks to too much is refused', async ({ app }) => {
  await app.open(linkTo({ main: 'a.pov', files: { 'a.pov': ' '.repeat(65 * 2 ** 20) } }), 'error');
  await expect(app.messages).toContainText('more than the 64 MB');
});

test('any record in a link opens or is refused in words', async ({ app }) => {
  const good = {
    main: 'a.pov',
    files: { 'a.pov': flat(RED) },
    settings: { size: '8x8' },
    extras: {},
    library: 'builtin',
  };
  const odd = [null, 7, '', '__proto__', [], [[]], { ['__proto__']: 'x' }, { base64: '*' }, { 'a.pov': 5 }];
  const fields = [...Object.keys(good), 'url', 'example', 'patch'];
  const example = { example: 'examples/blank', settings: good.settings };
  const records = fields.flatMap((field) =>
    odd.map((value) => ({ ...(field in good ? good : example), [field]: value })),
  );
  await app.open(linkTo(good));
  for (const record of [...records, 'null', '[]', '{', '"text"']) {
    await app.follow(linkTo(record), /done|error/);
    await expect(app.messages).not.toContainText(/undefined|is not a function|Cannot read prop|iterable/);
  }
  await app.follow(linkTo(good));
  await app.shows(RED);
});

test("a stranger's text stays text", async ({ app, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const files = { [`${markup}.pov`]: `#debug "${markup}" #error "${markup}"` };
  await app.open(linkTo({ main: `${markup}.pov`, files, settings: { [markup]: markup } }), 'error');
  await expect(app.messages).toContainText(markup);
  await expect(page.locator('#tabs')).toContainText(markup);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('the link to a changed example is short, has a QR code, and outlives a revision', async ({
  app,
  stranger,
  host,
  page,
}) => {
  await app.open('example=welcome&size=64x48');
  await app.type(WELCOME.replace('Sticks = 13', 'Sticks = 5'));
  await app.reaches('done');
  await app.button('Share').click();
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(link.length).toBeLessThan(500);

  host.files.set(`${BUILD}/examples/welcome.pov`, `// A new first line\n${WELCOME}`);
  await stranger.open(fragmentOf(link));
  await expect(stranger.editor).toContainText(/A new first line.*Sticks = 5/);
  await expect(stranger.messages).toContainText('revised');
  expect(await stranger.pixels()).toBe(await app.pixels());
});

test('each released revision of a shipped scene is still on the site', () => {
  const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
  for (const line of sample('revisions.txt').toString().trim().split('\n')) {
    const [id, revision] = line.split(' ');
    const texts = [read(`www/${id}.pov`), read(`www/revisions/${revision}.pov`)];
    expect(
      texts.map((text) => crc32(text).toString(16).padStart(8, '0')),
      `copy the released ${id}.pov to www/revisions/${revision}.pov`,
    ).toContain(revision);
  }
});

test('a link whose change no longer fits the scene opens on the revision that it was made from', async ({
  app,
}) => {
  const [, revision] = /examples\/welcome (\w+)/.exec(sample('revisions.txt').toString());
  const released = readFileSync(`www/revisions/${revision}.pov`, 'utf8');
  const whole = createPatch('', released, released.replace('angle 42', 'angle 33'), '', '', { context: 1 });
  const patch = whole.slice(whole.indexOf('@@'));
  expect(applyPatch(WELCOME, patch)).toBe(false);
  await app.open(linkTo({ example: 'examples/welcome', revision, patch }));
  await expect(app.editor).toContainText('angle 33');
});

test('an example brings its include file, which a link holds only once it is changed', async ({
  app,
  stranger,
}) => {
  await app.open('example=cornell&size=16x16');
  expect((await app.link()).length).toBeLessThan(500);
  await app.button('cornell.inc').click();
  await app.editor.press('Control+Home');
  await app.page.keyboard.insertText('// mine\n');
  await stranger.open(fragmentOf(await app.link()));
  await stranger.button('cornell.inc').click();
  await expect(stranger.editor).toContainText('// mine');
});

test("the manual's lesson gets a QR code that decodes to its link", async ({ app, page }) => {
  await app.openScene(flat(RED));
  await app.type(/```pov\n([^]*?)```/.exec(readFileSync('docs/lessons.md', 'utf8'))[1]);
  await page.locator('#bar .primary').click();
  await page.getByRole('img', { name: 'The link as a QR code' }).click();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(
    await page.getByLabel('Link', { exact: true }).inputValue(),
  );
});

test('Share says when a link is too long for chat, and offers the file', async ({ app, page }) => {
  await app.openScene(flat(RED));
  await app.type(`${flat(BLUE)}// ${randomBytes(3000).toString('hex')}`);
  await app.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText(
    /Chat and mail may cut it short.*too long for a QR code.*#url=/,
  );
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Save it as a file').click(),
  ]);
  expect(download.suggestedFilename()).toBe('scene.zip');
});

test('a scene opens by address, and again when the address changes', async ({ app, host }) => {
  host.files.set('scenes/tint.inc', flat(GREEN));
  host.files.set('other/b.pov', flat(BLUE));
  // The name is computed, so only the engine can tell which file is wanted.
  await app.openScene('#include concat("ti", "nt.", "inc")');
  await app.shows(GREEN);
  await app.follow('url=other/b.pov&size=30x20&aa=off');
  await app.shows(BLUE);
  expect(await app.pixels()).toMatch(/^30x20 /);

  await app.follow('url=absent.pov', 'error');
  await expect(app.messages).toContainText('it answers 404');
  await app.follow('url=data:,sphere', 'error');
  await expect(app.messages).toContainText('must be on this site or begin with https://');
});

test("a site without POV-Ray's include files says so to a link that was made with them", async ({
  app,
  host,
}) => {
  host.rewrite = (text) => text.replace(/povray:\[[^\]]*\]/, 'povray:[]');
  const files = { 'a.pov': '#include "Colors.INC"\nbackground { Blue }' };
  await app.open(linkTo({ main: 'a.pov', files, settings: { size: '8x8' }, library: 'povray' }));
  await app.shows(BLUE);
  await expect(app.messages).toContainText("made with POV-Ray's include files");
});

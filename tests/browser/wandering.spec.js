// A user does things in a random order, the same in every run. `WALKS=N` takes more walks.
//
// Whatever the order: nothing that was typed is lost, a step shows its own numbers, and a saved picture is of its own
// scene.

import { PNG } from 'pngjs';

import { App, dice, expect, fragmentOf, test } from './support.js';

const WALKS = Number(process.env.WALKS ?? 3);
const ACTIONS_IN_A_WALK = 30;
const TILTS = [0, 60, 30];
const DIFFUSE = 0.9;

/** Each file has a background of its own. Without `assumed_gamma`, a level is 255 times its value. */
const lesson = (file) => `// Lesson ${file}
#declare Tilt = 0; // [0, 90]
#declare Diffuse = ${DIFFUSE}; // [0, 1]
camera { location <0, 0, -4> look_at <0, 0, 0> }
light_source { <0, 0, -1e6>, rgb 1 rotate Tilt * y }
background { rgb ${file} / 255 }
sphere { 0, 1 pigment { rgb 1 } finish { ambient 0 diffuse Diffuse } }
/* Lesson format 1
settings: size=41x31 aa=off
controls: Diffuse
${TILTS.map((tilt) => `# At ${tilt}\nset: Tilt=${tilt}`).join('\n')}
*/
//`;

class Walk {
  file = 1;
  step = 0;
  /** What the user's own actions have made, and what Undo would go back to. */
  now = { typed: '', diffuse: DIFFUSE, isOrbited: false };
  past = [];
  /** What was typed in each project that has been left, which must still be among the drafts. */
  left = new Map();
  words = 0;

  constructor(app, below) {
    Object.assign(this, { app, below });
  }

  do(changes) {
    this.past.push(this.now);
    this.now = { ...this.now, ...changes };
  }

  async showText(app = this.app) {
    await expect(app.page.locator('#lesson h3')).toBeVisible();
    if (!(await app.editor.isVisible())) await app.button('Scene text').click();
  }

  async type(app = this.app) {
    const word = ` word${++this.words}`;
    await this.showText(app);
    await app.editor.press('Control+End');
    await app.page.keyboard.insertText(`\n//${word}`);
    this.do({ typed: `${this.now.typed}\n//${word}` });
  }

  async slide() {
    const diffuse = [0.2, 0.4, 0.6].filter((value) => value !== this.now.diffuse)[this.below(2)];
    await this.app.page.getByRole('slider', { name: 'Diffuse' }).fill(String(diffuse));
    this.do({ diffuse });
  }

  async orbit() {
    const { page } = this.app;
    await this.showText();
    await this.app.reaches('done');
    const cameras = () => page.locator('.cm-line', { hasText: 'camera' }).textContent();
    const before = await cameras();
    await this.app.dragBy(page.locator('#frame'), 40, 0);
    await expect.poll(cameras).not.toBe(before);
    this.do({ isOrbited: true });
  }

  async turn() {
    this.step = (this.step + 1 + this.below(TILTS.length - 1)) % TILTS.length;
    await this.app.button(`Step ${this.step + 1}`).click();
    const clean = ({ typed }) => ({ typed, diffuse: DIFFUSE, isOrbited: false });
    const all = [...this.past, this.now];
    this.past = this.past.filter(({ typed }, index) => typed !== all[index + 1].typed).map(clean);
    this.now = clean(this.now);
  }

  async undo() {
    await this.app.page.keyboard.press('Control+z');
    this.now = this.past.pop() ?? this.now;
  }

  async reload() {
    await this.app.page.reload();
    this.past = [];
  }

  leave() {
    if (this.now.typed) this.left.set(this.now.typed, this.file);
    this.past = [];
  }

  async share() {
    const link = await this.app.link();
    await this.app.page.goto('about:blank');
    await this.app.open(fragmentOf(link));
    this.leave();
  }

  async open() {
    this.leave();
    Object.assign(this, {
      file: this.file + 1,
      step: 0,
      now: { typed: '', diffuse: DIFFUSE, isOrbited: false },
    });
    await this.app.drop({ [`${this.file}.pov`]: lesson(this.file) });
    await expect(this.app.page).toHaveTitle(`${this.file}.pov · Chalklight`);
  }

  async typeInSecondTab() {
    const { page, host } = this.app;
    await this.type();
    await this.app.hasStored(this.now.typed);
    const other = new App(await page.context().newPage(), host);
    await other.open(fragmentOf(page.url()));
    await this.type(other);
    await other.hasStored(this.now.typed);
    await other.page.close();
    await this.check();
  }

  async check() {
    const { app, now, file } = this;
    await this.showText();
    await expect.poll(() => app.text()).toBe(lesson(file) + now.typed);
    await expect(app.button(`Step ${this.step + 1}`)).toHaveAttribute('aria-current', 'step');
    const { data, width } = PNG.sync.read((await app.save('Picture')).bytes);
    expect(data[0], 'the background').toBe(file);
    const level = 255 * now.diffuse * Math.cos((TILTS[this.step] * Math.PI) / 180);
    if (!now.isOrbited)
      expect(Math.abs(data[4 * (15 * width + 20)] - level), 'the middle').toBeLessThan(0.51);
  }
}

const ACTIONS = 'type type slide slide orbit turn turn undo undo reload share open typeInSecondTab'.split(
  ' ',
);

for (let seed = 1; seed <= WALKS; seed++) {
  test(`walk ${seed} loses no text, and shows each step's own numbers`, async ({ app, page }) => {
    const walk = new Walk(app, dice(7919 * seed));
    await app.openScene(lesson(1), 'threads=1');
    for (let count = 0; count < ACTIONS_IN_A_WALK; count++) {
      const action = ACTIONS[walk.below(ACTIONS.length)];
      await test.step(`${count}: ${action}`, async () => {
        await walk[action]();
        // Looking gives the page time to save, so it is left out now and then.
        if (action === 'reload' || walk.below(3) > 0) await walk.check();
      });
    }
    await walk.check();
    await app.button('Examples').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    const texts = [];
    for (const link of await page
      .locator('.drafts a')
      .evaluateAll((links) => links.map(({ href }) => href))) {
      await page.goto('about:blank');
      await app.open(fragmentOf(link));
      texts.push((await app.save('Scene')).bytes.toString());
    }
    for (const [typed, file] of walk.left) expect(texts).toContain(lesson(file) + typed);
  });
}

import { readFileSync, readdirSync } from 'node:fs';

import { cuesAt, parseLesson } from '../../www/classroom/lesson/parse.js';
import { App, expect, test } from './support.js';

/** With the least for the shorter side of a picture. Each of two pictures side by side may have two thirds of that. */
const SCREENS = [
  { width: 360, height: 640, least: 170 },
  { width: 667, height: 331, least: 170 },
  { width: 800, height: 520, least: 220 },
  { width: 1280, height: 720, least: 260 },
];
const TOUCH = { hasTouch: true };
const BALL = `camera { location <0, 0, -3> look_at 0 } light_source { -9 * z, rgb 1 } sphere { 0, 1 pigment { rgb 1 } }`;

/** Runs in the page, and gives what is wrong with its layout. */
async function faultsOfLayout(least) {
  // Strips fold and slides are fitted in the frame after a change of size.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const name = (node) => `${node.id || node.className || node.tagName} "${node.textContent.slice(0, 30)}"`;
  const isInside = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = [];

  const pictures = all('#frame, .beside').map((node) => node.getBoundingClientRect());
  if (pictures.length === 0) faults.push('there is no picture');
  for (const box of pictures) {
    const isSmall = Math.min(box.width, box.height) < (pictures.length > 1 ? 2 / 3 : 1) * least;
    if (isSmall) faults.push(`a picture is ${box.width}x${box.height}`);
    if (!isInside(box, document.getElementById('stage').getBoundingClientRect()))
      faults.push('a picture is cut off');
  }
  for (const node of all(
    '#stage, #status, #below :is(summary, .dial), #output > #figure > *, :is(#bar, #tools, #lesson nav) button',
  )) {
    if (!isInside(node.getBoundingClientRect(), screen)) faults.push(`${name(node)} is off the screen`);
  }
  // Only a zoomed picture, the status line's spare figures, the 3D view and words for screen readers are cut on purpose.
  // The row of tabs scrolls.
  for (const node of all(
    'body, body :not(#stage, #frame, #tabs, .beside, .figures, .second-view, .label, h1 span, svg, svg *, input, select)',
  )) {
    const { overflowX, overflowY } = getComputedStyle(node);
    if ((overflowX !== 'visible' || node === document.body) && node.scrollWidth > node.clientWidth + 1)
      faults.push(`${name(node)} is too wide`);
    if (overflowY === 'hidden' && node.scrollHeight > node.clientHeight + 2)
      faults.push(`${name(node)} is too high`);
  }
  // A class cannot scroll.
  for (const node of all('[data-presenting] :is(#lesson .page, #below)')) {
    if (node.scrollHeight > node.clientHeight + 1) faults.push(`${name(node)} goes below the fold`);
  }
  return faults;
}

async function checkScreens(page, what, screens = SCREENS) {
  for (const { least, ...size } of screens) {
    await page.setViewportSize(size);
    expect
      .soft(await page.evaluate(faultsOfLayout, least), `${what} at ${size.width}x${size.height}`)
      .toEqual([]);
  }
}

/** The same lesson with pictures of the same shapes that cost next to nothing. Its probes keep their places. */
function cheapened(text) {
  return text
    .replace(
      /size=(\d+)x(\d+)/g,
      (_, width, height) => `size=${Math.ceil(width / 10)}x${Math.ceil(height / 10)}`,
    )
    .replace(/^probe: (\d+),(\d+)/gm, (_, x, y) => `probe: ${Math.floor(x / 10)},${Math.floor(y / 10)}`);
}

test.describe('with controls for fingers', () => {
  test.use(TOUCH);

  for (const file of readdirSync('www/lessons')) {
    test(`every step of ${file} has a usable picture, and nothing is clipped`, async ({ app, page }) => {
      const text = cheapened(readFileSync(`www/lessons/${file}`, 'utf8'));
      const lesson = parseLesson(text);
      // Full screen would fix the window's size.
      await page.addInitScript(() => Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
      app.host.files.set(file, text);
      await app.open(`url=${file}&samples=2&photons=100`);
      // An answer adds text, and often a comparison, a panel or controls, so a step is checked when it is fullest.
      for (const [index, { answer }] of lesson.steps.entries()) {
        await app.button(`Step ${index + 1}`).click();
        if (answer) await app.button('Show the answer').click();
        await app.reaches('done');
        const { probe, show = [], compare, figure } = cuesAt(lesson, index, true);
        if (compare) await expect(page.locator('#stage')).toHaveAttribute('data-side-b', 'done');
        if (figure) await expect(page.locator('#figure .chart')).toBeVisible();
        if (probe && show.some((part) => part !== 'text'))
          await expect(page.locator('.result > *').first()).toBeAttached();
        await checkScreens(page, `step ${index + 1}`);
        await app.button('Present').click();
        await checkScreens(page, `step ${index + 1} in Present`, SCREENS.slice(-1));
        await page.keyboard.press('Escape');
      }
    });
  }

  for (const panes of ['picture', 'picture,tools', 'picture,editor', 'picture,editor,tools']) {
    test(`an embed of ${panes} has a usable picture, also after a tap and in a lesson`, async ({
      app,
      page,
    }) => {
      await app.openScene(
        `${BALL} #declare Time = clock;`,
        `embed=${panes}&size=32x24&method=radiosity&patches=20&samples=2`,
      );
      await checkScreens(page, 'the scene');
      await page.locator('#frame').tap();
      await expect(page.locator('.term').first()).toBeAttached();
      await checkScreens(page, 'the explanation');
      await app.follow(`embed=${panes}&example=08-refraction-and-fresnel&step=3&size=48x36`);
      await expect(page.locator('.boundary')).toBeAttached();
      await checkScreens(page, 'the lesson');
    });
  }
});

test.describe('on a phone', () => {
  test.use({ ...TOUCH, viewport: { width: 360, height: 640 } });

  test('a tap on a pixel of a lesson brings its equation into sight, and the next step its text', async ({
    app,
    page,
  }) => {
    await app.open('example=03-the-cosine-law&size=64x48');
    await expect(page.locator('#lesson h3')).toBeInViewport();
    await page.locator('#frame').tap();
    await expect(page.locator('.term').first()).toBeInViewport();
    await app.button('Next').tap();
    await expect(page.locator('#lesson h3')).toBeInViewport({ ratio: 1 });
  });

  test('an unfolded strip scrolls, and leaves the picture its least size', async ({ app, page }) => {
    await app.openScene(BALL, 'size=32x24&method=radiosity&patches=20&samples=2');
    await expect(app.button('Twice as many')).toBeHidden();
    await page.locator('.estimate').tap();
    await app.button('Twice as many').tap();
    await expect(page.getByText('Patches shot: 1')).toBeVisible();
    await checkScreens(page, 'the strip', SCREENS.slice(0, 1));
  });

  test('over an embed, a swipe upwards scrolls the course page, and one sideways orbits', async ({
    host,
    page,
  }) => {
    host.isolating = false;
    host.files.set('ball.pov', BALL);
    const frame =
      '<iframe width="100%" height="520" src="./#embed=picture,editor&url=ball.pov&size=32x24"></iframe>';
    host.files.set('course.html', `<!doctype html>${frame}<div style="height: 2000px"></div>`);
    await page.goto(`${host.url}course.html`);
    const embedded = new App(page.frameLocator('iframe'), host);
    await embedded.reaches('done');
    const input = await page.context().newCDPSession(page);
    const swipe = async (dx, dy) => {
      for (let step = 0; step <= 10; step++) {
        const touchPoints = [{ x: 180 + (dx * step) / 10, y: 100 + (dy * step) / 10 }];
        await input.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await swipe(80, 0);
    await expect.poll(() => embedded.text()).not.toBe(BALL);
    await embedded.reaches('done');
    const orbited = await embedded.text();
    await swipe(0, -80);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    expect(await embedded.text()).toBe(orbited);
  });
});

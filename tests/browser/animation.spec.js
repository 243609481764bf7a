import { readFileSync } from 'node:fs';

import { BLUE, ENDLESS, RED, expect, flat, test } from './support.js';

/** From red to blue. Without `assumed_gamma`, a level is 255 times its value. */
const FADE = 'background { rgb <1 - clock, 0, clock> }';
const at = (clock) => [Math.round(255 * (1 - clock)), 0, Math.round(255 * clock)];

test('a scene that reads the clock has a timeline, which scrubs and plays', async ({ app, page }) => {
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await app.openScene(flat(RED));
  await expect(timeline).toBeHidden();
  await app.type(FADE);
  await timeline.getByRole('slider').press('End');
  await app.shows(BLUE);
  await timeline.getByRole('slider').fill('15');
  await app.shows(at(14 / 49));
  await expect(timeline).toContainText('15 of 50 · clock 0.286');

  await app.button('Play').click();
  const seen = new Set();
  await expect
    .poll(async () => seen.add(String(await app.middle())).size, { intervals: [70] })
    .toBeGreaterThan(3);
  await app.button('Pause').click();
  await app.shows(at((Number(await timeline.getByRole('slider').inputValue()) - 1) / 49));
});

for (const [label, name, type] of [
  ['Save GIF', 'scene.gif', 'image/gif'],
  ['Save APNG', 'scene.png', 'image/png'],
]) {
  test(`${label} gives a file whose frames the browser decodes`, async ({ app, page }) => {
    await app.openScene(FADE, 'size=30x20&frames=5&cyclic=on&fps=10');
    const [download] = await Promise.all([page.waitForEvent('download'), app.button(label).click()]);
    expect(download.suggestedFilename()).toBe(name);
    const decode = async ([bytes, type]) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(30, 20).getContext('2d');
        context.drawImage(image, 0, 0);
        frames.push({
          ms: image.duration / 1000,
          color: [...context.getImageData(29, 19, 1, 1).data.slice(0, 3)],
        });
      }
      return frames;
    };
    const frames = await page.evaluate(decode, [[...readFileSync(await download.path())], type]);
    expect(frames).toEqual([0, 0.2, 0.4, 0.6, 0.8].map((clock) => ({ ms: 100, color: at(clock) })));
    await expect(page.getByRole('dialog')).toBeHidden();
  });
}

for (const fps of [30, 80]) {
  test(`a GIF of ${fps} frames a second lasts as long as it should, with no delay under 20 ms`, async ({
    app,
  }) => {
    await app.openScene(FADE, `size=4x4&frames=${fps / 5}&fps=${fps}`);
    const { bytes } = await app.downloadOf(() => app.button('Save GIF').click());
    // A graphic control extension begins 21 F9 04, and then has its flags and its delay in hundredths of a second.
    const delays = [...bytes.toString('hex').matchAll(/21f904..(..)00..00/g)].map(([, delay]) =>
      parseInt(delay, 16),
    );
    expect(delays.reduce((sum, delay) => sum + delay)).toBe(20);
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(2);
  });
}

test('a frame with an error ends the saving with a message', async ({ app }) => {
  await app.openScene(`${FADE} #if (frame_number = 3) #error "no third" #end`, 'size=30x20&frames=5');
  await app.button('Save GIF').click();
  await expect(app.messages).toContainText(/Frame 3 of the animation failed.*no third/);
});

test('a frame beyond the end of a shortened animation becomes the last', async ({ app, page }) => {
  await app.openScene(FADE, 'size=30x20&frames=20&frame=150');
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('20 of 20 · clock 1.000');
  await app.shows(BLUE);
});

test('a double click starts one export, and only Close cancels it', async ({ app, page }) => {
  await app.openScene(`${FADE} #if (frame_number = 2) ${ENDLESS} #end`, 'size=30x20&frames=5');
  await app.button('Save GIF').dblclick();
  await expect(page.getByRole('dialog')).toContainText('Frame 2 of 5');
  await page.mouse.click(5, 5);
  await expect(page.locator('dialog')).toHaveCount(1);
  await app.button('Close').click();
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('an APNG that would not fit in memory is refused before it is rendered', async ({ app }) => {
  await app.openScene(FADE, 'size=500x500&aa=off&frames=1001');
  await app.button('Save APNG').click();
  await expect(app.messages).toContainText('1000 frames at most');
});

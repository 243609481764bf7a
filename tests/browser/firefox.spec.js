// Playwright drives only its own build of Firefox, so the system's is driven through WebDriver BiDi.

import puppeteer from 'puppeteer-core';

import { WELCOME, commandPixels, expect, pixelsOfUrl, sample, test } from './support.js';

test('Firefox opens, edits, undoes, keeps a draft, shares, opens a file, takes a lesson and shows the course and the help, on a host without headers', async ({
  host,
}) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    timeout: 0,
  });
  try {
    const page = await browser.newPage();
    // The page reloads itself once, and a question put to it just then fails.
    const sees = (question) => expect.poll(() => page.evaluate(question).catch(() => undefined));
    const state = () => document.documentElement.dataset.state;
    const pixels = async () =>
      pixelsOfUrl(await page.evaluate(() => document.getElementById('picture').toDataURL()));
    const visit = (url) => page.evaluate((url) => void setTimeout(() => (location.href = url)), url);

    host.isolating = false;
    await visit(`${host.url}#example=welcome&size=120x90&threads=2`);
    await sees(state).toBe('done');
    expect(await pixels()).toBe(commandPixels(WELCOME, 'size=120x90'));

    await page.evaluate(() =>
      document.getElementById('editor').shadowRoot.querySelector('.cm-content').focus(),
    );
    await page.keyboard.type('spere ');
    await sees(() => document.getElementById('messages').textContent).toContain('did you mean sphere');
    for (let count = 0; count < 'pere '.length; count++) await page.keyboard.press('Backspace');
    const ball = 'phere { 3 * y, 1 } ';
    await page.keyboard.type(ball);
    await sees(state).toBe('done');
    const edited = commandPixels(`s${ball}${WELCOME}`, 'size=120x90');
    expect(await pixels()).toBe(edited);

    await page.keyboard.press('Enter');
    await page.keyboard.type('oops ');
    await sees(state).toBe('error');
    await page.click('[aria-label=Undo]');
    await sees(state).toBe('done');
    await sees(() => location.hash).toContain('#draft=');
    await visit(await page.evaluate(() => location.href.replace('#', '?draft#')));
    await sees(() => location.search + document.documentElement.dataset.state).toBe('?draftdone');
    expect(await pixels()).toBe(edited);

    await page.click('#bar .primary');
    await sees(() => document.querySelector('dialog input')?.value).toContain('#scene=');
    const link = await page.evaluate(() => document.querySelector('dialog input').value);
    await visit(link.replace('?draft#', '?again#'));
    await sees(() => location.search + document.documentElement.dataset.state).toBe('?againdone');
    expect(await pixels()).toBe(edited);

    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'cosine.pov'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, sample('lesson-1.pov').toString());
    await sees(() => document.querySelector('.result')?.textContent).toContain('255, 255, 255');
    await page.click('.predict button');
    // N·L is 499 / 999.5, and the sRGB curve gives 187.4 for that.
    await sees(() => document.querySelector('.result')?.textContent).toContain('187, 187, 187');

    await page.click('#bar h1 a');
    await sees(() => document.querySelector('.traced')?.ariaBusy).toBe('false');
    await page.click('[aria-label=Help]');
    await sees(() => document.querySelector('.example')?.ariaBusy).toBe('false');
  } finally {
    await browser.close();
  }
});

// Playwright drives only its own build of Firefox, so the system's is driven through WebDriver BiDi.

import puppeteer from 'puppeteer-core';

import { WELCOME, commandPixels, expect, pixelsOfUrl, test } from './support.js';

test('Firefox opens, edits, explains an error and shares, on a host without headers', async ({ host }) => {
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

    await page.click('#bar .primary');
    await sees(() => document.querySelector('dialog input')?.value).toContain('#scene=');
    const link = await page.evaluate(() => document.querySelector('dialog input').value);
    await visit(link.replace('#', '?again#'));
    await sees(() => location.search + document.documentElement.dataset.state).toBe('?againdone');
    expect(await pixels()).toBe(edited);
  } finally {
    await browser.close();
  }
});

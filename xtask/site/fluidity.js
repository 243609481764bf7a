// Measures the classroom in the built site: `node xtask/site/fluidity.js URL`, with CHROMIUM naming the browser.
//
// For the first slider of each lesson: the time from a move to the last tile of every picture on show. Then the time
// of one picture before the inspector has been opened, and after it has been closed again.

/* global document, window, Worker, PointerEvent */

import { readFileSync, readdirSync } from 'node:fs';

import { chromium } from '@playwright/test';

import { cuesAt, parseLesson } from '../../www/classroom/lesson/parse.js';

const [url] = process.argv.slice(2);
/** The first moves are left out: the page is still finding a resolution that it can keep up. */
const [MOVES, SETTLING] = [36, 6];
const RUNS = 9;

/** Runs in the page. `timed(act)` resolves to the milliseconds until all the renders that follow are finished. */
function listen() {
  const pending = new Set();
  let finish;
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener('message', ({ data }) => {
        if (
          data.type === 'tiles' &&
          data.progress.finished &&
          pending.delete(data.view) &&
          pending.size === 0
        )
          setTimeout(finish);
      });
    }

    postMessage(request) {
      if (request.type === 'render') pending.add(request.view);
      super.postMessage(request);
    }
  };
  window.timed = async (act) => {
    const began = performance.now();
    await new Promise((resolve) => ((finish = resolve), act()));
    return performance.now() - began;
  };
}

/** Runs in the page. */
async function slide(slider, moves) {
  const [least, most] = [Number(slider.min), Number(slider.max)];
  slider.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
  await window.timed(() => slider.dispatchEvent(new PointerEvent('pointermove', { bubbles: true })));
  const times = [];
  for (let move = 0; times.length < moves; move++) {
    const before = slider.value;
    slider.value = least + (most - least) * (0.15 + 0.1 * (move % 7));
    if (slider.value !== before)
      times.push(await window.timed(() => slider.dispatchEvent(new Event('input'))));
  }
  return times;
}

const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * times.length)].toFixed(0);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function open(fragment) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(listen);
  await page.goto(`${url}#${fragment}&threads=2`);
  return page;
}

const settled = (page) =>
  page.waitForFunction(
    () =>
      document.documentElement.dataset.state === 'done' && !document.querySelector('[data-side-b=rendering]'),
  );

console.log('lesson, step: median and 90th percentile in ms');
for (const file of readdirSync('www/lessons')) {
  const lesson = parseLesson(readFileSync(`www/lessons/${file}`, 'utf8'));
  for (const [index, { answer }] of lesson.steps.entries()) {
    if (cuesAt(lesson, index, true).controls.length === 0) continue;
    const page = await open(`example=${file.replace('.pov', '')}&step=${index + 1}`);
    if (answer) await page.getByRole('button', { name: 'Show the answer' }).click();
    await page.locator('#lesson .dials').waitFor();
    await settled(page);
    const slider = page.locator('#lesson [type=range]').first();
    const times = (await slider.count()) > 0 && (await slider.evaluate(slide, MOVES)).slice(SETTLING);
    await page.close();
    if (!times) continue;
    console.log(`${file}, ${index + 1}: ${quantile(times, 0.5)} ${quantile(times, 0.9)}`);
    break;
  }
}

const pages = {
  'never opened': await open('example=welcome'),
  'closed again': await open('example=welcome'),
};
for (const page of Object.values(pages)) await settled(page);
await pages['closed again'].locator('#frame').click();
await pages['closed again'].locator('.term').first().waitFor();
await pages['closed again'].getByRole('button', { name: 'Close Explain' }).click();
const times = { 'never opened': [], 'closed again': [] };
for (let run = 0; run < 2 * RUNS; run++) {
  for (const [name, page] of Object.entries(pages)) {
    const choose = (menu, label) =>
      window.timed(() => {
        menu.value = label;
        menu.dispatchEvent(new Event('change'));
      });
    const time = await page
      .getByRole('combobox', { name: 'Quality' })
      .evaluate(choose, run % 2 ? 'Smooth' : 'Draft');
    if (run % 2) times[name].push(time);
  }
}
for (const [name, each] of Object.entries(times))
  console.log(`inspector ${name}: median ${quantile(each, 0.5)} ms, least ${quantile(each, 0)} ms`);
await browser.close();

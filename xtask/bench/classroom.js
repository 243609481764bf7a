// Times the classroom's sliders, and what a closed inspector costs.
/* global document, window, Worker, PointerEvent */

import { readFileSync, readdirSync } from 'node:fs';

import { cuesAt, parseLesson } from '../../www/classroom/lesson/parse.js';

/** @import { Page } from '@playwright/test' */
/** @import { Site } from './page.js' */

/** The first moves are left out: the page is still finding a resolution that it can keep up. */
const [MOVES, SETTLING] = [36, 6];
const PICTURES = 9;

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

/** @param {number[]} times */
export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** @param {Page} page */
const settled = (page) =>
  page.waitForFunction(
    () =>
      document.documentElement.dataset.state === 'done' && !document.querySelector('[data-side-b=rendering]'),
  );

/**
 * For each lesson's first slider, the median of the milliseconds from a move until every picture on show is whole.
 * @param {Site} site
 */
export async function timeSliders(site) {
  /** @type {Map<string, number>} */
  const medians = new Map();
  for (const file of readdirSync('www/lessons')) {
    const [name, lesson] = [file.split('.')[0], parseLesson(readFileSync(`www/lessons/${file}`, 'utf8'))];
    for (const [index, { answer }] of lesson.steps.entries()) {
      if (medians.has(name) || cuesAt(lesson, index, true).controls.length === 0) continue;
      await site.visit({ fragment: `example=${name}&step=${index + 1}`, script: listen }, async (page) => {
        if (answer) await page.getByRole('button', { name: 'Show the answer' }).click();
        await page.locator('#lesson .dials').waitFor();
        await settled(page);
        const slider = page.locator('#lesson [type=range]').first();
        if (await slider.count())
          medians.set(name, median((await slider.evaluate(slide, MOVES)).slice(SETTLING)));
      });
    }
  }
  return medians;
}

/**
 * The milliseconds for the opening picture in two tabs, by turns: the inspector was used and closed in the second.
 * @param {Site} site
 */
export function timeInspector(site) {
  /** @type {(page: Page, quality: string) => Promise<number>} */
  const choose = (page, quality) =>
    page.getByRole('combobox', { name: 'Quality' }).evaluate(
      (menu, value) =>
        window.timed(() => {
          menu.value = value;
          menu.dispatchEvent(new Event('change'));
        }),
      quality,
    );
  /** @param {Page[]} pages */
  async function compare(pages) {
    await pages[1].locator('#frame').click();
    await pages[1].locator('.term').first().waitFor();
    await pages[1].getByRole('button', { name: 'Close Explain' }).click();
    const times = pages.map(() => []);
    for (let run = 0; run < PICTURES; run++) {
      for (const [index, page] of pages.entries()) {
        await choose(page, 'Draft');
        times[index].push(await choose(page, 'Smooth'));
      }
    }
    return times.map(median);
  }
  return site.visit({ script: listen }, (one) =>
    site.visit({ script: listen }, (two) => compare([one, two])),
  );
}

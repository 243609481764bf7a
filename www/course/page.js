// The front page: what this is, the ways to start, and the course with the user's progress.

import { element, fill, icon } from '../dom.js';
import { showGallery, thumbnail } from '../panels/gallery.js';
import { showHelp } from '../panels/help.js';
import { sceneLink } from '../panels/scene-link.js';
import { showPanel } from '../panels/side.js';
import { go } from '../project/address.js';
import { listDrafts, titleAmong } from '../project/drafts.js';
import { notify, project, session } from '../state.js';
import { course, entryOf, isExercise, parts } from './course.js';
import { figure } from './figure.js';
import { fragmentOf, standingIn } from './progress.js';

/** @import { Stored } from '../project/drafts.js' */
/** @import { Project } from '../project/layers.js' */
/** @import { Entry } from '../site.js' */

const BLANK = 'example=examples/blank';
const ARROW = 'M4 10h12M11 5l5 5-5 5';
const TICK = 'M4.5 10.5l4 4 7-8.5';

/**
 * @param {HTMLElement} page
 * @param {Project} last The one that was open before. If it is in the course, the page opens at its place.
 * @param {AbortSignal} signal Says that a scene has taken the page's place.
 */
export async function draw(page, last, signal) {
  const drafts = await listDrafts().catch(() => []);
  if (signal.aborted) return;
  const cards = new Map(course.map((entry) => [entry, card(entry, drafts)]));
  const sections = parts.map(({ title, summary, entries }, index) => {
    const done = entries.filter((entry) => standingIn(entry).isDone).length;
    const words = element(
      'div',
      {},
      element('small', {}, `Part ${index + 1}`, done > 0 && ` · ${done} of ${entries.length} done`),
      element('h2', {}, title),
      element('p', {}, summary),
    );
    const items = entries.map((entry) => element('li', {}, cards.get(entry)));
    return element('section', { className: 'course-part' }, words, element('ol', {}, ...items));
  });
  fill(page, opening(drafts, signal), ...sections, closing());
  signal.addEventListener('abort', () => fill(page));

  const entry = entryOf(last);
  const place = entry && cards.get(entry);
  scrollTo(0, 0);
  place?.scrollIntoView({ block: 'center' });
  place?.focus({ preventScroll: true });
}

/**
 * @param {Stored[]} drafts
 * @param {AbortSignal} signal
 */
function opening(drafts, signal) {
  const exercises = course.filter(isExercise).length;
  const lead = `Chalklight is a ray tracer that explains itself. Change a scene, click any pixel, and see the rays and the arithmetic behind its colour. Its course has ${course.length - exercises}\u00a0lessons and ${exercises}\u00a0exercises.`;
  return element(
    'section',
    { className: 'opening' },
    element('h2', {}, 'See how light becomes a picture'),
    element('p', { className: 'lead' }, lead),
    figure(signal),
    element('nav', { ariaLabel: 'Ways to start' }, ...ways(drafts)),
  );
}

/** @param {Stored[]} drafts */
function ways(drafts) {
  /** @type {(title: string, detail: string) => Node[]} */
  const label = (title, detail) => [element('b', {}, title), element('small', {}, detail), icon(ARROW)];
  // The one after the furthest that is done, or else the first that is not.
  const furthest = course.findLastIndex((entry) => standingIn(entry).isDone);
  const next = course[furthest + 1] ?? course.find((entry) => !standingIn(entry).isDone) ?? course[0];
  const hasBegun = furthest >= 0 || standingIn(next).done > 0;
  const start = sceneLink(
    fragmentOf(next, drafts),
    ...label(hasBegun ? 'Continue the course' : 'Start the course', next.title),
  );
  start.className = 'first';
  const [newest] = drafts;
  return [
    start,
    newest && sceneLink(`draft=${newest.id}`, ...label('Continue your draft', titleAmong(newest, drafts))),
    sceneLink(BLANK, ...label('Write a scene', 'Begin with one ball and one light')),
    element(
      'button',
      { type: 'button', onclick: checkRenderer },
      ...label('Check my renderer', 'Find the bug in your own ray tracer'),
    ),
  ];
}

async function checkRenderer() {
  const { opened } = session.now;
  go(BLANK);
  await session.until(['opened'], (now) => now.opened > opened);
  if (project.now.example?.id !== 'examples/blank') return;
  notify('Write or open the scene that you rendered. Then give Compare your picture.', {
    label: 'How it works',
    run: () => showHelp('diagnose.md'),
  });
  showPanel('compare');
}

/**
 * @param {Entry} entry
 * @param {Stored[]} drafts
 */
function card(entry, drafts) {
  const { done, total, isDone } = standingIn(entry);
  const progress = `${done} of ${total} ${isExercise(entry) ? 'checks' : 'steps'}`;
  return sceneLink(
    fragmentOf(entry, drafts),
    thumbnail(entry.id),
    element('b', {}, entry.title),
    element('small', {}, isExercise(entry) && element('em', {}, 'Exercise. '), entry.summary),
    done > 0 &&
      element(
        'span',
        { className: isDone ? 'standing done' : 'standing' },
        isDone && icon(TICK),
        isDone ? 'Done' : progress,
      ),
  );
}

function closing() {
  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const link = (label, onclick) => element('button', { type: 'button', className: 'link', onclick }, label);
  return element(
    'section',
    { className: 'closing' },
    element(
      'p',
      {},
      'All of it runs on your own device. Your progress and your drafts stay in this browser.',
    ),
    link('Example scenes', showGallery),
    link('The scene language', () => showHelp('sphere')),
    link('Teaching with Chalklight', () => showHelp('teaching.md')),
  );
}

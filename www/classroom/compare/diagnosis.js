// What is wrong with the ray tracer that made side B: the answer in words, beside three pictures.

import { element, fill } from '../../dom.js';
import { painter } from '../../engine/paint.js';
import { engine } from '../../rendering.js';
import { asset } from '../../site.js';
import { project, scene, session } from '../../state.js';
import { imageOf, shownReference } from './reference.js';

/** @import { DiagnoserReply, DiagnoserRequest, FileChange } from '../../engine/protocol.js' */
/** @import { View } from '../../engine/view.js' */

/**
 * As `src/diagnose/report.rs` writes it.
 * @typedef {{ name: string, finding: string, advice: string, lesson: string, objects?: { text: string }[] }} Cause
 * @typedef {{ summary: string, causes: Cause[], notes: string[], reference: Record<string, string>,
 *   settings: Record<string, string> }} Report
 */

/** The search begins once the scene has rested for this long. */
const REST_MS = 400;

/** It searches only while the Compare panel is open. */
export function diagnosis() {
  const content = element('div', { className: 'diagnosis', role: 'status' });
  const section = element('section', { hidden: true }, element('h3', {}, 'Diagnosis'), content);
  /** @type {unknown[]} */
  let madeFrom = [];
  let stop = () => {};
  const refresh = () => {
    const [reference, { main, files, settings }] = [shownReference(), scene.now];
    const isWanted = session.now.panel === 'compare' && session.now.picture && !session.now.held;
    section.hidden = !reference || !isWanted;
    const inputs = [
      section.hidden,
      reference,
      main,
      files,
      JSON.stringify(settings),
      engine.supplier.library.size,
    ];
    if (inputs.every((input, index) => input === madeFrom[index])) return;
    madeFrom = inputs;
    stop();
    if (reference && isWanted) stop = search(content, reference.bytes);
  };
  scene.watch(['main', 'files', 'settings', 'extras'], refresh);
  session.watch(['panel', 'picture', 'held'], refresh);
  project.watch(['reference'], refresh);
  return section;
}

/**
 * The worker is one of its own, so that the page stays quick and the search can be ended at any moment.
 * @param {HTMLElement} content
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {() => void} Ends it, and frees its pictures.
 */
function search(content, bytes) {
  const bar = element('progress', { ariaLabel: 'Causes tried' });
  fill(content, element('p', {}, 'Looking for the cause of any difference…'), bar);
  /** @type {Worker | undefined} */
  let worker;
  /** @type {View[]} */
  const views = [];
  /** @param {DiagnoserReply} reply */
  const receive = (reply) => {
    if ('done' in reply) return void (bar.value = reply.done);
    worker?.terminate();
    if ('fault' in reply) fill(content, element('p', {}, `There is no diagnosis: ${reply.fault}.`));
    else fill(content, ...answer(JSON.parse(reply.report), bytes, views));
  };
  const timer = setTimeout(() => {
    const { main, files, settings } = scene.now;
    const shelves = /** @type {const} */ ([
      ['project', files],
      ['library', engine.supplier.library],
    ]);
    const changes = shelves.flatMap(([shelf, held]) =>
      [...held].map(([path, file]) => /** @type {FileChange} */ ([shelf, path, file])),
    );
    if (!session.now.abilities) return;
    const [{ shared, module }, order] = [session.now.abilities, { main, settings, overrides: {} }];
    worker = new Worker(asset('diagnoser.js'), { type: 'module' });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () => receive({ fault: 'a part of the page could not be fetched' });
    worker.postMessage(/** @satisfies {DiagnoserRequest} */ ({ shared, module, changes, order, bytes }));
  }, REST_MS);
  return () => {
    clearTimeout(timer);
    worker?.terminate();
    views.splice(0).forEach((view) => view.close());
  };
}

/**
 * @param {Report} report
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {View[]} views Takes those that draw our pictures.
 */
function answer({ summary, causes, notes, reference, settings }, bytes, views) {
  /** @type {(caption: string, draw: (canvas: HTMLCanvasElement) => unknown) => HTMLElement} */
  const figure = (caption, draw) => {
    const canvas = element('canvas', { role: 'img', ariaLabel: caption });
    draw(canvas);
    return element('figure', {}, canvas, element('figcaption', {}, caption));
  };
  /** @type {(changes: Record<string, string>) => (canvas: HTMLCanvasElement) => void} */
  const ours = (changes) => (canvas) => {
    const [{ main, files, settings }, view] = [scene.now, engine.view({ tiles: painter(canvas) })];
    views.push(view);
    view.render({ main, files, settings: { ...settings, ...changes } });
  };
  const theirs = figure('Yours', async (canvas) => {
    const image = await imageOf(bytes);
    Object.assign(canvas, { width: image.width, height: image.height })
      .getContext('2d')
      ?.putImageData(image, 0, 0);
  });
  const isExplained = causes.some(({ name }) => name !== 'unexplained');
  return [
    element('p', {}, element('b', {}, summary)),
    ...causes.map(paragraphs),
    ...notes.map((note) => element('p', { className: 'note' }, note)),
    element(
      'div',
      { className: 'pictures' },
      theirs,
      figure('Ours', ours(reference)),
      isExplained && figure('Ours with the cause', ours(settings)),
    ),
  ];
}

/** @param {Cause} cause */
function paragraphs({ finding, advice, lesson, objects }) {
  return element(
    'div',
    { className: 'cause' },
    element('p', {}, finding),
    objects !== undefined && element('ul', {}, ...objects.map(({ text }) => element('li', {}, text))),
    element(
      'p',
      {},
      element('b', {}, 'In your code: '),
      `${advice} `,
      element('a', { href: `#example=${lesson}`, target: '_blank' }, 'Open the lesson'),
    ),
  );
}

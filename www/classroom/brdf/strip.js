// Under the picture: a slider for each parameter of the shaders in it, and an exercise's marks.

import { noteMarks } from '../../course/progress.js';
import { button, byId, element, fill, withCode } from '../../dom.js';
import { setSetting } from '../../editing.js';
import { showShare } from '../../panels/share.js';
import { saveZip } from '../../project/saving.js';
import { mainView } from '../../rendering.js';
import { complain, project, scene, session } from '../../state.js';
import { textOf } from '../desk.js';
import { colorInput, rangeInput } from '../hands/controls.js';
import { keepAsking, verdictHeading } from './asking.js';
import { exerciseIn, solutionsIn } from './sections.js';

/** @import { Verdict } from './asking.js' */
/** @typedef {{ name: string, kind: string, range: [number, number], default: number[] }} Parameter */
/** @typedef {Verdict & { title: string, weight: number }} Mark */

export function start() {
  const [dials, marks] = [element('div', { className: 'dials' }), element('div', { className: 'marks' })];
  const strip = element(
    'section',
    { className: 'strip shader', ariaLabel: 'Your BRDF', tabIndex: 0 },
    dials,
    marks,
  );
  byId('below', HTMLElement).append(strip);
  followParameters(dials);
  const question = () => {
    const name = exerciseIn(scene.now);
    return name ? { name, text: textOf(name) } : undefined;
  };
  keepAsking(marks, 'marks', question, (/** @type {Mark[] | string | undefined} */ answer) => {
    if (Array.isArray(answer)) noteMarks(project.now, answer);
    fill(marks, ...(answer ? sheet(answer) : []));
  });
}

/** The setting `parameters`, which is like `n=30,tint=1,0.5,0`. */
const givenValues = () =>
  new Map(
    [...(scene.now.settings.parameters ?? '').matchAll(/(\w+)=([-+.,\de]+?)(?=,\w+=|$)/g)].map(
      ([, name, value]) => [name, value],
    ),
  );

/** @param {Map<string, string>} values */
const give = (values) =>
  setSetting('parameters', [...values].map((pair) => pair.join('=')).join(',') || undefined);

/** @param {HTMLElement} dials */
function followParameters(dials) {
  /** @type {(() => void)[]} */
  let refreshers = [];
  let listed = '';
  const reset = button('Back to the file’s values', () => give(new Map()), 'link');
  const refresh = () => {
    refreshers.forEach((each) => each());
    reset.hidden = givenValues().size === 0;
  };
  scene.watch(['settings'], refresh);
  session.watch(['picture', 'opened'], async ({ picture }) => {
    const shaders = /** @type {{ parameters: Parameter[] }[] | undefined} */ (
      picture ? await mainView.ask('shaders').catch(() => undefined) : []
    );
    // A slider must not be replaced while it is being dragged.
    if (!shaders || listed === (listed = JSON.stringify(shaders))) return;
    const parameters = new Map(
      shaders.flatMap((shader) => shader.parameters).map((each) => [each.name, each]),
    );
    const made = [...parameters.values()].flatMap((parameter) => dial(parameter) ?? []);
    refreshers = made.map((each) => each.refresh);
    fill(dials, ...made.map(({ row }) => row), made.length > 0 && reset);
    refresh();
  });
}

/** @param {Parameter} parameter */
function dial({ name, kind, range: [least, most], default: usual }) {
  const write = (/** @type {string} */ value) => give(givenValues().set(name, value.replace(/[<> ]/g, '')));
  const step = kind === 'int' ? 1 : Number(`1e${Math.floor(Math.log10((most - least) / 100))}`);
  const words = kind === 'bool' ? '0|1' : `${least}, ${most}, ${step}`;
  const labels = new Map(Object.entries({ 0: 'Off', 1: 'On' }));
  const input = kind === 'color' ? colorInput(name, true, write) : rangeInput(name, words, write, labels);
  const shown = () => givenValues().get(name) ?? (kind === 'color' ? usual.join() : String(usual[0]));
  return input && { row: input.row, refresh: () => input.show(shown()) };
}

/** @param {Mark[] | string} marks */
function sheet(marks) {
  if (typeof marks === 'string') return [element('p', { className: 'note' }, ...withCode(marks))];
  /** @type {(some: Mark[]) => number} */
  const sum = (some) => Number(some.reduce((total, { weight }) => total + weight, 0).toFixed(6));
  const firstFailure = marks.find(({ passed }) => !passed);
  const actions =
    solutionsIn(project.now.files).length > 0
      ? [
          button(
            'Make the students’ copy',
            () => import('./copy.js').then(({ openCopy }) => openCopy()).catch(complain),
            'small',
          ),
        ]
      : [
          button('Hand in as a zip', () => saveZip().catch(complain), 'small'),
          button('as a link', () => showShare().catch(complain), 'small'),
        ];
  const score = element(
    'b',
    { className: 'grow score', role: 'status' },
    `${sum(marks.filter(({ passed }) => passed))} of ${sum(marks)} marks`,
  );
  const row = (/** @type {Mark} */ mark) =>
    element(
      'details',
      { open: mark === firstFailure },
      element(
        'summary',
        {},
        ...verdictHeading(mark.title, mark, `${mark.passed ? mark.weight : 0} of ${mark.weight}`),
      ),
      element('p', {}, ...withCode(mark.message)),
    );
  return [element('div', { className: 'total' }, score, ...actions), ...marks.map(row)];
}

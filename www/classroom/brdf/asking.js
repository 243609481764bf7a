// Questions about a shader's text, which are put to the engine once typing has paused.

import { element, withCode } from '../../dom.js';
import { mainView } from '../../rendering.js';
import { scene, session } from '../../state.js';

/** @typedef {{ passed: boolean, message: string }} Verdict */

const PAUSE_MS = 200;

/**
 * Keeps an answer in step with the scene. `node` is busy while what it shows is out of date.
 * @template Answer
 * @param {HTMLElement} node
 * @param {string} topic
 * @param {() => object | undefined} question Undefined while nothing is to be asked.
 * @param {(answer: Answer | string | undefined) => void} show A string says why there is no answer.
 */
export function keepAsking(node, topic, question, show) {
  let [timer, asked] = [0, ''];
  const current = () => JSON.stringify([question(), session.now.phase === 'error']);
  const ask = async () => {
    const [now, wanted] = [current(), question()];
    let answer;
    if (wanted && session.now.phase === 'error') answer = 'Mend the error first.';
    else if (wanted)
      answer = await mainView.ask(topic, wanted).catch((refusal) => String(refusal?.message ?? refusal));
    if (now !== current()) return;
    // A refusal may only mean that the picture was not there yet.
    asked = typeof answer === 'string' ? '' : now;
    show(/** @type {Answer | string | undefined} */ (answer));
    node.ariaBusy = 'false';
  };
  const soon = () => {
    clearTimeout(timer);
    node.ariaBusy = String(current() !== asked);
    if (current() !== asked) timer = setTimeout(ask, PAUSE_MS);
  };
  scene.watch(['main', 'files', 'settings'], soon);
  session.watch(['picture', 'phase', 'panel', 'tab'], soon);
}

/**
 * @param {string} title
 * @param {Verdict} verdict
 * @param {string} [points]
 */
export function verdictHeading(title, { passed }, points) {
  const sign = element(
    'b',
    { className: passed ? 'passed' : 'failed', role: 'img', ariaLabel: passed ? 'Passes:' : 'Fails:' },
    passed ? '✓' : '✗',
  );
  return [
    sign,
    element('span', { className: 'grow' }, ...withCode(title)),
    points && element('small', {}, points),
  ].filter((part) => typeof part === 'object');
}

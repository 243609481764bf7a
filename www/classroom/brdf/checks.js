// The Checks panel: what must hold for any BRDF, tried on the one that is being written.

import { element, fill, svg, withCode } from '../../dom.js';
import { isBrdf } from '../../project/content.js';
import { scene, session } from '../../state.js';
import { textOf } from '../desk.js';
import { gauge } from '../widgets.js';
import { keepAsking, verdictHeading } from './asking.js';
import { exerciseIn } from './sections.js';

/** @import { Child } from '../../dom.js' */
/** @import { Verdict } from './asking.js' */
/** @typedef {{ outline: number[][], solid_angle: number, expected: number, observed: number }} Cell */
/**
 * @typedef {object} Findings As `src/exercise` writes them.
 * @property {Verdict} finite
 * @property {Verdict} reciprocity
 * @property {Verdict} energy
 * @property {{ degrees: number, share: number[] }[]} albedos
 * @property {{ integral: Verdict, fit: Verdict, histograms: { degrees: number, cells: Cell[] } | null } | null} sampling
 */

const NO_SAMPLING =
  'Directions are sampled by their cosine. If you write `sample` and `pdf`, they are checked here.';

/** The one in the editor, or else the one that is most likely in the picture. */
function chosenFile() {
  const { main, files, settings } = scene.now;
  return [session.now.tab, exerciseIn(scene.now), settings.model, main, ...files.keys()].find(
    (name) => name && isBrdf(name) && files.has(name),
  );
}

/** @param {HTMLElement} body */
export function build(body) {
  body.classList.add('instrument', 'checks');
  const question = () => {
    const name = session.now.panel === 'checks' && chosenFile();
    return name ? { text: textOf(name), parameters: scene.now.settings.parameters } : undefined;
  };
  keepAsking(body, 'checks', question, (/** @type {Findings | string | undefined} */ answer) =>
    fill(
      body,
      ...(typeof answer === 'object' ? report(answer) : [note(answer ?? 'This scene has no .brdf file.')]),
    ),
  );
}

/** @param {string} text */
const note = (text) => element('p', { className: 'note' }, ...withCode(text));

/** @type {(title: string, verdict: Verdict, ...figures: Child[]) => HTMLElement} */
const check = (title, verdict, ...figures) =>
  element(
    'div',
    { className: 'check-result' },
    element('h3', {}, ...verdictHeading(title, verdict)),
    element('p', {}, ...withCode(verdict.message)),
    ...figures,
  );

/** @param {Findings} findings */
function report({ finite, reciprocity, energy, albedos, sampling }) {
  const gauges = albedos.map(({ degrees, share }) => gauge(`From ${degrees}°`, Math.max(...share)));
  return [
    note(`For \`${chosenFile()}\`, with the sliders as they are and a white pigment.`),
    ...(sampling
      ? [
          check(
            '`sample` follows `pdf`',
            sampling.fit,
            ...(sampling.histograms ? histograms(sampling.histograms) : []),
          ),
          check('`pdf` integrates to 1', sampling.integral),
        ]
      : []),
    check('Energy', energy, ...gauges),
    check('Reciprocity', reciprocity),
    check('Finite and not negative', finite),
    !sampling && note(NO_SAMPLING),
  ];
}

/** @param {{ degrees: number, cells: Cell[] }} histograms */
function histograms({ degrees, cells }) {
  // A cell that expects next to no sample is all noise, and must not set the scale.
  const densities = cells.flatMap(({ expected, observed, solid_angle }) =>
    [expected, observed].filter((count) => count >= 20).map((count) => count / solid_angle),
  );
  const most = Math.max(...densities, 1);
  /** @type {(key: 'expected' | 'observed', caption: string) => HTMLElement} */
  const disc = (key, caption) => {
    const polygons = cells.map((cell) => {
      const level = Math.sqrt(Math.min(cell[key] / cell.solid_angle / most, 1));
      const paint = `hsl(${250 - 200 * level} 65% ${10 + 65 * level}%)`;
      return svg('polygon', {
        points: cell.outline.map(([x, y]) => `${x},${-y}`).join(' '),
        fill: paint,
        stroke: paint,
        'stroke-width': 0.005,
      });
    });
    const picture = svg(
      'svg',
      { viewBox: '-1.02 -1.02 2.04 2.04', role: 'img', 'aria-label': caption },
      ...polygons,
    );
    return element('figure', {}, picture, element('figcaption', {}, ...withCode(caption)));
  };
  return [
    element(
      'div',
      { className: 'histograms' },
      disc('expected', 'What `pdf` says'),
      disc('observed', 'What `sample` does'),
    ),
    note(
      `The hemisphere from above, with the viewer ${degrees}° off the normal at the upper right. Brighter is denser.`,
    ),
  ];
}

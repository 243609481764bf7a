// Keeps the probe's mark on the picture, and its explanation in step with the scene.

import { byId } from '../../dom.js';
import { mainView } from '../../rendering.js';
import { project, scene, session } from '../../state.js';
import { theirPixel } from '../compare/their-pixel.js';
import { comparison, desk, probe } from '../desk.js';
import { middleOf, pixelAt } from '../framing.js';
import { length, spotOf, subtract } from '../geometry.js';

/** @import { Probe } from '../desk.js' */
/** @import { Spot } from '../framing.js' */
/** @import { Explanation, Layout } from './explanation.js' */

/** A hit that misses a pin by more than this share of its distance is on something else. */
const PIN_TOLERANCE = 1e-3;

const stage = byId('stage', HTMLElement);
let [asking, outdated] = [false, false];

export function start() {
  let [known, picture] = [scene.now.extras.probe, comparison()?.picture];
  scene.watch(['extras'], ({ extras }) => {
    if (extras.probe !== known || comparison()?.picture !== picture) refresh();
    [known, picture] = [extras.probe, comparison()?.picture];
  });
  project.watch(['reference'], refresh);
  session.watch(['picture', 'panel'], refresh);
  desk.watch(['sideB'], refresh);
}

/** One question is out at a time, and only the newest wish is kept. */
async function refresh() {
  outdated = true;
  if (asking) return;
  asking = true;
  while (outdated) {
    outdated = false;
    try {
      desk.set(await examine(probe()));
    } catch (refusal) {
      const reason = refusal instanceof Error ? refusal.message : refusal;
      if (!outdated) desk.set({ explanations: [], remark: `There is nothing to explain: ${reason}.` });
    }
  }
  asking = false;
}

/** @param {Probe | undefined} wanted */
async function examine(wanted) {
  const picture = session.now.picture;
  if (!wanted || !picture) {
    mark(undefined, [1, 1]);
    return { explanations: [], remark: '' };
  }
  const { size, traced } = picture;
  const spot = wanted.pin ? await pinnedSpot(wanted.pin) : middleOf(pixelAt(wanted.at, size), size);
  mark(spot, size);
  if (!spot) return { explanations: [], remark: 'The pinned point is not in this picture.' };
  if (session.now.panel !== 'explain') return { explanations: [], remark: '' };

  // A quick picture has other pixels, but the same ray through the same point.
  const aim =
    wanted.pin || session.now.moving || traced[0] !== size[0]
      ? { point: spot }
      : { pixel: pixelAt(spot, size) };
  const views = [mainView, desk.now.sideB?.view].flatMap((view) => view ?? []);
  const answers = /** @type {Explanation[]} */ (
    await Promise.all(views.map((view) => view.ask('explain', aim)))
  );
  const explanations = answers.map((answer) => ({ ...answer, isOneRay: 'point' in aim }));
  const hit = explanations[0].samples[0]?.rays[0]?.hit;
  const isOnPin =
    !wanted.pin || (hit && length(subtract(hit.point, wanted.pin)) <= PIN_TOLERANCE * hit.distance);
  return {
    explanations,
    theirs: await theirPixel(explanations[0]),
    remark: isOnPin
      ? ''
      : 'The pinned point is hidden, or its surface has moved. This is what is seen there.',
  };
}

/** @param {number[]} pin */
async function pinnedSpot(pin) {
  const spot = spotOf(/** @type {Layout} */ (await mainView.ask('layout')).camera, pin);
  return spot?.every((share) => share >= 0 && share <= 1) ? spot : undefined;
}

/**
 * @param {Spot | undefined} spot
 * @param {number[]} size
 */
function mark(spot, [columns, rows]) {
  stage.classList.toggle('probed', spot !== undefined);
  const variables = { '--probe-x': spot?.[0], '--probe-y': spot?.[1], '--columns': columns, '--rows': rows };
  for (const [name, value] of Object.entries(variables)) stage.style.setProperty(name, String(value ?? 0));
}

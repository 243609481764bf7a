// A POV-Ray camera has a shape of its own, 4:3 unless it says otherwise, and stretches a picture of any other. When the
// user chooses such a size, this offers the line that makes the camera follow it.

import { length } from '../classroom/geometry.js';
import { withoutComments } from '../classroom/hands/declarations.js';
import { offsetOf } from '../classroom/hands/literals.js';
import { editFiles } from '../editing.js';
import { textIn } from '../project/content.js';
import { mainView } from '../rendering.js';
import { project, scene, session } from '../state.js';

/** @import { Layout } from '../classroom/explain/explanation.js' */
/** @import { Place } from '../engine/protocol.js' */

/** Less than this is not seen. */
const NOTICEABLE = 0.02;
const USUAL_SHAPE = 4 / 3;
const ITEMS = String.raw`\b(?:location|look_at|right|up|direction|sky|angle|aperture|blur_samples|focal_point|rotate|translate|scale|transform|matrix|normal)\b`;

/** @type {(a: number, b: number) => boolean} */
const differ = (a, b) => Math.abs(a / b - 1) > NOTICEABLE;

export function mountAspectAdvice() {
  /** What was last said, so that advice that has been dismissed does not return with every edit. */
  let said = '';
  session.watch(['picture'], async ({ picture, moving, opened }) => {
    if (moving) return;
    const shape = picture && scene.now.settings.size ? picture.size[0] / picture.size[1] : USUAL_SHAPE;
    const place = differ(shape, USUAL_SHAPE) && !scene.now.lesson ? await stretchingCamera(shape) : undefined;
    if (picture !== session.now.picture) return;
    const fixed = place && withFittingCamera(textIn(project.now.files, place.file), place);
    const news = fixed ? `${opened} ${shape}` : '';
    if (news === said && !session.now.advice) return;
    said = news;
    const text = `The camera has another shape than the picture, so spheres look like eggs. This line in it makes them round at any size: \`${fixed?.line}\``;
    const run = () => place && fixed && editFiles([[place.file, fixed.text]]);
    session.set({ advice: fixed && { text, action: { label: 'Put it in the camera', run } } });
  });
}

/** @param {number} shape The picture's width over its height. */
async function stretchingCamera(shape) {
  // A refusal means that a newer picture is on its way.
  const layout = /** @type {Layout | undefined} */ (await mainView.ask('layout').catch(() => undefined));
  if (!layout || layout.camera.projection === 'other') return undefined;
  const { right, up, source } = layout.camera;
  return differ(length(right) / length(up), shape) ? (source ?? undefined) : undefined;
}

/**
 * The camera's `right` keeps its direction, and gets the length of its `up` times the picture's shape.
 * @param {string} text
 * @param {Place} place Of the camera.
 */
function withFittingCamera(text, place) {
  const start = offsetOf(text, place);
  const block = /^camera\s*\{[^{}#]*/.exec(withoutComments(text.slice(start)))?.[0] ?? '';
  const [right, up] = ['right', 'up'].map((word) =>
    new RegExp(String.raw`\b${word}\b([^]*?)(?=\s*(?:${ITEMS}|$))`).exec(block),
  );
  const at = right?.index ?? block.search(new RegExp(ITEMS));
  if (at < 0 || block.includes('image_width')) return undefined;
  const side = right ? `vnormalize(${right[1].trim()})` : 'x';
  const line = `right ${side}${up ? ` * vlength(${up[1].trim()})` : ''} * image_width / image_height`;
  const gap = right ? '' : (/\n[^\S\n]*$/.exec(block.slice(0, at))?.[0] ?? ' ');
  return {
    line,
    text: text.slice(0, start + at) + line + gap + text.slice(start + at + (right?.[0].length ?? 0)),
  };
}

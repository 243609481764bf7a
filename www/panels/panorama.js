// Looks around in a finished panorama or fisheye picture, as through an ordinary camera. Nothing is traced.

import { byId, element } from '../dom.js';
import { scene, session } from '../state.js';
import { setExtra } from '../editing.js';

/** @typedef {{ yaw: number, pitch: number, angle: number }} Gaze In degrees: right, up, and across the view. */

/**
 * Where a direction lies in the picture, from −½ to ½ rightwards and upwards. The direction is a unit vector
 * to the right, up and ahead; `field` is in radians.
 * @typedef {(x: number, y: number, z: number, field: number, aspect: number, place: Float64Array) => void} Projection
 */

const DEGREE = Math.PI / 180;
/** @type {Gaze} */
const AHEAD = { yaw: 0, pitch: 0, angle: 80 };
const [VIEW_WIDTH, VIEW_HEIGHT] = [640, 480];

/** @type {(radiusAt: (angle: number, field: number) => number) => Projection} */
const round = (radiusAt) => (x, y, z, field, aspect, place) => {
  const radius = radiusAt(Math.acos(z), field);
  const scale = radius <= 1 ? radius / 2 / (Math.sqrt(x * x + y * y) || 1) : Infinity;
  place[0] = (x * scale) / Math.max(aspect, 1);
  place[1] = y * scale * Math.min(aspect, 1);
};

/** @type {Map<string, [usualField: number, Projection]>} */
const PROJECTIONS = new Map([
  ['fisheye', [180, round((angle, field) => angle / (field / 2))]],
  [
    'hemispherical',
    [
      180,
      round((angle, field) =>
        angle > Math.PI / 2 ? 2 : Math.sin(angle) / Math.sin(Math.min(field, Math.PI) / 2),
      ),
    ],
  ],
  [
    'cylindrical',
    [
      360,
      (x, y, z, field, aspect, place) => {
        place[0] = Math.atan2(x, z) / field;
        place[1] = ((y / Math.sqrt(x * x + z * z)) * aspect) / field;
      },
    ],
  ],
  [
    'spherical',
    [
      360,
      (x, y, z, field, _aspect, place) => {
        place[0] = Math.atan2(x, z) / field;
        place[1] = Math.asin(y) / (field / 2);
      },
    ],
  ],
]);

/** @type {ImageData | undefined} The picture's pixels, until they change. */
let source;

export function mountPanorama() {
  const view = element('canvas', {
    className: 'look-around',
    width: VIEW_WIDTH,
    height: VIEW_HEIGHT,
    tabIndex: 0,
    role: 'img',
  });
  view.ariaLabel = 'A view into the panorama. Arrow keys turn it, and plus and minus zoom.';
  const looking = element('input', {
    type: 'checkbox',
    onchange: () => setExtra('gaze', looking.checked ? AHEAD : undefined),
  });
  const hint = element('small', {}, 'Drag to turn and scroll to zoom. Nothing is traced again.');
  const strip = element(
    'section',
    { className: 'strip', ariaLabel: 'Panorama' },
    element('label', { className: 'check' }, looking, 'Look around'),
    hint,
  );
  byId('stage', HTMLElement).append(view);
  byId('below', HTMLElement).append(strip);

  let frame = 0;
  const draw = () => {
    frame = 0;
    const image = seen();
    if (image) view.getContext('2d')?.putImageData(image, 0, 0);
  };
  const update = () => {
    strip.hidden = !lensNow();
    looking.checked = Boolean(gazeNow());
    view.hidden = hint.hidden = strip.hidden || !looking.checked;
    if (!view.hidden) frame ||= requestAnimationFrame(draw);
  };
  scene.watch(['settings', 'extras'], update);
  session.watch(['progress'], () => {
    source = undefined;
    update();
  });

  view.onpointerdown = (event) => {
    const start = gazeNow() ?? AHEAD;
    const perPixel = start.angle / view.clientWidth;
    view.setPointerCapture(event.pointerId);
    view.onpointermove = ({ x, y }) =>
      turn({ yaw: start.yaw - (x - event.x) * perPixel, pitch: start.pitch + (y - event.y) * perPixel });
  };
  view.onlostpointercapture = () => (view.onpointermove = null);
  view.onwheel = (event) => {
    event.preventDefault();
    turn({ angle: (gazeNow() ?? AHEAD).angle * 1.1 ** Math.sign(event.deltaY) });
  };
  view.onkeydown = (event) => {
    const { yaw, pitch, angle } = gazeNow() ?? AHEAD;
    const change = {
      ArrowLeft: { yaw: yaw - 10 },
      ArrowRight: { yaw: yaw + 10 },
      ArrowUp: { pitch: pitch + 10 },
      ArrowDown: { pitch: pitch - 10 },
      '+': { angle: angle - 10 },
      '-': { angle: angle + 10 },
    }[event.key];
    if (!change) return;
    event.preventDefault();
    turn(change);
  };
}

/** What is seen in the picture, if the user is looking around. */
function seen() {
  const [gaze, lens, picture] = [gazeNow(), lensNow(), byId('picture', HTMLCanvasElement)];
  if (!gaze || !lens) return undefined;
  source ??= picture.getContext('2d')?.getImageData(0, 0, picture.width, picture.height);
  return source && resampled(source, lens, gaze);
}

/** That view on a canvas of its own. */
export function lookAround() {
  const [image, canvas] = [seen(), element('canvas', { width: VIEW_WIDTH, height: VIEW_HEIGHT })];
  if (image) canvas.getContext('2d')?.putImageData(image, 0, 0);
  return image && canvas;
}

/** @param {Partial<Gaze>} change */
function turn(change) {
  setExtra('gaze', bounded({ ...gazeNow(), ...change }));
}

function gazeNow() {
  const { gaze } = scene.now.extras;
  return gaze ? bounded(gaze) : undefined;
}

/** @param {Partial<Record<keyof Gaze, unknown>>} gaze It may come from a stranger's link. */
function bounded(gaze) {
  /** @type {(name: keyof Gaze) => number} */
  const number = (name) =>
    Number.isFinite(gaze[name]) ? Math.round(10 * Number(gaze[name])) / 10 : AHEAD[name];
  const pitch = Math.min(Math.max(number('pitch'), -90), 90);
  return { yaw: number('yaw') % 360, pitch, angle: Math.min(Math.max(number('angle'), 10), 140) };
}

/** The picture's projection, if it is one to look around in. */
function lensNow() {
  const { projection, field, stereo } = scene.now.settings;
  const known = PROJECTIONS.get(projection?.toLowerCase());
  return known && stereo !== 'side-by-side'
    ? { project: known[1], field: (Number(field) || known[0]) * DEGREE }
    : undefined;
}

/**
 * @param {ImageData} source
 * @param {{ project: Projection, field: number }} lens
 * @param {Gaze} gaze
 */
function resampled({ data, width, height }, lens, { yaw, pitch, angle }) {
  const image = new ImageData(VIEW_WIDTH, VIEW_HEIGHT);
  const pixels = image.data;
  const step = (2 * Math.tan((angle * DEGREE) / 2)) / VIEW_WIDTH;
  const [sinYaw, cosYaw] = [Math.sin(yaw * DEGREE), Math.cos(yaw * DEGREE)];
  const [sinPitch, cosPitch] = [Math.sin(pitch * DEGREE), Math.cos(pitch * DEGREE)];
  const place = new Float64Array(2);
  for (let row = 0, at = 0; row < VIEW_HEIGHT; row++) {
    const up = ((VIEW_HEIGHT - 1) / 2 - row) * step;
    const [y, ahead] = [up * cosPitch + sinPitch, cosPitch - up * sinPitch];
    for (let column = 0; column < VIEW_WIDTH; column++, at += 4) {
      const right = (column - (VIEW_WIDTH - 1) / 2) * step;
      const unit = 1 / Math.sqrt(1 + right * right + up * up);
      lens.project(
        (right * cosYaw + ahead * sinYaw) * unit,
        y * unit,
        (ahead * cosYaw - right * sinYaw) * unit,
        lens.field,
        width / height,
        place,
      );
      pixels[at + 3] = 255;
      if (!(Math.abs(place[0]) <= 0.5 && Math.abs(place[1]) <= 0.5)) continue;
      // A blend of the four nearest pixels.
      const u = Math.min(Math.max((place[0] + 0.5) * width - 0.5, 0), width - 1);
      const v = Math.min(Math.max((0.5 - place[1]) * height - 0.5, 0), height - 1);
      const [across, down] = [u % 1, v % 1];
      const corner = 4 * (Math.floor(v) * width + Math.floor(u));
      const [next, below] = [across > 0 ? 4 : 0, down > 0 ? 4 * width : 0];
      for (let from = corner, to = at; to < at + 3; from++, to++) {
        const upper = data[from] + across * (data[from + next] - data[from]);
        const lower = data[from + below] + across * (data[from + below + next] - data[from + below]);
        pixels[to] = upper + down * (lower - upper);
      }
    }
  }
  return image;
}

// The scene from another side, traced by the same engine, with the rays drawn over it. It can be orbited, and its
// lights can be dragged.

import { element, fill, icon, iconButton, svg } from '../../dom.js';
import { painter } from '../../engine/paint.js';
import { engine } from '../../rendering.js';
import { complain, scene, session } from '../../state.js';
import { desk } from '../desk.js';
import { clamp } from '../framing.js';
import { add, cross, dot, inCamera, length, orbit, scale, unit } from '../geometry.js';
import { lightMover } from '../hands/moving.js';
import { ARROWS, follow } from '../pointer.js';
import { saveSvgButton } from '../svg-file.js';
import { HEIGHT, WIDTH, overlay } from './overlay.js';

/** @import { View } from '../../engine/view.js' */
/** @import { Vector } from '../geometry.js' */
/** @import { Camera, Focus, Layout } from './explanation.js' */

const SUN =
  'M10 7a3 3 0 100 6 3 3 0 000-6M10 2v2M10 16v2M2 10h2M16 10h2M4.5 4.5L6 6M14 14l1.5 1.5M15.5 4.5L14 6M6 14l-1.5 1.5';
const MOST_LIGHTS = 12;
/** The sine of the least bend that is worth a closer look. */
const LEAST_KINK = 0.05;
/** What one press of an arrow key counts as, in pixels of a drag. */
const KEY_PIXELS = 14;

class SecondView {
  canvas = element('canvas', { width: WIDTH, height: HEIGHT });
  drawing = svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, 'aria-hidden': 'true' });
  /** @type {HTMLElement[]} */
  lights = [];
  box = element(
    'div',
    { className: 'second-view', tabIndex: 0, role: 'application' },
    this.canvas,
    this.drawing,
  );
  /** @type {View | undefined} Only while it is shown. */
  view;
  /** @type {Focus | undefined} */
  focus;
  /** @type {Camera | undefined} The one that the canvas was traced with. */
  viewer;
  /** @type {{ target: Vector, offset: Vector } | undefined} */
  pose;
  /** @type {SecondView['pose']} A pose that suits one ray only, and so follows the probe until the user takes over. */
  closeUp;
  isOrbiting = false;

  constructor() {
    this.box.ariaLabel = 'The rays, seen from the side. Arrow keys orbit.';
    this.box.onpointerdown = (event) => {
      const turn = this.turner();
      const move = (/** @type {number} */ dx, /** @type {number} */ dy) => {
        this.isOrbiting = true;
        turn(dx, dy);
      };
      const end = () => {
        this.isOrbiting = false;
        this.render();
      };
      follow(event, { move, end });
    };
    this.box.onkeydown = (event) => byKey(event, () => this.turner());
    scene.watch(['files', 'settings'], () => this.render());
    session.watch(['moving'], () => this.render());
    // The explanation that is on show is still the last scene's.
    session.watch(['opened'], () => (this.pose = undefined));
    desk.watch(['staged'], () => (this.pose = undefined));
  }

  /** @param {Focus | undefined} focus */
  show(focus) {
    const isNews = focus?.explanation !== this.focus?.explanation;
    this.focus = focus;
    if (!focus) {
      this.view?.close();
      this.view = this.viewer = undefined;
    } else if (isNews && (!this.pose || this.pose === this.closeUp)) {
      this.frameAll();
      this.frameKink();
    } else if (!this.view) {
      this.render();
    }
    this.draw();
  }

  frameAll() {
    const camera = this.focus?.explanation.layout.camera;
    if (!camera) return;
    const ahead = scale(unit(camera.direction), camera.focus);
    this.move(add(camera.location, ahead, 0.7), orbit(scale(ahead, -1.9), camera, [-1.15, 0.12]));
  }

  /** If the selected ray is refracted, looks at that from near by, and at right angles to the plane that it bends in. */
  frameKink() {
    if (!this.focus || !this.pose) return;
    const { rays, ray, index, explanation } = this.focus;
    const { camera } = explanation.layout;
    const onward = rays.find(({ parent, kind }) => parent === index && kind === 'refracted');
    const axis = ray && onward && cross(ray.direction, onward.direction);
    if (!ray?.hit || !axis || length(axis) < LEAST_KINK) return;
    const rise = Math.abs(dot(unit(axis), unit(camera.sky)));
    this.move(
      ray.hit.point,
      orbit(scale(unit(camera.direction), -0.8 * camera.focus), camera, [-Math.PI / 2, 0.12 + 1.3 * rise]),
    );
    this.closeUp = this.pose;
  }

  frameHit() {
    const [point, camera] = [this.focus?.ray?.hit?.point, this.focus?.explanation.layout.camera];
    if (point && camera && this.pose) this.move(point, scale(unit(this.pose.offset), 0.7 * camera.focus));
  }

  /** @param {number} factor */
  approach(factor) {
    if (this.pose) this.move(this.pose.target, scale(this.pose.offset, factor));
  }

  /** @returns {(dx: number, dy: number) => void} Orbits from the present pose. */
  turner() {
    const [pose, camera, perPixel] = [this.pose, this.viewer, 3 / this.box.clientWidth];
    return (dx, dy) =>
      pose && camera && this.move(pose.target, orbit(pose.offset, camera, [dx * perPixel, dy * perPixel]));
  }

  /**
   * @param {number} index
   * @returns {(dx: number, dy: number) => void} Moves the light in the plane that faces the viewer.
   */
  lightDragger(index) {
    const [light, viewer] = [this.focus?.explanation.layout.lights[index], this.viewer];
    try {
      const shift = light && lightMover(light);
      if (!shift || !viewer) return () => {};
      const depth = Math.max(Math.abs(inCamera(viewer, light.position)[2]), 0.3 * viewer.focus);
      const { clientWidth, clientHeight } = this.box;
      return (dx, dy) =>
        shift(add(scale(viewer.right, (depth * dx) / clientWidth), viewer.up, (-depth * dy) / clientHeight));
    } catch (problem) {
      return () => complain(problem);
    }
  }

  /**
   * @param {Vector} target
   * @param {Vector} offset
   */
  move(target, offset) {
    this.pose = { target, offset };
    this.render();
  }

  render() {
    if (!this.focus || !this.pose) return;
    this.view ??= engine.view({
      tiles: painter(this.canvas),
      read: ({ picture }) => picture && this.locateViewer(),
    });
    // It is a plain picture, whatever the main one is. Only the settings that the scene's text can see stay.
    const changed = (engine.abilities?.settings ?? []).filter(
      ({ name, effect }) => name in scene.now.settings && effect !== 'read',
    );
    const overrides = {
      ...Object.fromEntries(changed.map(({ name, value }) => [name, value])),
      size: `${WIDTH * 1.2}x${HEIGHT * 1.2}`,
      viewpoint: [...add(this.pose.target, this.pose.offset), ...this.pose.target].join(','),
    };
    this.view.render({ ...scene.now, overrides }, { quick: this.isOrbiting || session.now.moving });
  }

  async locateViewer() {
    // A refusal means that a newer picture is on its way, which will ask again.
    const layout = /** @type {Layout | undefined} */ (await this.view?.ask('layout').catch(() => undefined));
    this.viewer = layout?.camera ?? this.viewer;
    this.draw();
  }

  draw() {
    const { focus, viewer } = this;
    fill(this.drawing, ...(focus && viewer ? overlay(viewer, focus) : []));
    const lights = focus && viewer ? focus.explanation.layout.lights.slice(0, MOST_LIGHTS) : [];
    this.lights.splice(lights.length).forEach((handle) => handle.remove());
    lights.forEach(({ position }, index) => {
      const { style } = (this.lights[index] ??= this.lightHandle(index));
      // A light that is out of sight waits at the edge, on its own side.
      const [a, b, depth] = viewer ? inCamera(viewer, position) : [];
      const divisor = Math.max(depth, Math.abs(a) / 0.455, Math.abs(b) / 0.44, 1e-30);
      style.left = `${clamp(50 + (100 * a) / divisor, 0, 100)}%`;
      style.top = `${clamp(50 - (100 * b) / divisor, 0, 100)}%`;
    });
  }

  /** @param {number} index */
  lightHandle(index) {
    const title = `Light ${index + 1}. Drag it, or use the arrow keys.`;
    const handle = element(
      'button',
      { type: 'button', className: 'bare light', title, ariaLabel: title },
      icon(SUN),
    );
    handle.onpointerdown = (event) => {
      event.stopPropagation();
      follow(event, { move: this.lightDragger(index), changesScene: true });
    };
    handle.onkeydown = (event) => byKey(event, () => this.lightDragger(index));
    return this.box.appendChild(handle);
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {() => (dx: number, dy: number) => void} startDrag
 */
function byKey(event, startDrag) {
  const arrow = ARROWS[event.key];
  if (!arrow || event.target !== event.currentTarget) return;
  event.preventDefault();
  startDrag()(arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS);
}

/** @returns {(node: HTMLElement, focus: Focus | undefined) => void} */
export function secondView() {
  const second = new SecondView();
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const small = (label, onclick) => element('button', { type: 'button', className: 'small', onclick }, label);
  const tools = element(
    'div',
    { className: 'tool-row' },
    element('small', { className: 'grow' }, 'Drag to orbit'),
    iconButton('Step back', 'M5 10h10', () => second.approach(1.4)),
    iconButton('Step closer', 'M5 10h10M10 5v10', () => second.approach(1 / 1.4)),
    small('The hit', () => second.frameHit()),
    small('All', () => second.frameAll()),
  );
  const save = saveSvgButton('rays', () => second.drawing, second.canvas);
  return (node, focus) => {
    if (!node.firstChild) fill(node, second.box, tools, element('div', {}, save));
    second.show(focus);
  };
}

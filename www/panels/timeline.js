// Under a scene that reads `clock`: a slider over its frames, and buttons to play and to save them.

import { byId, element, fill, icon } from '../dom.js';
import { complain, scene, session } from '../state.js';
import { setSettings } from '../editing.js';
import { quickWhileDragged } from './controls.js';
import { saveMovie } from './movie.js';

/** The first and last frame of an animation whose settings name none. */
const USUAL_FRAMES = /** @type {[number, number]} */ ([1, 50]);
const PLAY = 'M6.5 4v12l9.5-6z';
const PAUSE = 'M7 4v12M13 4v12';

const frames = () => session.now.picture?.moment?.frames ?? USUAL_FRAMES;

/** @param {number} frame */
const settingsAt = (frame) => ({ frames: frames().join('..'), frame: String(frame), clock: undefined });

export function mountTimeline() {
  const slider = element('input', { type: 'range', step: '1', ariaLabel: 'Frame' });
  const reading = element('span', { className: 'figures' });
  const toggle = element('button', { type: 'button', className: 'bare' });
  let playing = 0;

  /** @param {boolean} plays */
  const setPlaying = (plays) => {
    if (playing) session.set({ moving: false });
    cancelAnimationFrame(playing);
    playing = 0;
    toggle.ariaLabel = toggle.title = plays ? 'Pause' : 'Play';
    fill(toggle, icon(plays ? PAUSE : PLAY));
    if (!plays) return;
    // The clock keeps real time, and the picture is as coarse as it takes to keep up.
    const [began, from] = [performance.now(), slider.valueAsNumber];
    const advance = () => {
      const [first, last] = frames();
      const passed = Math.floor(
        ((performance.now() - began) / 1000) * (session.now.picture?.moment?.fps ?? 0),
      );
      slider.valueAsNumber = first + ((from - first + passed) % (last - first + 1));
      playing = requestAnimationFrame(advance);
      session.set({ moving: true });
      setSettings(settingsAt(slider.valueAsNumber));
    };
    advance();
  };
  toggle.onclick = () => setPlaying(!playing);
  slider.addEventListener('pointerdown', () => setPlaying(false));
  slider.oninput = () => setSettings(settingsAt(slider.valueAsNumber));
  quickWhileDragged(slider);

  /** @param {'png' | 'gif'} format */
  const save = async (format) => {
    setPlaying(false);
    const [first, last] = frames();
    const subject = scene.now;
    const others = Object.fromEntries(Object.entries(subject.settings).filter(([name]) => name !== 'clock'));
    const frame = (/** @type {number} */ index) => ({
      ...subject,
      settings: { ...others, frames: `${first}..${last}`, frame: String(first + index) },
    });
    await saveMovie({ format, count: last - first + 1, fps: session.now.picture?.moment?.fps ?? 1, frame });
  };
  const strip = element(
    'section',
    { className: 'strip timeline', ariaLabel: 'Timeline' },
    toggle,
    slider,
    reading,
    saver('GIF', () => save('gif').catch(complain)),
    saver('APNG', () => save('png').catch(complain)),
  );
  byId('below', HTMLElement).append(strip);

  session.watch(['opened'], () => setPlaying(false));
  session.watch(['held'], ({ held }) => held && setPlaying(false));
  session.watch(['picture'], ({ picture }) => {
    const moment = picture?.moment;
    strip.hidden = !moment;
    if (!moment) return setPlaying(false);
    const [first, last] = frames();
    // The animation has been shortened, and the chosen frame is no longer in it.
    if (moment.frame > last) return setSettings(settingsAt(last));
    Object.assign(slider, { min: first, max: last });
    if (!session.now.moving) slider.valueAsNumber = moment.frame;
    const clock = element('span', { className: 'clock' }, ` · clock ${moment.clock.toFixed(3)}`);
    fill(reading, `${Math.max(moment.frame, first)} of ${last}`, clock);
  });
}

/**
 * @param {string} format
 * @param {() => unknown} onclick
 */
function saver(format, onclick) {
  const label = `Save ${format}`;
  const properties = {
    type: /** @type {const} */ ('button'),
    className: 'bare',
    ariaLabel: label,
    title: label,
    onclick,
  };
  return element('button', properties, icon('M10 3v10M6 9.5l4 4 4-4M3.5 17h13'), format);
}

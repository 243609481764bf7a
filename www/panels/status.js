// The line under the picture: how far the render has come, and a button to stop it.

import { button, byId, element, fill } from '../dom.js';
import { render, stop } from '../rendering.js';
import { scene, session } from '../state.js';

/** @import { Progress } from '../engine/protocol.js' */
/** @import { Session } from '../state.js' */

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function mountStatus() {
  const bar = element('progress', { max: 1, value: 0, ariaLabel: 'Rendered so far' });
  const text = element('span', { className: 'figures' });
  const toggle = button('Stop', () => (session.now.phase === 'rendering' ? stop() : render()), 'small');
  const status = byId('status', HTMLElement);
  status.prepend(bar, text, toggle);
  session.watch(['phase', 'progress', 'held', 'abilities'], (now) => {
    const busy = now.phase === 'rendering';
    bar.value = now.progress?.fraction ?? 0;
    fill(text, ...describe(now).map((part, index) => element('span', {}, index > 0 && ' · ', part)));
    toggle.textContent = now.held ? 'Render' : 'Stop';
    toggle.disabled = !busy && !now.held;
  });
  session.watch(['abilities'], ({ abilities }) => {
    if (!abilities) return;
    status.dataset.memory = abilities.shared ? 'shared' : 'unshared';
    text.title = abilities.shared
      ? 'The threads share one memory.'
      : 'Each thread has its own copy of the scene.';
  });
}

/** @param {Session} now */
function describe({ phase, progress, picture, abilities }) {
  if (phase === 'error') return [picture ? 'Showing the last good picture' : 'No picture'];
  if (phase === 'loading' || !abilities) return ['Loading…'];
  if (!progress) return ['Reading the scene…'];
  const { fraction, seconds, rays, threads, finished, stopped } = progress;
  const percent = `${Math.floor(100 * fraction)}%`;
  const time = `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
  const label = progress.denoised ? ['Denoised'] : [];
  if (stopped) return [`Stopped at ${percent}`, ...label];
  const parts = [...(finished ? [missedTarget(progress) ?? `Done in ${time}`] : [percent, time]), ...label];
  if (rays > 0) parts.push(`${compact.format(rays / seconds)} rays/s`);
  if (threads > 0) parts.push(threads === 1 ? '1 thread' : `${threads} threads`);
  return parts;
}

/** @param {Progress} progress Of a finished picture. */
function missedTarget({ estimates }) {
  const [target, last] = [Number(scene.now.settings['target-error']), estimates.at(-1)];
  if (!(target > 0) || !session.now.picture?.samples || (last && 100 * last.error <= target))
    return undefined;
  return `Out of samples before the ${target}% target`;
}

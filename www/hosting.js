// Makes the best of wherever the page finds itself: see docs/hosting.md.

import { asset } from './site.js';
import { session } from './state.js';

const SERVICE_PATIENCE_MS = 3000;
const REST_MS = 2000;
const MOST_WAIT_MS = 15_000;

/**
 * What a tab remembers over a reload. A frame may be denied even that.
 * @param {string} key
 */
export function tabMemory(key) {
  return {
    get() {
      try {
        return sessionStorage.getItem(`chalklight.${key}`);
      } catch {
        return null;
      }
    },
    /** @param {string | null} value */
    set(value) {
      try {
        if (value === null) sessionStorage.removeItem(`chalklight.${key}`);
        else sessionStorage.setItem(`chalklight.${key}`, value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

async function service() {
  await navigator.serviceWorker.register('service.js');
  return (await navigator.serviceWorker.ready).active;
}

/**
 * Where the host sends no isolation headers, reloads once under a service worker that adds them. It resolves
 * if the page is to go on as it is. A frame cannot be more isolated than its parent, so it does not try.
 */
export async function isolate() {
  const reloaded = tabMemory('reloaded');
  if (crossOriginIsolated) reloaded.set(null);
  if (crossOriginIsolated || window !== top || reloaded.get()) return;
  const late = new Promise((resolve) => setTimeout(resolve, SERVICE_PATIENCE_MS));
  const active = await Promise.race([service().catch(() => null), late]);
  if (!active || !reloaded.set('once')) return;
  location.reload();
  await new Promise(() => {});
}

/** Has the service worker keep this build, and marks `<html data-offline>` when it has. */
export async function keepForOffline() {
  if (window !== top) return;
  const keep = async () => {
    navigator.serviceWorker.onmessage = () => (document.documentElement.dataset.offline = 'ready');
    (await service())?.postMessage(asset('.').href);
  };
  // Without a service worker the page works as before, only not offline.
  const attempt = () => document.documentElement.dataset.offline || keep().catch(() => {});
  await session.until(['abilities'], ({ abilities }) => abilities);
  // Keeping takes a second of a core, so it waits until the picture has rested, though not for ever.
  let resting = 0;
  session.watch(['phase'], ({ phase }) => {
    clearTimeout(resting);
    if (phase !== 'rendering' && phase !== 'loading') resting = setTimeout(attempt, REST_MS);
  });
  setTimeout(attempt, MOST_WAIT_MS);
  addEventListener('online', attempt);
}

/** Resolves when some of this frame has been scrolled into view. */
export function whenVisible() {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve(observer.disconnect());
    });
    observer.observe(document.body);
  });
}

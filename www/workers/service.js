// The service worker. It adds the headers that shared memory needs, and keeps the site for use offline.
//
// A build's files are in a folder named after their content, so any copy of one is right. The page itself
// comes from the network when it can, and a kept copy of it is replaced only when all its files are kept.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** A lecture hall's network is more often slow than absent. */
const NETWORK_PATIENCE_MS = 4000;

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) =>
  event.waitUntil(keep(event.data).then(() => event.source?.postMessage('kept'))),
);

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, '');
  if (path === scope || path === `${scope}index.html`) event.respondWith(page(request).then(isolating));
  else if (path.startsWith(`${scope}app-`)) event.respondWith(file(request).then(isolating));
});

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match(scope);
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.status >= 400 ? kept : response)), late]).catch(
    () => kept,
  );
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Response} response */
function isolating(response) {
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

/**
 * Keeps a build. The one before it stays too, for tabs that are still open on it.
 * @param {string} folder
 */
async function keep(folder) {
  const cache = await caches.open(folder);
  const copy = new URL('page.html', folder);
  if (await cache.match(copy)) return;
  /** @type {string[]} */
  const paths = await (await fetch(new URL('files.json', folder))).json();
  await cache.addAll(paths.map((path) => folder + path));
  const html = await (await cache.match(copy))?.blob();
  await cache.put(scope, new Response(html, { headers: { 'Content-Type': 'text/html' } }));
  const others = (await caches.keys()).filter((name) => name.startsWith(`${scope}app-`) && name !== folder);
  for (const name of others) await (await caches.open(name)).delete(scope);
  for (const name of others.slice(0, -1)) await caches.delete(name);
}

export {};

/**
 * Keeps the whole built site on the device. It answers with nothing but the build's own files, so a
 * run, a record or a replay is never cached.
 */
import { cacheNames } from 'workbox-core';
import { matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SITE_FILES: PrecacheEntry[];

const EARLIER = 'earlier-';
const KEPT_RELEASES = 3;

/** A tab that was open before this release may still ask for a script of its own, on demand. */
async function keepEarlierRelease(): Promise<void> {
  const current = await caches.open(cacheNames.precache);
  const wanted = new Set(SITE_FILES.map(({ url }) => url));
  const earlier = await caches.open(`${EARLIER}${Date.now()}`);
  for (const request of await current.keys()) {
    const { pathname, search } = new URL(request.url);
    // A file with a revision in its query keeps its address from one release to the next.
    const response = search === '' && !wanted.has(pathname) && (await current.match(request));
    if (response) await earlier.put(request, response);
  }
  const names = (await caches.keys()).filter((name) => name.startsWith(EARLIER));
  for (const name of names.slice(0, -KEPT_RELEASES)) await caches.delete(name);
}

self.addEventListener('install', (event) =>
  event.waitUntil(keepEarlierRelease().then(() => self.skipWaiting())),
);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

precacheAndRoute(SITE_FILES, {
  // A page reads its query in the browser, so the file is the same for all.
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => [new URL(`${url.pathname}/`, url)],
});

registerRoute(
  ({ sameOrigin, url }) => sameOrigin && !url.pathname.startsWith('/api/'),
  async ({ request }) => {
    if (request.mode !== 'navigate') return (await caches.match(request)) ?? fetch(request);
    return fetch(request).catch(async () => (await matchPrecache('/offline/')) ?? Response.error());
  },
);

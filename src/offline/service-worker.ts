/**
 * Keeps the games on the device, and each other page once it has been opened. It answers with
 * nothing but the build's own files, so a run, a record or a replay is never cached.
 */
import { cacheNames } from 'workbox-core';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import type { StoragePlan } from './plan.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const PLAN: StoragePlan;

const EARLIER = 'earlier-';
const OPENED = 'opened-';
const OPENED_NOW = OPENED + PLAN.revision;
const KEPT_RELEASES = 3;

const isAsset = (path: string): boolean => path.startsWith('/_astro');
const pageOf = (path: string): string => path.replace(/\/?$/, '/');

async function otherCaches(prefix: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== OPENED_NOW);
}

/** Says whether anything was missing. The page comes last, so that it is never there without its parts. */
async function storePage(page: string): Promise<boolean> {
  const opened = await caches.open(OPENED_NOW);
  if (!PLAN.later[page] || (await opened.match(page))) return false;
  await Promise.all(
    PLAN.later[page].filter(isAsset).map(async (url) => {
      const known = await caches.match(url);
      await (known ? opened.put(url, known) : opened.add(url));
    }),
  );
  await opened.add(new Request(page, { cache: 'no-cache' }));
  return true;
}

/** What worked offline before a release still does after it. */
async function storeOpenedPages(): Promise<void> {
  const cacheName = (await otherCaches(OPENED)).at(-1);
  if (!cacheName) return;
  for (const page of Object.keys(PLAN.later))
    if (await caches.match(page, { cacheName })) await storePage(page);
}

/** A tab that was open before this release may still ask for a script of its own, on demand. */
async function keepEarlierRelease(): Promise<void> {
  const current = await caches.open(cacheNames.precache);
  const wanted = new Set(PLAN.first.map(({ url }) => url));
  const earlier = await caches.open(`${EARLIER}${Date.now()}`);
  for (const request of await current.keys()) {
    const { pathname } = new URL(request.url);
    const response = isAsset(pathname) && !wanted.has(pathname) && (await current.match(request));
    if (response) await earlier.put(request, response);
  }
}

async function dropOldReleases(): Promise<void> {
  for (const prefix of [EARLIER, OPENED])
    for (const name of (await otherCaches(prefix)).slice(0, -KEPT_RELEASES))
      await caches.delete(name);
}

self.addEventListener('install', (event) =>
  event.waitUntil(
    Promise.all([keepEarlierRelease(), storeOpenedPages()]).then(() => self.skipWaiting()),
  ),
);
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);

// A page sends its path as it opens, and is answered once it is stored.
self.addEventListener('message', (event) => {
  const page = pageOf(String(event.data));
  event.waitUntil(
    storePage(page).then((isNew) =>
      event.source?.postMessage({ isNew, isTool: PLAN.tools.includes(page) }),
    ),
  );
});

precacheAndRoute(PLAN.first, {
  // A page reads its query in the browser, so the file is the same for all.
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => [new URL(`${url.pathname}/`, url)],
});

registerRoute(
  ({ sameOrigin, url }) => sameOrigin && isAsset(url.pathname),
  async ({ request, event }) => {
    const known = await caches.match(request);
    if (known) return known;
    const response = await fetch(request);
    const copy = response.clone();
    if (response.status === 200)
      event.waitUntil(caches.open(OPENED_NOW).then((opened) => opened.put(request, copy)));
    return response;
  },
);

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && !url.pathname.startsWith('/api/'),
  async ({ request, url }) =>
    (await caches.match(pageOf(url.pathname), { cacheName: OPENED_NOW })) ??
    fetch(request).catch(async () => (await matchPrecache('/offline/')) ?? Response.error()),
);

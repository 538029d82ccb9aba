// The service worker of one folder of the site: the gallery, or a game.
//
// The page comes from the network when there is one, so a new deployment shows at the next visit.
// This worker never calls `skipWaiting`: an old release stays cached until its last tab has closed,
// so a game in progress can still load its sound code after the host has dropped that file.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: { readonly version: string; readonly files: readonly string[] };

/** How long a poor connection may keep the player waiting, in milliseconds. */
const PATIENCE = 3000;

const { scope } = self.registration;
const cacheName = `${scope} ${RELEASE.version}`;
// Some hosts redirect `index.html` to its folder, and a redirected response can't open a page.
const urls = RELEASE.files.map((file) =>
  file === 'index.html' ? scope : new URL(file, scope).href,
);

async function keepRelease(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(urls.map((url) => new Request(url, { cache: 'no-cache' })));
}

async function dropOlderReleases(): Promise<void> {
  // In order of creation. Any after this one is still being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  const older = names.filter((_, index) => index < names.indexOf(cacheName));
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function freshPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE)),
  ]);
  if (answer && answer.status < 400) return answer;
  return (await caches.match(scope, { cacheName, ignoreVary: true })) ?? fresh;
}

async function keptFile(request: Request): Promise<Response> {
  // A newer page may run under this worker. Its files have hashed names, so any cache will do.
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderReleases()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== 'GET') return;
  if (url === scope || url === `${scope}index.html`) event.respondWith(freshPage(request));
  else if (urls.includes(url) || url.startsWith(`${scope}assets/`)) {
    event.respondWith(keptFile(request));
  }
});

// The service worker of one folder of the site: the gallery, or a game.
//
// The page comes from the network when there is one, so a new deployment shows at the next visit.
// This worker never calls `skipWaiting`: an old release stays cached until its last tab has closed,
// so a game in progress can still load its sound code after the host has dropped that file.
// A newer page may therefore run under this worker, and each tab is given its own release's files.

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

/** Stored, because a browser stops an idle worker while its tabs stay open. */
function noteAbout(clientId: string): string {
  return `${scope}sw.js/${clientId}`;
}

async function freshPage({ request, resultingClientId }: FetchEvent): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE)),
  ]);
  if (!answer || answer.status >= 400) {
    return (await caches.match(scope, { cacheName, ignoreVary: true })) ?? fresh;
  }
  const version = /data-release="?(\w+)/.exec(await answer.clone().text())?.[1];
  if (answer.ok && version !== RELEASE.version) {
    const cache = await caches.open(cacheName);
    // A full disk is no reason to withhold the page.
    await cache.put(noteAbout(resultingClientId), new Response(version)).catch(() => undefined);
  }
  return answer;
}

async function keptFile({ request, clientId }: FetchEvent): Promise<Response> {
  const note = await caches.match(noteAbout(clientId), { cacheName });
  const release = note ? `${scope} ${await note.text()}` : cacheName;
  const loosely = { ignoreVary: true, ignoreSearch: true };
  const kept = await caches.match(request, { ...loosely, cacheName: release });
  if (kept) return kept;
  // The tab's release isn't stored yet. With no network, another release's copy is better than none.
  return fetch(request, { cache: 'no-cache' }).catch(
    async () => (await caches.match(request, loosely)) ?? Response.error(),
  );
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderReleases()));
self.addEventListener('fetch', (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== 'GET') return;
  if (url === scope || url === `${scope}index.html`) event.respondWith(freshPage(event));
  else if (urls.includes(url) || url.startsWith(`${scope}assets/`))
    event.respondWith(keptFile(event));
});

// The service worker. The build puts `self.site` before this: the version, and each file's digest.
// Each version has a cache, and the oldest answers. So a new one waits until updates.js drops that.

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const own = `${scope} ${worker.site.version}`;

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(`${scope} `));

/** A digest keeps a half-uploaded site out. Pages have none, as some hosts add to them. */
async function download() {
  const requests = Object.entries(worker.site.digests).map(([path, digest]) => {
    const integrity = path.endsWith('.html') ? '' : `sha256-${digest}`;
    return new Request(path === 'index.html' ? './' : path, { cache: 'no-cache', integrity });
  });
  await (await caches.open(own)).addAll(requests);
}

/** Drops every version's cache, except the one in use and this one. */
async function dropOthers() {
  let hasOne = false;
  for (const cacheName of await versions()) {
    const isInUse = !hasOne && !!(await caches.match(scope, { cacheName }));
    if (isInUse) hasOne = true;
    else if (cacheName !== own) await caches.delete(cacheName);
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, '/');
  for (const cacheName of await versions()) {
    const found = await caches.match(address, { cacheName, ignoreVary: true });
    if (!found) continue;
    // The browser must keep no copy of its own, which would outlast this version.
    const type = found.headers.get('Content-Type') ?? '';
    return new Response(found.body, {
      headers: { 'Content-Type': type, 'Cache-Control': 'no-store' },
    });
  }
  return fetch(request);
}

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(download().then(() => worker.skipWaiting()));
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(dropOthers().then(() => worker.clients.claim()));
worker.onfetch = (/** @type {any} */ event) =>
  event.request.method === 'GET' && event.respondWith(answer(event.request));

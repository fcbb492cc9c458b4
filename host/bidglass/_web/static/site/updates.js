// Keeping the site for use with no network, and going over to a new version of it.

const scope = new URL('../../', import.meta.url).href;

/** The versions that are cached whole, the oldest first. The oldest is the one in use. */
async function versions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  const pages = await Promise.all(names.map((cacheName) => caches.match(scope, { cacheName })));
  return names.filter((_, index) => pages[index]);
}

/** @param {() => boolean} isFree whether nothing would be cut short */
async function renew(isFree) {
  const old = (await versions()).slice(0, -1);
  if (!(old.length && isFree())) return;
  await Promise.all(old.map((name) => caches.delete(name)));
  location.reload();
}

/**
 * A new version takes over only at a start, or on the way to another screen.
 * With no HTTPS, or no storage, the site needs its network.
 * @param {() => boolean} isFree
 */
export async function keepUpToDate(isFree) {
  const registration = await navigator.serviceWorker?.register('offline.js').catch(() => null);
  if (!registration) return;
  document.addEventListener('visibilitychange', () => registration.update().catch(() => {}));
  addEventListener('hashchange', () => renew(isFree));
  await renew(isFree);
}

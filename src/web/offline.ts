/** Registers the service worker that lets the app run with no connection. */

/** Caching waits this long, so that it does not compete with the downloads of the page on screen. */
const DELAY_MS = 3000;

/** Caches the whole app for offline use. Browsers allow that only over HTTPS or on localhost. */
export function cacheForOffline(): void {
  if (import.meta.env.DEV) return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register("./sw.js");
    } catch {
      // The app works all the same while it is online.
    }
  }, DELAY_MS);
}

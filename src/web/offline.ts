/** Time for the page on screen to fetch what it needs, before caching everything competes with it. */
const SETTLE_MS = 3000;

/** Caches the whole app for offline use. Browsers allow that only over HTTPS or on localhost. */
export function cacheForOffline(): void {
  if (import.meta.env.DEV) return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register("./sw.js");
    } catch {
      // The app works all the same while it is online.
    }
  }, SETTLE_MS);
}

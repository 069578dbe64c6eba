const CHECK_INTERVAL_MS = 3_600_000;
/** Fetching the whole site waits until the page has had the network to itself. */
const START_DELAY_MS = 1500;

/** Keeps the site on the device, and calls back when a newer release than this page's is there. */
export function keepSiteOffline(onNewRelease: () => void): void {
  // There is none on plain HTTP.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let hasRelease = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasRelease) onNewRelease();
    hasRelease = true;
  });

  // Being offline, or having storage switched off, is no fault of the page's.
  const check = (): void => {
    if (document.hidden) return;
    serviceWorker
      .register('/sw.js')
      .then((registration) => registration.update())
      .catch(() => undefined);
  };
  addEventListener('load', () => setTimeout(check, START_DELAY_MS));
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_INTERVAL_MS);
}

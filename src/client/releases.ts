const CHECK_INTERVAL_MS = 3_600_000;
/** Storing waits until the page has had the network to itself. */
const START_DELAY_MS = 1500;

export interface Stored {
  /** Whether it was stored just now. */
  isNew: boolean;
  /** Whether this page, too, does all its work offline, and not only the games. */
  isTool: boolean;
}

interface Listeners {
  onstored: (stored: Stored) => void;
  /** A newer release than this page's is on the device. */
  onrelease: () => void;
}

/** Keeps the games and this page on the device. */
export function keepSiteOffline({ onstored, onrelease }: Listeners): void {
  // There is none on plain HTTP.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let hasRelease = serviceWorker.controller !== null;
  let isFirstVisit = !hasRelease;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasRelease) onrelease();
    hasRelease = true;
  });
  serviceWorker.addEventListener('message', ({ data }: MessageEvent<Stored>) => {
    onstored({ ...data, isNew: isFirstVisit || (data.isNew && data.isTool) });
    isFirstVisit = false;
  });

  // Being offline, or having storage switched off, is no fault of the page's.
  const check = (): void => {
    if (document.hidden) return;
    void serviceWorker.ready.then(({ active }) => active?.postMessage(location.pathname));
    serviceWorker
      .register('/sw.js')
      .then((registration) => registration.update())
      .catch(() => undefined);
  };
  addEventListener('load', () => setTimeout(check, START_DELAY_MS));
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_INTERVAL_MS);
}

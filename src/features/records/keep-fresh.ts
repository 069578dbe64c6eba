import { backOffMs } from '#client/retry.ts';

const SHORTEST_PAUSE_MS = 30_000;
const LONGEST_PAUSE_MS = 600_000;
const SIGNS_OF_LIFE = ['visibilitychange', 'pointerdown', 'keydown'];

/**
 * Calls `refresh` now and then while the page is visible, and ever less often while nobody touches
 * it, so that a screen left on all day stays within the database's reads. Returns a way to stop.
 */
export function keepFresh(refresh: () => void): () => void {
  let touchedAt = Date.now();
  let refreshedAt = touchedAt;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(): void {
    clearTimeout(timer);
    if (document.hidden) return;
    const pauseMs = backOffMs(Date.now() - touchedAt, SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS);
    timer = setTimeout(onDue, Math.max(0, refreshedAt + pauseMs - Date.now()));
  }

  function onDue(): void {
    refreshedAt = Date.now();
    refresh();
    schedule();
  }

  function onLife(): void {
    touchedAt = Date.now();
    schedule();
  }

  schedule();
  for (const event of SIGNS_OF_LIFE) document.addEventListener(event, onLife);
  return () => {
    clearTimeout(timer);
    for (const event of SIGNS_OF_LIFE) document.removeEventListener(event, onLife);
  };
}

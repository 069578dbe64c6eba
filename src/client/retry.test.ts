import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readDaily, Refusal } from './api.ts';
import { retryUntilAnswered } from './retry.ts';

const page = new EventTarget();
let stop;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  stop = new AbortController();
});

afterEach(() => {
  stop.abort();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function askServerThatSays(code, retryAfter) {
  const headers = { 'Retry-After': retryAfter };
  const fetch = vi.fn(async () => Response.json({ status: 503, code }, { status: 503, headers }));
  vi.stubGlobal('fetch', fetch);
  return { fetch, outcome: retryUntilAnswered(readDaily, stop.signal).catch((error) => error) };
}

test('tries come quickly while a level is at stake, and seldom in a long outage', async () => {
  const { fetch } = askServerThatSays('database_unavailable', '2');
  await vi.advanceTimersByTimeAsync(30_000);
  expect(fetch.mock.calls.length).toBeGreaterThanOrEqual(10);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(fetch.mock.calls.length).toBeLessThan(70);
  fetch.mockClear();
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(fetch).toHaveBeenCalledTimes(12);
});

test.for(['online', 'focus'])('the wait ends on %s', async (event) => {
  const { fetch } = askServerThatSays('database_unavailable', '2');
  await vi.advanceTimersByTimeAsync(600_000);
  fetch.mockClear();
  page.dispatchEvent(new Event(event));
  await vi.advanceTimersByTimeAsync(1);
  expect(fetch).toHaveBeenCalledOnce();
});

test("a day's capacity is not waited for", async () => {
  const { fetch, outcome } = askServerThatSays('daily_capacity', '40000');
  expect(await outcome).toBeInstanceOf(Refusal);
  expect(fetch).toHaveBeenCalledOnce();
});

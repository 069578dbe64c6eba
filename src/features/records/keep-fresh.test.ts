import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepFresh } from './keep-fresh.ts';

const MINUTE = 60_000;
let page, refresh;

beforeEach(() => {
  vi.useFakeTimers();
  page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  refresh = vi.fn();
  keepFresh(refresh);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function setHidden(hidden) {
  page.hidden = hidden;
  page.dispatchEvent(new Event('visibilitychange'));
}

test('a page in use is refreshed twice a minute, however much it is touched', () => {
  for (let second = 0; second < 600; second++) {
    page.dispatchEvent(new Event('pointerdown'));
    vi.advanceTimersByTime(1000);
  }
  expect(refresh).toHaveBeenCalledTimes(20);
});

test('a page left on for a day is refreshed under 200 times', () => {
  vi.advanceTimersByTime(24 * 60 * MINUTE);
  expect(refresh.mock.calls.length).toBeGreaterThan(144);
  expect(refresh.mock.calls.length).toBeLessThan(200);
});

test('a hidden page reads nothing, and catches up as soon as it is seen', () => {
  setHidden(true);
  vi.advanceTimersByTime(60 * MINUTE);
  expect(refresh).not.toHaveBeenCalled();
  setHidden(false);
  vi.advanceTimersByTime(0);
  expect(refresh).toHaveBeenCalledOnce();
});

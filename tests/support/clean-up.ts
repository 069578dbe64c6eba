import { afterAll, vi } from 'vitest';

// Test files share a worker, so each leaves no stub, fake clock or module's state to the next.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.resetModules();
});

import { vi } from 'vitest';

/** Gives the test a localStorage of its own, and the map that holds its texts. */
export function stubStorage(entries = []) {
  const items = new Map(entries);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  return items;
}

/** One value kept on this device. */
export interface Saved<Value> {
  load(): Value | undefined;
  save(value: Value): void;
  clear(): void;
}

interface Envelope {
  version: number;
  value: unknown;
}

/**
 * Keeps a value in localStorage under a version. `isValid` may throw. A value that fails it is
 * treated as absent, and where storage is full or switched off the value lasts as long as the page.
 */
export function saved<Value>(
  name: string,
  version: number,
  isValid: (value: Value) => boolean,
): Saved<Value> {
  const key = `labyrinth-arcade/${name}`;
  let unstored: Value | undefined;
  return {
    load() {
      if (unstored !== undefined) return unstored;
      try {
        const envelope = JSON.parse(localStorage.getItem(key) ?? '') as Envelope;
        const value = envelope.value as Value;
        return envelope.version === version && isValid(value) ? value : undefined;
      } catch {
        return undefined;
      }
    },
    save(value) {
      try {
        localStorage.setItem(key, JSON.stringify({ version, value } satisfies Envelope));
        unstored = undefined;
      } catch {
        unstored = value;
      }
    },
    clear() {
      unstored = undefined;
      try {
        localStorage.removeItem(key);
      } catch {
        // Storage that is switched off holds nothing to remove.
      }
    },
  };
}

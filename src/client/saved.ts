/** One value kept on this device. */
export interface Saved<Value> {
  load(): Value | undefined;
  /** Says whether the value will outlast the page. */
  save(value: Value): boolean;
  clear(): void;
}

interface Envelope {
  version: number;
  value: unknown;
}

const ROOT = 'labyrinth-arcade';

/**
 * Keeps a value in localStorage under a version. `isValid` may throw. A value that fails it is
 * treated as absent, and where storage is full or switched off the value lasts as long as the page.
 */
function stored<Value>(
  key: string,
  version: number,
  isValid: (value: Value) => boolean,
): Saved<Value> {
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
      return unstored === undefined;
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

/** Each player on a shared device has a seat, numbered from 0, and everything saved belongs to one. */
export const savedSeat = stored<number>(
  `${ROOT}.seat`,
  1,
  (seat) => Number.isInteger(seat) && seat >= 0,
);

/** Read once, so that a tab left open goes on saving for the player it began with. */
export const SEAT = savedSeat.load() ?? 0;

const seatPrefix = (seat: number): string => `${ROOT}${seat === 0 ? '' : `.${seat}`}/`;

/** The seat that a key of localStorage belongs to, if any. */
export function seatOfKey(key: string): number | undefined {
  const seat = Number(/^[^./]+\.(\d+)\//.exec(key)?.[1] ?? 0);
  return key.startsWith(seatPrefix(seat)) ? seat : undefined;
}

export function saved<Value>(
  name: string,
  version: number,
  isValid: (value: Value) => boolean,
  seat = SEAT,
): Saved<Value> {
  return stored(seatPrefix(seat) + name, version, isValid);
}

import * as z from 'zod/mini';

/** One value kept on this device. */
export interface Saved<Value> {
  load(): Value | undefined;
  /** Says whether the value will outlast the page. */
  save(value: Value): boolean;
  clear(): void;
}

/** Turns a value of one version into the next. It throws if the value is not of its version. */
type Migration = (value: unknown) => unknown;

interface Options {
  /** The first leads from version 1 to 2, and so on. Every change of a schema adds one. */
  migrations?: readonly Migration[];
  seat?: number;
}

const ROOT = 'labyrinth-arcade';
const Envelope = z.object({ version: z.int().check(z.positive()), value: z.unknown() });

/**
 * Keeps a value in localStorage. What can't be read counts as absent, but is never lost: a newer
 * release's value is left in place, and a damaged one is copied aside before it is replaced.
 * A value that can't be stored lasts as long as the page.
 */
function stored<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  migrations: readonly Migration[] = [],
): Saved<Value> {
  const version = migrations.length + 1;
  let unstored: { value: Value | undefined } | undefined;
  /** The text that this page last wrote, which needs no check before it is replaced. */
  let written: string | undefined;

  function read(text: string): { value: Value } | 'newer' | 'damaged' {
    try {
      const found = Envelope.parse(JSON.parse(text));
      if (found.version > version) return 'newer';
      const steps = migrations.slice(found.version - 1);
      return { value: schema.parse(steps.reduce((value, step) => step(value), found.value)) };
    } catch {
      return 'damaged';
    }
  }

  /** Throws where storage is full or switched off. */
  function replace(value: Value | undefined): boolean {
    const text = localStorage.getItem(key);
    if (text !== null && text !== written) {
      const found = read(text);
      if (typeof found === 'string') console.warn(`The saved ${key} is ${found}, and is kept.`);
      if (found === 'newer') return false;
      if (found === 'damaged') localStorage.setItem(`${key}.damaged-${Date.now()}`, text);
    }
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, (written = JSON.stringify({ version, value })));
    return true;
  }

  function save(value: Value | undefined): boolean {
    unstored = inStorage(() => replace(value)) ? undefined : { value };
    return !unstored;
  }

  return {
    load() {
      if (unstored) return unstored.value;
      const found = read(inStorage(() => localStorage.getItem(key)) ?? '');
      return typeof found === 'string' ? undefined : found.value;
    },
    save,
    clear: () => void save(undefined),
  };
}

/** Gives nothing where storage is full or switched off. */
export function inStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Each player on a shared device has a seat, numbered from 0, and everything saved belongs to one. */
export const savedSeat = stored(`${ROOT}.seat`, z.int().check(z.nonnegative()));

/** Read once, so that a tab left open goes on saving for the player it began with. */
export const SEAT = savedSeat.load() ?? 0;

const seatPrefix = (seat: number): string => `${ROOT}${seat === 0 ? '' : `.${seat}`}/`;

/** The seat that a key of localStorage belongs to, if any. */
export function seatOfKey(key: string): number | undefined {
  const seat = Number(/^[^./]+\.(\d+)\//.exec(key)?.[1] ?? 0);
  return key.startsWith(seatPrefix(seat)) ? seat : undefined;
}

/** A value of the present player's. Fields that the schema does not name are left out on loading. */
export function saved<Value>(
  name: string,
  schema: z.ZodMiniType<Value>,
  { migrations, seat = SEAT }: Options = {},
): Saved<Value> {
  return stored(seatPrefix(seat) + name, schema, migrations);
}

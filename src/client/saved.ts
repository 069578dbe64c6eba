import * as v from 'valibot';
import { Count } from './whole-numbers.ts';
import { stored, whenStorageMayChange, type Migration, type Saved } from './stored.ts';

export type { Saved };

interface Options {
  /** The first leads from version 1 to 2, and so on. Every change of a schema adds one. */
  migrations?: readonly Migration[];
  seat?: number;
}

const ROOT = 'labyrinth-arcade';

/** Each player on a shared device has a seat, numbered from 0, and everything saved belongs to one. */
export const savedSeat = stored(`${ROOT}.seat`, Count);
/** How many seats have been cleared. It tells an open page that what it holds may have been erased. */
export const savedErasures = stored(`${ROOT}.erasures`, Count);

/** A page belongs to one player for life, so that its last save, as it closes, is still theirs. */
export const SEAT = savedSeat.load() ?? 0;
const ERASURES = savedErasures.load();
const isUnerased = (): boolean => savedErasures.load() === ERASURES;

function reloadIfPlayerChanged(event: Event): void {
  // Another tab's ordinary save must not cut short the page that did the erasing.
  const isOrdinary = event instanceof StorageEvent && seatOfKey(event.key ?? '') !== undefined;
  if (isOrdinary || document.hidden) return;
  if ((savedSeat.load() ?? 0) === SEAT && isUnerased()) return;
  document.body.inert = true;
  location.reload();
}

if (typeof document !== 'undefined') whenStorageMayChange(reloadIfPlayerChanged);

const seatPrefix = (seat: number): string => `${ROOT}${seat === 0 ? '' : `.${seat}`}/`;

/** The seat that a key of localStorage belongs to, if any. */
export function seatOfKey(key: string): number | undefined {
  const seat = Number(/^[^./]+\.(\d+)\//.exec(key)?.[1] ?? 0);
  return key.startsWith(seatPrefix(seat)) ? seat : undefined;
}

/** A value of the present player's. Fields that the schema does not name are left out on loading. */
export function saved<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  { migrations, seat = SEAT }: Options = {},
): Saved<Value> {
  return stored(seatPrefix(seat) + name, schema, migrations, isUnerased);
}

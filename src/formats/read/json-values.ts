/** Looks into parsed JSON, whose authors spell their names in many ways. */
import type { Position } from '#engine/tiles/schema.ts';
import type { StatedMarks } from './family.ts';

const START_KEYS = ['start', 'startingposition', 'entrance', 'entry', 'begin', 'source'];
/** Ours and mazebot's, whose pairs are known to be `[x, y]`. */
const KNOWN_DOOR_KEYS = ['doors', 'endingposition'];
const DOOR_KEYS = ['end', 'goal', 'exit', 'finish', 'target', 'destination'];
const ENDINGS = ['', 's', 'pos', 'position', 'point', 'cell'];

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** `start_pos`, `startPos` and `Start Pos` are all `startpos`. */
export function plainKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

/** The key for the first of the names that the object has. */
export function keyOf(holder: unknown, ...names: string[]): string | undefined {
  const keys = isObject(holder) ? Object.keys(holder) : [];
  const plain = keys.map(plainKey);
  return keys[plain.indexOf(names.find((name) => plain.includes(name)) ?? '?')];
}

export function member(holder: unknown, ...names: string[]): unknown {
  const key = keyOf(holder, ...names);
  return key !== undefined && isObject(holder) ? holder[key] : undefined;
}

/** Takes `[a, b]`, `{x, y}` and `{row, col}`. */
export function toPosition(value: unknown): Position | undefined {
  const [x, y] = isList(value)
    ? value
    : [member(value, 'x', 'col', 'column', 'c'), member(value, 'y', 'row', 'r')];
  const isWhole = (part: unknown): boolean =>
    Number.isInteger(part) || (typeof part === 'string' && /^\d+$/.test(part));
  return isWhole(x) && isWhole(y) ? { x: Number(x), y: Number(y) } : undefined;
}

/** The positions that stand beside the rows, or else further out. */
export function statedIn(holders: unknown[]): StatedMarks {
  const find = (names: string[]): unknown[] => {
    const spellings = names.flatMap((name) => ENDINGS.map((ending) => name + ending));
    const value = holders.map((holder) => member(holder, ...spellings)).find(Boolean);
    return (isList(value) && !toPosition(value) ? value : [value]).filter(toPosition);
  };
  const starts = find(START_KEYS).slice(0, 1);
  const known = find(KNOWN_DOOR_KEYS);
  const doors = known.length > 0 ? known : find(DOOR_KEYS);
  const isMazebot = holders.some((holder) => keyOf(holder, 'startingposition'));
  const arePairs = !isMazebot && [...starts, ...doors].every(isList);
  return {
    start: toPosition(starts[0]),
    doors: doors.flatMap((door) => toPosition(door) ?? []),
    ...(arePairs && { order: doors === known || doors.length === 0 ? 'likely' : 'unknown' }),
  };
}

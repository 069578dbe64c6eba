import type { Bearing } from '#engine/play/course.ts';
import { MOVE_BEARINGS } from '#engine/tiles/course.ts';
import type { Move } from '#engine/tiles/moves.ts';

/** The arrows by meaning, which takes in those of a number pad, and W A S D wherever they lie. */
const MOVE_BY_KEY: Partial<Record<string, Move>> = {
  arrowup: 'U',
  arrowleft: 'L',
  arrowdown: 'D',
  arrowright: 'R',
  w: 'U',
  a: 'L',
  s: 'D',
  d: 'R',
};
/** The four keys that a US keyboard calls W A S D move too, as players on AZERTY and Dvorak expect. */
const MOVE_BY_CODE: Partial<Record<string, Move>> = { KeyW: 'U', KeyA: 'L', KeyS: 'D', KeyD: 'R' };
/** The slanted ways lie at the corners of those four, and of the number pad. */
const SLANT_BY_CODE: Partial<Record<string, Bearing>> = {
  ...{ KeyE: 45, KeyC: 135, KeyZ: 225, KeyQ: 315 },
  ...{ Numpad9: 45, Numpad3: 135, Numpad1: 225, Numpad7: 315 },
};
/** These keep their meaning where a layout puts them on one of those keys, as Colemak does with R. */
const SHORTCUT_LETTERS = ['h', 'j', 'p', 'r', 'u'];

type Key = Pick<KeyboardEvent, 'code' | 'key'>;

/**
 * What a key means as a shortcut, in lower case: "u", "+", "escape". That is what it types, except
 * in another script, such as Cyrillic, where it is the Latin letter that shares its cap.
 */
export function shortcutOf({ code, key }: Key): string {
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return ((isOtherScript && /^Key(.)$/.exec(code)?.[1]) || key).toLowerCase();
}

export function moveOfKey(event: Key): Move | undefined {
  const shortcut = shortcutOf(event);
  if (SHORTCUT_LETTERS.includes(shortcut)) return undefined;
  return MOVE_BY_KEY[shortcut] ?? MOVE_BY_CODE[event.code];
}

export function bearingOfKey(event: Key): Bearing | undefined {
  if (SHORTCUT_LETTERS.includes(shortcutOf(event))) return undefined;
  const move = moveOfKey(event);
  return move ? MOVE_BEARINGS[move] : SLANT_BY_CODE[event.code];
}

/** Whether a key press is the game's, and not the browser's, a text field's or a dialog's. */
export function isForGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.altKey || event.metaKey) return false;
  return !isWithin(
    event,
    'input:not([type=checkbox]), textarea, select, [contenteditable], dialog[open]',
  );
}

export function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

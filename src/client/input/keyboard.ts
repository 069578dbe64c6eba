import type { Move } from '../../engine/labyrinth/moves.ts';

/** By position and not by letter, so that WASD is the same four keys on AZERTY and Dvorak. */
const MOVE_BY_CODE: Partial<Record<string, Move>> = { KeyW: 'U', KeyA: 'L', KeyS: 'D', KeyD: 'R' };
/** By meaning, which takes in the arrows of a number pad. */
const MOVE_BY_KEY: Partial<Record<string, Move>> = {
  ArrowUp: 'U',
  ArrowLeft: 'L',
  ArrowDown: 'D',
  ArrowRight: 'R',
};

export function moveOfKey({ code, key }: KeyboardEvent): Move | undefined {
  return MOVE_BY_CODE[code] ?? MOVE_BY_KEY[key];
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

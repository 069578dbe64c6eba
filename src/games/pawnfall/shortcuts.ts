import { isWithin, shortcutOf } from '#client/input/keyboard.ts';
import { DIRECTIONS, SPEEDS } from '#engine/pawnfall/fall.ts';
import type { Session } from './session.svelte.ts';

/** Single keys work only while the focus is on the board, the reserve or the controls. */
export function onShortcut(event: KeyboardEvent, session: Session, readBoard: () => void): void {
  if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) return;
  if (!isWithin(event, '[role=grid], .controls') || isWithin(event, 'dialog')) return;
  const key = shortcutOf(event);
  const direction = DIRECTIONS.find(([initial]) => initial === key);
  const speed = SPEEDS.find((_, index) => String(index + 1) === key);
  const actions: Partial<Record<string, () => unknown>> = {
    t: () => session.throw(),
    u: () => session.undo(),
    r: () => session.redo(),
    h: () => session.askForHint(),
    b: readBoard,
    escape: () => session.take(undefined),
  };
  if (direction) session.aim({ direction });
  else if (speed) session.aim({ speed });
  else if (actions[key]) actions[key]();
  else return;
  event.preventDefault();
}

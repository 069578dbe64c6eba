/** A gamepad sends no events for its buttons, so it is read at every frame while one is connected. */
import { bearingOf, type Bearing } from '#engine/play/course.ts';

/** The buttons' numbers in the Gamepad API's standard layout. */
const BUTTONS = { confirm: 0, up: 12, down: 13, left: 14, right: 15 };
/** A stick that is pushed less far than this counts as at rest. */
const DEAD_ZONE = 0.5;

type PadState = Pick<Gamepad, 'axes' | 'buttons'>;

const isDown = ({ buttons }: PadState, name: keyof typeof BUTTONS): boolean =>
  buttons.at(BUTTONS[name])?.pressed ?? false;

export const isConfirming = (pad: PadState): boolean => isDown(pad, 'confirm');

/** Where the cross or else the left stick points, to the nearest of so many equal ways. */
export function bearingOfGamepad(pad: PadState, ways: 4 | 8): Bearing | undefined {
  const x = Number(isDown(pad, 'right')) - Number(isDown(pad, 'left'));
  const y = Number(isDown(pad, 'down')) - Number(isDown(pad, 'up'));
  const push = x || y ? { x, y } : { x: pad.axes.at(0) ?? 0, y: pad.axes.at(1) ?? 0 };
  if (Math.hypot(push.x, push.y) < DEAD_ZONE) return undefined;
  const sector = 360 / ways;
  return (Math.round(bearingOf({ x: 0, y: 0 }, push) / sector) * sector) % 360;
}

/** Tells of each change in what `read` gives for the first pad that gives anything. Returns a way to stop. */
export function followGamepads<Value>(
  read: (pad: PadState) => Value | undefined,
  onchange: (value: Value | undefined, before: Value | undefined) => void,
): () => void {
  let frame = 0;
  let last: Value | undefined;

  function poll(): void {
    // Some browsers have no gamepads on plain HTTP, and in a frame they may be forbidden.
    const pads =
      isSecureContext && self === top ? navigator.getGamepads().filter((pad) => !!pad) : [];
    const before = last;
    last = pads.map(read).find((value) => value !== undefined);
    cancelAnimationFrame(frame);
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    if (last !== before) onchange(last, before);
  }

  addEventListener('gamepadconnected', poll);
  frame = requestAnimationFrame(poll);
  return () => {
    removeEventListener('gamepadconnected', poll);
    cancelAnimationFrame(frame);
  };
}

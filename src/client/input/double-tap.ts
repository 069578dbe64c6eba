export const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
const CONTROLS = 'a, button, input, label, summary';

interface Tap {
  down: PointerEvent;
  /** The `data-repeats` element that it fell in: a pad, an Undo, whatever is meant to be drummed on. */
  repeater?: Element | null;
}

const closest = ({ target }: Event, selector: string): Element | null | undefined =>
  target instanceof Element ? target.closest(selector) : undefined;

/** Safari counts no taps in a click's `detail`, so a finger's are told by time and place. */
function isFingerAgain(first: PointerEvent, second: PointerEvent): boolean {
  return (
    second.pointerType !== 'mouse' &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS
  );
}

/** Makes a double tap or click on a control act once: its second half reaches neither that control nor what took its place. */
export function ignoreSecondTaps(): void {
  /** The last tap, if it worked a control. */
  let first: Tap | undefined;
  let present: Tap | undefined;

  function isSecond({ down, repeater }: Tap, clickCount = 1): boolean {
    if (!first || (repeater && repeater === first.repeater)) return false;
    return down.pointerType === 'mouse' ? clickCount === 2 : isFingerAgain(first.down, down);
  }

  function onPointerDown(down: PointerEvent): void {
    present = { down, repeater: closest(down, '[data-repeats]') };
    if (isSecond(present)) down.stopImmediatePropagation();
  }

  function onClick(click: MouseEvent): void {
    // A key's click has no press behind it, nor has the one that a label passes on to its field.
    if (!present || click.detail === 0) return;
    if (isSecond(present, click.detail)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else first = closest(click, CONTROLS) ? present : undefined;
    present = undefined;
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
}

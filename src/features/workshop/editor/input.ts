/** Turns pointers and keys on the canvas into edits and moves of the view. */
import { moveOfKey } from '#client/input/keyboard.ts';
import { OFFSETS } from '#engine/tiles/moves.ts';
import type { Position } from '#engine/tiles/schema.ts';
import type { Draft } from './draft.svelte.ts';
import { paintTile, paintStroke, type Brush } from '#engine/tiles/edits.ts';
import { TOOLS, ZOOM_STEP } from './viewport.svelte.ts';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const LEAP_TILES = 10;
const LEAPS: Partial<Record<string, Position>> = {
  PageUp: { x: 0, y: -LEAP_TILES },
  PageDown: { x: 0, y: LEAP_TILES },
  Home: { x: -LEAP_TILES, y: 0 },
  End: { x: LEAP_TILES, y: 0 },
};
const WHEEL_PIXELS_TO_DOUBLE = 200;

const pixelOf = ({ offsetX, offsetY }: MouseEvent): Position => ({ x: offsetX, y: offsetY });

function middleAndSpread(pointers: Map<number, Position>): [Position, number] {
  const [a, b = a] = [...pointers.values()] as [Position, Position?];
  return [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, Math.hypot(a.x - b.x, a.y - b.y) || 1];
}

export class EditorInput {
  private readonly draft: Draft;
  private readonly pointers = new Map<number, Position>();
  /** Set while a pointer paints. Otherwise the pointers that are down move the view. */
  private painting?: { brush: Brush; last: Position };

  constructor(draft: Draft) {
    this.draft = draft;
  }

  press(event: PointerEvent): void {
    const { draft, pointers } = this;
    const { tool } = draft.viewport;
    pointers.set(event.pointerId, pixelOf(event));
    // A second finger shows that the first one began a pinch, and not a stroke.
    draft.endStroke({ keep: pointers.size === 1 });
    this.painting = undefined;
    if (pointers.size > 1 || tool === 'Move' || event.button === MIDDLE_BUTTON) return;
    const brush = event.button === RIGHT_BUTTON ? 'Floor' : tool;
    this.painting = { brush, last: draft.viewport.point(pixelOf(event)) };
    draft.beginStroke();
    draft.edit(paintTile(draft.grid, brush, this.painting.last));
  }

  drag(event: PointerEvent): void {
    const { draft, pointers, painting } = this;
    if (!pointers.has(event.pointerId)) return void draft.viewport.point(pixelOf(event));
    const [from, spreadBefore] = middleAndSpread(pointers);
    const [to, spread] = middleAndSpread(pointers.set(event.pointerId, pixelOf(event)));
    if (!painting) return draft.viewport.move({ from, to, factor: spread / spreadBefore });
    const tile = draft.viewport.point(to);
    draft.edit(paintStroke(draft.grid, painting.brush, painting.last, tile));
    painting.last = tile;
  }

  lift({ pointerId }: PointerEvent): void {
    this.pointers.delete(pointerId);
    this.painting = undefined;
    this.draft.endStroke();
  }

  /** While the whole drawing is in view, the wheel is left to scroll the page. */
  wheel(event: WheelEvent): void {
    const { viewport } = this.draft;
    const from = pixelOf(event);
    if (event.ctrlKey) viewport.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), from);
    else if (!viewport.canZoomOut) return;
    else viewport.move({ from, to: { x: from.x - event.deltaX, y: from.y - event.deltaY } });
    event.preventDefault();
  }

  /** Says whether the key was used. */
  key(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.altKey || event.metaKey) return false;
    const { draft } = this;
    const { viewport } = draft;
    const { tool, cursor } = viewport;
    const move = moveOfKey(event);
    const offset = move ? OFFSETS[move] : LEAPS[event.key];
    const chosen = TOOLS.find((_, index) => event.code === `Digit${index + 1}`);
    if (offset) {
      viewport.moveCursor(offset);
      if (event.shiftKey && tool !== 'Move') {
        draft.edit(paintStroke(draft.grid, tool, cursor, viewport.cursor));
      }
    } else if (event.key === ' ' || event.key === 'Enter') {
      if (tool !== 'Move' && !event.repeat) draft.edit(paintTile(draft.grid, tool, cursor));
    } else if (chosen) viewport.tool = chosen;
    else if (event.key === '+' || event.key === '=') viewport.zoom(ZOOM_STEP, viewport.cursorPixel);
    else if (event.key === '-') viewport.zoom(1 / ZOOM_STEP, viewport.cursorPixel);
    else return false;
    return true;
  }
}

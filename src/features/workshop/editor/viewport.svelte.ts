import { clamp } from '#client/clamp.ts';
import { cameraOf, maxZoom, moveView, pointAt, WHOLE } from '#components/maze/canvas/camera.ts';
import type { Grid, Position } from '#engine/tiles/schema.ts';

export const TOOLS = ['Wall', 'Floor', 'Start', 'Door', 'Move'] as const;
export const ZOOM_STEP = 2;

/** The editor's tool, zoom and cursor, which are no part of the undo history. */
export class Viewport {
  tool = $state<(typeof TOOLS)[number]>('Wall');
  showsHeat = $state(true);
  showsRoute = $state(true);
  /** In CSS pixels. */
  canvas = $state({ width: 1, height: 1 });
  private view = $state.raw(WHOLE);
  private pointed = $state.raw<Position>({ x: 1, y: 1 });
  private readonly grid: () => Grid;

  readonly camera = $derived.by(() => cameraOf(this.grid(), this.canvas, this.view));
  readonly canZoomOut = $derived(this.view.zoom > 1);
  readonly canZoomIn = $derived.by(() => this.view.zoom < maxZoom(this.grid(), this.canvas));
  readonly cursor = $derived.by(() => ({
    x: clamp(this.pointed.x, 0, this.grid().width - 1),
    y: clamp(this.pointed.y, 0, this.grid().height - 1),
  }));

  constructor(grid: () => Grid) {
    this.grid = grid;
  }

  /** Puts the cursor under a pixel, and gives that tile, which may lie outside the grid. */
  point(pixel: Position): Position {
    const { x, y } = pointAt(this.camera, pixel);
    return (this.pointed = { x: Math.floor(x), y: Math.floor(y) });
  }

  /** Moves the cursor by tiles, and the view after it when it would leave. */
  moveCursor(by: Position): void {
    this.pointed = { x: this.cursor.x + by.x, y: this.cursor.y + by.y };
    const from = this.cursorPixel;
    const margin = this.camera.scale * 1.5;
    const { width, height } = this.canvas;
    const to = {
      x: clamp(from.x, margin, width - margin),
      y: clamp(from.y, margin, height - margin),
    };
    this.move({ from, to });
  }

  get cursorPixel(): Position {
    const { x, y, scale } = this.camera;
    return { x: (this.cursor.x + 0.5 - x) * scale, y: (this.cursor.y + 0.5 - y) * scale };
  }

  move(motion: Parameters<typeof moveView>[3]): void {
    this.view = moveView(this.grid(), this.canvas, this.view, motion);
  }

  /** About the middle of the view, unless a pixel is given. */
  zoom(factor: number, from = { x: this.canvas.width / 2, y: this.canvas.height / 2 }): void {
    this.move({ from, factor });
  }

  showWhole(): void {
    this.view = WHOLE;
  }
}

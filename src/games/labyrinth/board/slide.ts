import type { Position } from '#engine/tiles/schema.ts';

/**
 * Chromium runs the main thread for every frame of an animation's last 40 ms. So each slide ends
 * with this long a pause, and in a glide the next slide replaces it before those frames come.
 */
const STILL_MS = 60;

/**
 * Moves an element along a way at an even pace. The compositor draws it, so a frame between two
 * steps costs the page no script, layout or paint.
 */
export class Slide {
  private animation?: Animation;
  private readonly ms: number;

  constructor(ms: number) {
    this.ms = ms;
  }

  /** From 0 to 1, and 1 at rest. */
  get progress(): number {
    return Math.min(1, Number(this.animation?.currentTime ?? Infinity) / this.ms);
  }

  /** The way is in tiles of `pixels` each. */
  start(element: HTMLElement, way: readonly Position[], pixels: number): void {
    // A layer that rests between two device pixels is blurred.
    const sharp = (tiles: number): number =>
      Math.round(tiles * pixels * devicePixelRatio) / devicePixelRatio;
    const points = [...way, way[way.length - 1]];
    const transform = points.map(({ x, y }) => `translate(${sharp(x)}px, ${sharp(y)}px)`);
    let length = 0;
    const marks = way.map(({ x, y }, index) => {
      const before = way[Math.max(0, index - 1)];
      return (length += Math.hypot(x - before.x, y - before.y));
    });
    const duration = this.ms + STILL_MS;
    const offset = [...marks.map((mark) => ((mark / (length || 1)) * this.ms) / duration), 1];

    this.animation?.cancel();
    this.animation = element.animate({ transform, offset }, { duration, fill: 'both' });
    // Left to the compositor it would start a frame late, and a glide would stutter at each step.
    this.animation.startTime = document.timeline.currentTime;
  }
}

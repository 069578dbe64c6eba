import type { Position } from '../tiles/schema.ts';
import { rounded, type Path, type Pen } from './paths.ts';

/**
 * Draws from point to point. It lifts the pen only where it must, and makes one line of several in
 * a row. Points are rounded as a file will round them, so that errors do not add up along a line.
 */
export class Tracer {
  private readonly pen: Pen;
  private x = NaN;
  private y = NaN;
  /** The straight line that is not drawn yet, since it may go on. */
  private dx = 0;
  private dy = 0;

  constructor(pen: Pen) {
    this.pen = pen;
  }

  from(point: Position): this {
    const x = rounded(point.x);
    const y = rounded(point.y);
    if (x === this.x && y === this.y) return this;
    this.flush();
    this.pen.moveTo((this.x = x), (this.y = y));
    return this;
  }

  /** In a straight line, or by an arc of a radius as `Pen` takes it. */
  to(point: Position, radius = 0): this {
    const dx = rounded(point.x) - this.x;
    const dy = rounded(point.y) - this.y;
    const goesOn = dx * this.dy === dy * this.dx && dx * this.dx + dy * this.dy > 0;
    if (radius || !goesOn) this.flush();
    if (!radius) {
      this.dx += dx;
      this.dy += dy;
    } else if (dx || dy) this.pen.arcBy(dx, dy, radius);
    this.x = rounded(point.x);
    this.y = rounded(point.y);
    return this;
  }

  flush(): void {
    if (this.dx || this.dy) this.pen.lineBy(this.dx, this.dy);
    this.dx = this.dy = 0;
  }
}

export function traced(draw: (tracer: Tracer) => void): Path {
  return (pen) => {
    const tracer = new Tracer(pen);
    draw(tracer);
    tracer.flush();
  };
}

/** A point moved by some times a direction. */
export function shifted(point: Position, direction: Position, times: number): Position {
  return { x: point.x + direction.x * times, y: point.y + direction.y * times };
}

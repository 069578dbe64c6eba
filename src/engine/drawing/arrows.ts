import type { Gap } from '../cells/maze.ts';
import type { Path } from './paths.ts';
import { shifted, traced } from './tracer.ts';

/** An arrow's length, and its distance from the gap, at the least. */
export const ARROW = { length: 0.7, clearance: 0.2, barb: 0.24 };

/** Outside each gap, pointing out (1) or in (-1). */
export function arrows(gaps: readonly Gap[], way: 1 | -1, scale: number): Path {
  return traced((tracer) => {
    for (const gap of gaps) {
      const { facing } = gap;
      const middle = shifted(gap, facing, (ARROW.clearance + ARROW.length / 2) * scale);
      const tip = shifted(middle, facing, (way * ARROW.length * scale) / 2);
      const neck = shifted(tip, facing, -way * ARROW.barb * scale);
      const sideways = { x: -facing.y * scale, y: facing.x * scale };
      tracer.from(shifted(tip, facing, -way * ARROW.length * scale)).to(tip);
      tracer.from(shifted(neck, sideways, ARROW.barb)).to(tip);
      tracer.to(shifted(neck, sideways, -ARROW.barb));
    }
  });
}

import type { Position } from '#engine/tiles/schema.ts';
import { CellsBuilder, OUTSIDE, type Cells } from '#engine/play/graph.ts';
import { wholeSide, type Lattice, type TilingRule } from './lattice.ts';

const FIRST_RING_CELLS = 6;

/** Ring n lies between the radii n and n + 1. The centre is ring 0. */
interface Ring {
  readonly radius: number;
  readonly firstSlot: number;
  readonly cells: number;
  /** How many outer sides each of its cells has. */
  readonly split: number;
}

function ringsUpTo(last: number): Ring[] {
  const rings = [{ radius: 0, firstSlot: 0, cells: 1, split: FIRST_RING_CELLS }];
  for (let radius = 1; radius <= last; radius++) {
    const inner = rings[radius - 1];
    const cells = inner.cells * inner.split;
    // A cell splits once each half would be a quarter of pi wide.
    const split = radius < last && 4 * (radius + 1) >= cells ? 2 : 1;
    rings.push({ radius, firstSlot: inner.firstSlot + inner.cells, cells, split });
  }
  return rings;
}

/** The sine of a share of a full turn, by Taylor's series: runtimes differ in `Math.sin`. */
function sine(turns: number): number {
  const halfTurns = Math.round(2 * turns);
  const angle = (2 * turns - halfTurns) * Math.PI;
  let sum = 1;
  for (let power = 13; power > 1; power -= 2) {
    sum = 1 - (sum * angle * angle) / (power * (power - 1));
  }
  return halfTurns % 2 === 0 ? angle * sum : -angle * sum;
}

const diagonal = (width: number, height: number): number =>
  Math.sqrt(width * width + height * height);

function disc(last: number): Lattice {
  const rings = ringsUpTo(last);
  const count = rings[last].firstSlot + rings[last].cells;
  const middle = last + 1;

  /** Clockwise from the top, where a cell of the last ring has its middle. */
  function pointAt(radius: number, share: number): Position {
    const turns = share - 0.5 / rings[last].cells;
    return { x: middle + radius * sine(turns), y: middle - radius * sine(turns + 0.25) };
  }

  function ringAt(slot: number): Ring {
    // Fewer than 4r² slots lie inside radius r, so the search can begin there.
    let radius = Math.floor(Math.sqrt(slot / 4));
    while (radius < last && rings[radius + 1].firstSlot <= slot) radius++;
    return rings[radius];
  }

  /** A cell's sides are its outer ones, then clockwise, inward and anticlockwise. */
  function cells(): Cells {
    const builder = new CellsBuilder(count, FIRST_RING_CELLS);
    for (const { radius, firstSlot, cells, split } of rings) {
      for (let index = 0; index < cells; index++) {
        const { x, y } = pointAt(radius && radius + 0.5, (index + 0.5) / cells);
        builder.addCell(x, y);
        for (let nth = 0; nth < split; nth++) {
          builder.addSide(radius < last ? firstSlot + cells + index * split + nth : OUTSIDE);
        }
        if (radius === 0) continue;
        const inner = rings[radius - 1];
        builder.addSide(firstSlot + ((index + 1) % cells));
        builder.addSide(inner.firstSlot + Math.floor(index / inner.split));
        builder.addSide(firstSlot + ((index + cells - 1) % cells));
      }
    }
    return builder.finish();
  }

  return {
    count,
    width: 2 * middle,
    height: 2 * middle,
    cells,
    corner(slot, nth) {
      const { radius, firstSlot, cells, split } = ringAt(slot);
      const index = slot - firstSlot;
      if (nth <= split) return pointAt(radius + 1, (index + nth / split) / cells);
      return pointAt(radius, (nth === split + 1 ? index + 1 : index) / cells);
    },
    radius(slot, nth) {
      const { radius, split } = ringAt(slot);
      if (nth < split) return radius + 1;
      return nth === split + 1 ? -radius : 0;
    },
    fit: (width, height) => (2 * middle) / diagonal(width, height),
  };
}

/** Rings round a centre, whose cells split as they widen. */
export const polar: TilingRule = {
  measures: ['rings'],
  isRound: true,
  sizeFor: (width, height) => ({ rings: wholeSide(diagonal(width, height) / 2 - 1) }),
  lattice: ({ rings }) => disc(rings),
};

import type { Position } from '#engine/tiles/schema.ts';
import type { SearchSpace } from './search-space.ts';

/** More doors than this are taken in groups, so that an estimate stays cheap. */
const MOST_TARGETS = 16;

/** The least and the greatest of some coordinates. */
type Span = [number, number];

function spanOf(points: readonly Position[], axis: keyof Position): Span {
  const values = points.map((point) => point[axis]).sort((one, other) => one - other);
  return [values[0], values[values.length - 1]];
}

const gapTo = ([least, most]: Span, value: number): number =>
  Math.max(least - value, value - most, 0);

/** The steps from a cell to the nearest door if there were no walls. It is never too high. */
export function doorEstimate({
  doors,
  pointOf,
  leastSteps,
}: SearchSpace): (cell: number) => number {
  const groupSize = Math.ceil(doors.length / MOST_TARGETS);
  const boxes: [Span, Span][] = [];
  for (let first = 0; first < doors.length; first += groupSize) {
    const points = doors.slice(first, first + groupSize).map(pointOf);
    boxes.push([spanOf(points, 'x'), spanOf(points, 'y')]);
  }
  return (cell) => {
    const { x, y } = pointOf(cell);
    let least = Infinity;
    for (const [across, down] of boxes) {
      least = Math.min(least, leastSteps(gapTo(across, x), gapTo(down, y)));
    }
    return least;
  };
}

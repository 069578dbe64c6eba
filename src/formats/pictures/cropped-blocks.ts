/** Lays a grid over blocks whose outer wall was cut through, as cropping a screenshot does. */
import { fitBlocks, sampleBlocks, SMALL_TILE } from './blocks.ts';
import { weightOf, type Axis } from './edges.ts';
import type { Fit } from './fit.ts';
import type { Ink } from './ink.ts';

/** The share of a tile by which a wall may be too thick or thin, and still count as whole. */
const SLACK = 0.15;

/** The grid that fits inside the outer wall, carried on outwards. None if that wall is whole. */
export function fitCroppedBlocks(ink: Ink, axes: Axis[], crispness: number): Fit | undefined {
  const corridor = Math.min(...axes.map(commonestCorridor));
  const inside = axes.flatMap((axis) => insideOuterWall(axis) ?? []);
  if (corridor <= SMALL_TILE || inside.length < axes.length) return undefined;
  // Thin walls fit blocks too, but only far smaller ones than their corridors are wide.
  const maxTiles = (1.5 * inside[0].length * inside[1].length) / corridor ** 2;
  const inner = fitBlocks(ink, inside, crispness, maxTiles);
  if (!inner) return undefined;

  const size = inner.columns[1] - inner.columns[0];
  const walls = axes.map(({ from, length }, at) => [
    inside[at].from - from,
    from + length - inside[at].from - inside[at].length,
  ]);
  const tilesIn = (wall: number): number => Math.max(1, Math.round(wall / size));
  const isWhole = (wall: number): boolean =>
    Math.abs(wall - tilesIn(wall) * size) <= Math.max(1, SLACK * size);
  if (walls.flat().every(isWhole)) return undefined;

  const depthsOf = (wall: number): number[] => {
    const count = tilesIn(wall);
    return Array.from({ length: count }, (_, at) => (at + 1 < count ? (at + 1) * size : wall));
  };
  const lines = [inner.columns, inner.rows].map((some, at) => {
    const [before, after] = walls[at].map(depthsOf);
    return [
      ...before.map((depth) => some[0] - depth).reverse(),
      ...some,
      ...after.map((depth) => some[some.length - 1] + depth),
    ];
  });
  return sampleBlocks(ink, lines);
}

function commonestCorridor({ corridors }: Axis): number {
  return corridors.indexOf(Math.max(...corridors));
}

/** The stretch from the first edge to the last, passing over those that only a speck has. */
function insideOuterWall(axis: Axis): Axis | undefined {
  const heaviest = Math.max(...axis.edges.map(weightOf));
  const marked = axis.edges.filter((edge) => weightOf(edge) > heaviest / 4);
  if (marked.length < 2) return undefined;
  const [first, last] = [marked[0].at, marked[marked.length - 1].at];
  const edges = axis.edges
    .filter(({ at }) => at > first && at < last)
    .map((edge) => ({ ...edge, at: edge.at - first }));
  return { ...axis, from: axis.from + first, length: last - first, edges };
}

import type { Graph } from '#engine/play/graph.ts';
import type { Groups } from '#engine/cells/groups.ts';
import { PIECE_TINTS, type Tint } from './still.ts';

/** A colour for each of the cells, by its piece. A piece keeps its own unless a neighbour has taken it. */
export function pieceTints(
  { firstSide, across }: Graph,
  groups: Groups,
  cells: readonly number[],
): Map<number, Tint> {
  const pieces = new Map<number, number[]>();
  for (const cell of cells) {
    const leader = groups.leaderOf(cell);
    const piece = pieces.get(leader) ?? [];
    piece.push(cell);
    pieces.set(leader, piece);
  }
  const tints = new Map<number, Tint>();
  for (const [leader, piece] of pieces) {
    const around = piece.flatMap((cell) => [
      ...across.subarray(firstSide[cell], firstSide[cell + 1]),
    ]);
    const taken = new Set(around.map((cell) => tints.get(cell)));
    const own = PIECE_TINTS[leader % PIECE_TINTS.length];
    const tint = [own, ...PIECE_TINTS].find((tint) => !taken.has(tint)) ?? own;
    for (const cell of piece) tints.set(cell, tint);
  }
  return tints;
}

import type { Random } from '../random.ts';
import type { Open } from './algorithms/carving.ts';
import { OUTSIDE, type Graph } from '../play/graph.ts';

/** Opens `percent` of the dead ends, rounded up. A cell with one neighbour has no wall to open. */
export function openDeadEnds(
  { count, firstSide, across }: Graph,
  isOpen: Uint8Array,
  open: Open,
  percent: number,
  random: Random,
): void {
  function isDeadEnd(cell: number): boolean {
    let passages = 0;
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) passages += isOpen[side];
    return passages === 1;
  }
  const deadEnds: number[] = [];
  for (let cell = 0; cell < count; cell++) if (isDeadEnd(cell)) deadEnds.push(cell);

  let wanted = Math.ceil((deadEnds.length * percent) / 100);
  for (const index of random.permutation(deadEnds.length)) {
    if (wanted <= 0) return;
    const cell = deadEnds[index];
    const walls: number[] = [];
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
      if (!isOpen[side] && across[side] !== OUTSIDE) walls.push(side);
    }
    if (!isDeadEnd(cell) || walls.length === 0) continue;
    const side = walls[random.below(walls.length)];
    // Breaking through to another dead end opens both.
    wanted -= isDeadEnd(across[side]) ? 2 : 1;
    open(cell, side);
  }
}

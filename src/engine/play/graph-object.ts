import { rounded } from '../drawing/paths.ts';
import type { Terrain } from './effort.ts';

/** Cells as plain data, which are named by their index in `cells`. */
export interface GraphObject {
  /** The centres, in units of about one cell. A crossing is two cells, and one is `under`. */
  cells: { x: number; y: number; under?: true }[];
  /** Each once, with the lower cell first. */
  passages: [number, number][];
}

export function graphObject(
  { passages: graph, x, y }: Terrain,
  isLower: (cell: number) => boolean,
): GraphObject {
  const { count, firstSide, across } = graph;
  const cells: GraphObject['cells'] = [];
  const passages: GraphObject['passages'] = [];
  for (let cell = 0; cell < count; cell++) {
    const centre = { x: rounded(x[cell]), y: rounded(y[cell]) };
    cells.push(isLower(cell) ? { ...centre, under: true } : centre);
    for (let side = firstSide[cell]; side < firstSide[cell + 1]; side++) {
      if (across[side] > cell) passages.push([cell, across[side]]);
    }
  }
  return { cells, passages };
}

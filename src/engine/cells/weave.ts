/**
 * Crossings are laid before the maze is carved. The cells that they join then count as one, and
 * any algorithm carves the graph that is left.
 */
import type { Random } from '../random.ts';
import type { Open } from './algorithms/carving.ts';
import { CellsBuilder, OUTSIDE, sideTowards, type Cells, type Graph } from '../play/graph.ts';
import { Groups } from './groups.ts';
import { EAST, NORTH, SOUTH, WEST } from './tilings/square.ts';

/** The share of the cells that are crossings at a weave of 100: about as many as will fit. */
const DENSEST = 0.16;
const SIDES = 4;

/** The cells that become bridges. None is beside another, and together they close no loop. */
function pickBridges({ count, across }: Graph, weave: number, random: Random): number[] {
  const wanted = Math.ceil((count * DENSEST * weave) / 100);
  const bridges = new Set<number>();
  const isKeptFlat = new Uint8Array(count);
  const joined = new Groups(count);
  for (const cell of random.permutation(count)) {
    if (bridges.size === wanted) break;
    if (isKeptFlat[cell]) continue;
    const around = [NORTH, EAST, SOUTH, WEST].map((nth) => across[SIDES * cell + nth]);
    if (around.includes(OUTSIDE)) continue;
    // The way round by this corner keeps the two passages connected.
    const corner = across[SIDES * around[NORTH] + EAST];
    if (corner === OUTSIDE || bridges.has(corner)) continue;
    if (new Set(around.map((next) => joined.leaderOf(next))).size < SIDES) continue;
    joined.unite(around[NORTH], around[SOUTH]);
    joined.unite(around[EAST], around[WEST]);
    for (const flat of [...around, corner]) isKeptFlat[flat] = 1;
    bridges.add(cell);
  }
  return [...bridges];
}

export interface Woven {
  /** With one more for each crossing, which lies under the bridge. */
  readonly cells: Cells;
  /** Both cells of every crossing. Each has two sides, which must be opened. */
  readonly crossings: readonly number[];
}

export function weaveCells(flat: Cells, weave: number, random: Random): Woven {
  const bridges = pickBridges(flat, weave, random);
  const builder = new CellsBuilder(flat.count + bridges.length, SIDES);
  for (let index = 0; index < flat.count + bridges.length; index++) {
    const cell = index < flat.count ? index : bridges[index - flat.count];
    builder.addCell(flat.x[cell], flat.y[cell]);
    for (let nth = 0; nth < SIDES; nth++) builder.addSide(flat.across[SIDES * cell + nth]);
  }
  const cells = builder.finish();
  const crossings = bridges.flatMap((bridge, index) => {
    const under = flat.count + index;
    const tunnel = random.below(2) ? [NORTH, SOUTH] : [EAST, WEST];
    for (let nth = 0; nth < SIDES; nth++) {
      const next = flat.across[SIDES * bridge + nth];
      if (tunnel.includes(nth)) cells.across[sideTowards(cells, next, bridge)] = under;
      cells.across[SIDES * (tunnel.includes(nth) ? bridge : under) + nth] = OUTSIDE;
    }
    return [bridge, under];
  });
  return { cells, crossings };
}

/** Opens the crossings, and returns the graph that is left to carve, with the way to open it. */
export function contract({ cells, crossings }: Woven, open: Open): { graph: Graph; open: Open } {
  const { count, across } = cells;
  const joined = new Groups(count);
  for (const cell of crossings) {
    for (let side = SIDES * cell; side < SIDES * (cell + 1); side++) {
      if (across[side] === OUTSIDE) continue;
      open(cell, side);
      joined.unite(cell, across[side]);
    }
  }
  const groupOf = new Int32Array(count);
  let groups = 0;
  for (let cell = 0; cell < count; cell++) {
    const leader = joined.leaderOf(cell);
    groupOf[cell] = leader === cell ? groups++ : groupOf[leader];
  }
  // A counting sort of the sides that lead out of their group.
  const ownGroup = (side: number): number => groupOf[Math.floor(side / SIDES)];
  const leadsOut = (side: number): boolean =>
    across[side] !== OUTSIDE && groupOf[across[side]] !== ownGroup(side);
  const firstSide = new Int32Array(groups + 1);
  for (let side = 0; side < across.length; side++) {
    if (leadsOut(side)) firstSide[ownGroup(side) + 1]++;
  }
  for (let group = 0; group < groups; group++) firstSide[group + 1] += firstSide[group];
  const sides = new Int32Array(firstSide[groups]);
  const filled = firstSide.slice();
  for (let side = 0; side < across.length; side++) {
    if (leadsOut(side)) sides[filled[ownGroup(side)]++] = side;
  }
  return {
    graph: { count: groups, firstSide, across: sides.map((side) => groupOf[across[side]]) },
    open: (_, side) => open(Math.floor(sides[side] / SIDES), sides[side]),
  };
}

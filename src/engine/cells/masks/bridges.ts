import { OUTSIDE, type Graph } from '#engine/play/graph.ts';
import { Groups } from '../groups.ts';
import { JOINT } from '../stencil.ts';

const UNCLAIMED = -1;

/** The connected parts of the used slots. */
export function partsOf({ count, firstSide, across }: Graph, used: Uint8Array): Groups {
  const parts = new Groups(count);
  for (let slot = 0; slot < count; slot++) {
    if (!used[slot]) continue;
    for (let side = firstSide[slot]; side < firstSide[slot + 1]; side++) {
      if (across[side] > slot && used[across[side]]) parts.unite(slot, across[side]);
    }
  }
  return parts;
}

/**
 * Adds to `used` the short bridges, one cell wide, that make one piece of its parts. All parts
 * spread over the empty slots at once, and where two first meet, the ways back are the bridge.
 */
export function addBridges(lattice: Graph, used: Uint8Array): void {
  const { count, firstSide, across } = lattice;
  const parts = partsOf(lattice, used);
  const cameFrom = new Int32Array(count).fill(UNCLAIMED);
  const queue = new Int32Array(count);
  let tail = 0;
  let apart = -1;
  // From the last slot, so that letters are joined at their feet, where it changes them least.
  for (let slot = count - 1; slot >= 0; slot--) {
    if (!used[slot]) continue;
    cameFrom[slot] = queue[tail++] = slot;
    if (parts.leaderOf(slot) === slot) apart++;
  }
  const buildBack = (from: number): void => {
    for (let slot = from; !used[slot]; slot = cameFrom[slot]) used[slot] = JOINT;
  };
  for (let head = 0; apart > 0; head++) {
    const slot = queue[head];
    for (let side = firstSide[slot]; side < firstSide[slot + 1]; side++) {
      const next = across[side];
      if (next === OUTSIDE || !parts.unite(slot, next)) continue;
      if (cameFrom[next] === UNCLAIMED) {
        cameFrom[next] = slot;
        queue[tail++] = next;
      } else {
        buildBack(slot);
        buildBack(next);
        apart--;
      }
    }
  }
}

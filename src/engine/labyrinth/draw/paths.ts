/** SVG path data in tile units, with the centre of tile (x, y) at the point (x, y). */
import type { Grid, Position } from '../schema.ts';
import { TILES } from '../tiles.ts';

/** Walls as thin lines through their tiles' centres, which leaves the corridors wide. */
export function wallPath({ width, height, tiles }: Grid): string {
  const isWall = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && !TILES[tiles[y * width + x]].enterable;
  let path = '';
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isWall(x, y)) continue;
      let right = 0;
      let down = 0;
      if (!isWall(x - 1, y)) while (isWall(x + right + 1, y)) right++;
      if (!isWall(x, y - 1)) while (isWall(x, y + down + 1)) down++;
      const standsAlone = !down && !isWall(x - 1, y) && !isWall(x, y - 1);
      if (right || standsAlone) path += `M${x} ${y}h${right}`;
      if (down) path += `M${x} ${y}v${down}`;
    }
  }
  return path;
}

/** One line through the positions, with a point only where it turns. */
export function linePath(positions: readonly Position[]): string {
  const turns = positions.filter((at, index) => {
    if (index === 0 || index === positions.length - 1) return true;
    const [before, after] = [positions[index - 1], positions[index + 1]];
    return at.x - before.x !== after.x - at.x || at.y - before.y !== after.y - at.y;
  });
  return turns.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join('');
}

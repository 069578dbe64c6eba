import type { Random } from '../../../random.ts';
import { DOWN, LEFT, RIGHT, UP, type Cells } from '../cells.ts';

/**
 * Goes row by row, knowing only which cells of the row are already connected. Each such set is a
 * ring, linked from left to right. Sets never cross, so two neighbours share one exactly when one
 * follows the other in its ring.
 *
 * Coin tosses can't be predicted, so there is no branch on them: a change that is not wanted is
 * written to column 0, which is the rim.
 */
export function eller({ columns, rows, stride, passages }: Cells, random: Random): void {
  const after = new Int32Array(stride).map((_, x) => x);
  const before = after.slice();
  for (let y = 1; y <= rows; y++) {
    // The last row joins whatever is still apart, and leads nowhere down.
    const isLastRow = Number(y === rows);
    let coins = 0;
    let joined = 0;
    for (let x = 1, cell = y * stride + 1; x <= columns; x++, cell++) {
      coins = (x & 15) === 1 ? random.next() | 0 : coins >> 2;
      const fromLeft = joined;

      const follower = after[x];
      const isApart = -(follower ^ (x + 1)) >>> 31;
      joined = (coins | isLastRow) & isApart & ((x - columns) >>> 31);
      const ifJoined = -joined;
      const tail = before[x + 1];
      after[tail & ifJoined] = follower;
      before[follower & ifJoined] = tail;
      const next = follower ^ ((follower ^ (x + 1)) & ifJoined);

      // A cell with no passage down leaves its set, which the set's only cell may not do.
      const previous = before[x];
      const leaves = ((coins >> 1) | isLastRow) & (-(next ^ x) >>> 31);
      const ifLeaves = -leaves;
      const heir = x ^ ((x ^ previous) & ifLeaves);
      after[x] = x;
      before[x & ifLeaves] = x;
      after[heir] = next;
      before[next] = heir;

      const fromAbove = (passages[cell - stride] >> DOWN) & 1;
      const down = (leaves | isLastRow) ^ 1;
      passages[cell] = (fromAbove << UP) | (joined << RIGHT) | (down << DOWN) | (fromLeft << LEFT);
    }
  }
}

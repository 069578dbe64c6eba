/**
 * Counting the rows above a score would read the whole board. Two tiers of counters, by score and
 * by 128 scores, give any rank from under 200 rows however long the board is.
 */
import { and, inArray, sql, type SQL } from 'drizzle-orm';
import { renewStamp } from './board-cache.ts';
import type { Database, Statement } from './database.ts';
import { bests, counts } from './tables.ts';

/** A tier is the number of low bits dropped from a score to give its bucket. */
const FINE = 0;
export const COARSE = 7;

/**
 * Wraps statements that change players' bests on `boards`, or else on all: it subtracts the old
 * bests from the counters first, and adds the new ones last. Run the result in one batch.
 */
export function withRankCountUpdates(
  db: Database,
  players: string[],
  boards: string[] | undefined,
  changes: Statement[],
  { renewsStamp = true } = {},
): Statement[] {
  if (boards?.length === 0) return [];
  const theirs = and(inArray(bests.player, players), boards && inArray(bests.board, boards));
  const count = (change: 1 | -1): Statement =>
    db
      .insert(counts)
      .select(
        sql`select ${bests.board}, tier, -${bests.minusPoints} >> tier, ${change}
            from ${bests}, (select ${FINE} as tier union all select ${COARSE})
            where ${theirs}`,
      )
      .onConflictDoUpdate({
        target: [counts.board, counts.tier, counts.bucket],
        set: { players: sql`players + excluded.players` },
      });
  // Players may have bests only before the changes, or only after. With none, no board has changed.
  const renew = (): Statement[] =>
    renewsStamp ? [renewStamp(db, sql`exists (select 1 from ${bests} where ${theirs})`)] : [];
  return [count(-1), ...renew(), ...changes, count(1), ...renew()];
}

function sumOf(board: string | SQL, tier: number, buckets?: SQL): SQL<number> {
  return sql`(select coalesce(sum(players), 0) from ${counts}
              where ${and(sql`board = ${board} and tier = ${tier}`, buckets)})`;
}

export function playersOn(board: string | SQL): SQL<number> {
  return sumOf(board, COARSE);
}

export function playersWith(board: string, points: number): SQL<number> {
  return sumOf(board, FINE, sql`bucket = ${points}`);
}

export function playersAbove(board: string | SQL, points: number | SQL): SQL<number> {
  const topOfBucket = sql`(${points} | ${2 ** COARSE - 1})`;
  const coarse = sumOf(board, COARSE, sql`bucket > (${points} >> ${COARSE})`);
  const fine = sumOf(board, FINE, sql`bucket > ${points} and bucket <= ${topOfBucket}`);
  return sql`(${coarse} + ${fine})`;
}

export function playersBelowInBucket(board: string, points: number): SQL<number> {
  return sumOf(board, FINE, sql`bucket >= ${(points >> COARSE) << COARSE} and bucket < ${points}`);
}

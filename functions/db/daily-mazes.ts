/** The one maze of each date, and what its board's counters say about how it went. */
import { and, desc, eq, gt, isNull, sql } from 'drizzle-orm';
import { cachedWhileUnchanged } from './board-cache.ts';
import { withRetries, type Database } from './database.ts';
import { COARSE, playersBelowInBucket } from './rank-counts.ts';
import { bests, counts, dailyMazes, runs, type Heat } from './tables.ts';

export type DailyMazeRow = typeof dailyMazes.$inferSelect;

export function findDailyMaze(db: Database, date: string): Promise<DailyMazeRow | undefined> {
  return withRetries(() => db.select().from(dailyMazes).where(eq(dailyMazes.date, date)).get());
}

/** The first maze that is offered for a date stays, and everyone gets that one. */
export async function keepDailyMaze(
  db: Database,
  date: string,
  sent: DailyMazeRow['sent'],
): Promise<DailyMazeRow> {
  const [, [stored]] = await withRetries(() =>
    db.batch([
      db.insert(dailyMazes).values({ date, sent }).onConflictDoNothing(),
      db.select().from(dailyMazes).where(eq(dailyMazes.date, date)),
    ]),
  );
  return stored;
}

export async function keepHeat(db: Database, date: string, heat: Heat): Promise<void> {
  await withRetries(() =>
    db
      .update(dailyMazes)
      .set({ heat })
      .where(and(eq(dailyMazes.date, date), isNull(dailyMazes.heat))),
  );
}

/** So many players have from `least` points to 127 more. On the Daily's board, they took equal steps. */
export interface Bucket {
  least: number;
  players: number;
}

const isBucketOf = (board: string): ReturnType<typeof and> =>
  and(eq(counts.board, board), eq(counts.tier, COARSE), gt(counts.players, 0));

/** Best first. */
export function readBuckets(db: Database, board: string): Promise<Bucket[]> {
  return cachedWhileUnchanged(db, ['buckets', board], () =>
    withRetries(() =>
      db
        .select({ least: sql<number>`${counts.bucket} << ${COARSE}`, players: counts.players })
        .from(counts)
        .where(isBucketOf(board))
        .orderBy(desc(counts.bucket)),
    ),
  );
}

/** The players who took as many steps, and longer. */
export function countSlower(db: Database, board: string, points: number): Promise<number> {
  return cachedWhileUnchanged(db, ['slower', board, points], async () => {
    const [{ slower }] = await withRetries(() =>
      db.select({ slower: playersBelowInBucket(board, points).as('slower') }).from(sql`(select 1)`),
    );
    return slower;
  });
}

const WALKS_PER_BUCKET = 5;

/** A few walks from each bucket, with the number of players that they stand for. */
export async function sampleWalks(
  db: Database,
  board: string,
): Promise<{ players: number; walks: number[][] }[]> {
  const walks = sql<string>`(select json_group_array(results -> '$[0].cells') from ${runs} where id in (
    select run_id from ${bests} where bests.board = ${board}
      and minus_points between -((counts.bucket + 1 << ${COARSE}) - 1) and -(counts.bucket << ${COARSE})
    limit ${WALKS_PER_BUCKET}))`;
  const rows = await withRetries(() =>
    db.select({ players: counts.players, walks }).from(counts).where(isBucketOf(board)),
  );
  return rows.map((row) => ({ ...row, walks: JSON.parse(row.walks) as number[][] }));
}

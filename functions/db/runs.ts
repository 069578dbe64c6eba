/** A write returns nothing when another request changed the run first; the caller reads again. */
import { and, eq, getTableColumns, inArray, isNull, lt, sql, type SQL } from 'drizzle-orm';
import type { Board } from '../shared/vocabulary.ts';
import { bestOf, offerBests, withdrawFromBoards } from './bests.ts';
import { forgetReadsOf } from './board-cache.ts';
import { isUnclaimed, keepClaims } from './claims.ts';
import { applyCharge, wasAdmitted, type Charge } from './quotas.ts';
import { withRankCountUpdates, playersAbove, playersOn } from './rank-counts.ts';
import { withRetries, type Database } from './database.ts';
import { bests, runs, type Run } from './tables.ts';

export interface BoardEntry {
  board: Board;
  key: string;
}

function isUnchanged(run: Run): SQL | undefined {
  return and(eq(runs.id, run.id), eq(runs.revision, run.revision));
}

type NewRun = Omit<typeof runs.$inferInsert, 'results'>;

/** Gives the run with this id, new or not, or nothing if it is new and the day's budget is spent. */
export async function insertRun(
  db: Database,
  run: NewRun,
  charge: Charge,
): Promise<Run | undefined> {
  const row: Partial<Run> = { ...run, hidden: false, revision: 0, results: [] };
  // An insert with a condition has to be written as a select of every column.
  const values = Object.entries(getTableColumns(runs)).map(([name, column]) =>
    sql.param(row[name as keyof Run] ?? null, column),
  );
  const [, , found] = await withRetries(() =>
    db.batch([
      applyCharge(db, charge, sql`not exists (select 1 from ${runs} where id = ${run.id})`),
      db
        .insert(runs)
        .select(sql`select ${sql.join(values, sql`, `)} where ${wasAdmitted(charge)}`)
        .onConflictDoNothing(),
      db.select().from(runs).where(eq(runs.id, run.id)),
    ]),
  );
  return found.at(0);
}

export function findRun(db: Database, id: string): Promise<Run | undefined> {
  return withRetries(() => db.select().from(runs).where(eq(runs.id, id)).get());
}

/** With `claimDaily`, the run becomes ranked unless its player has claimed that date's attempt. */
export async function saveLevels(
  db: Database,
  run: Run,
  { claimDaily = false } = {},
): Promise<Run | undefined> {
  const changes = { openLevel: run.openLevel, results: run.results, revision: run.revision + 1 };
  const saved = await withRetries(() =>
    db
      .update(runs)
      .set(claimDaily ? { ...changes, ranked: isUnclaimed(run) } : changes)
      .where(isUnchanged(run))
      .returning({ ranked: runs.ranked, revision: runs.revision }),
  );
  return saved.length > 0 ? { ...run, ...saved[0] } : undefined;
}

/**
 * Makes a run another player's. A daily stays ranked only for a player with no runs, or anyone could
 * try it under many keys and save the best under their own.
 */
export async function handOver(
  db: Database,
  run: Run,
  player: string,
  now: number,
): Promise<Run | undefined> {
  const isNewcomer = sql`not exists (select 1 from ${runs} where player = ${player})
    and ${isUnclaimed({ ...run, player })}`;
  const ranked = run.ranked && (run.mode === 'tournament' || isNewcomer);
  const [, saved] = await withRetries(() =>
    db.batch([
      keepClaims(db, isUnchanged(run), now),
      db
        .update(runs)
        .set({ player, ranked, revision: run.revision + 1 })
        .where(isUnchanged(run))
        .returning({ ranked: runs.ranked, revision: runs.revision }),
    ]),
  );
  return saved.length > 0 ? { ...run, player, ...saved[0] } : undefined;
}

export type RecordFields = Pick<
  Run,
  'results' | 'recordedAt' | 'name' | 'points' | 'levels' | 'elapsedMs' | 'division'
>;

/**
 * Enters a run on its boards and then records it with its ranks, in one transaction. In that order
 * the run's row is written once.
 */
export async function saveRecord(
  db: Database,
  run: Run,
  record: RecordFields,
  entries: BoardEntry[],
): Promise<Run | undefined> {
  const keys = entries.map(({ key }) => key);
  const { points, elapsedMs, recordedAt, name, levels } = record;
  const offers = keys.map((key) =>
    offerBests(
      db,
      sql`select player, ${key}, -${points}, ${elapsedMs}, ${recordedAt}, id, ${name}, ${levels}
          from ${runs} where ${isUnchanged(run)}`,
    ),
  );
  const places = entries.map(({ board, key }) => {
    const points = bestOf(run.player, key, sql`-${bests.minusPoints}`);
    const rank = sql`1 + ${playersAbove(key, points)}`;
    return sql`json_object('board', ${board}, 'rank', ${rank}, 'total', ${playersOn(key)})`;
  });
  const recording = db
    .update(runs)
    .set({
      ...record,
      openLevel: null,
      allTimeBoard: entries.find(({ board }) => board === 'all')?.key,
      periodBoard: entries.find(({ board }) => board !== 'all')?.key,
      places: sql`json_array(${sql.join(places, sql`, `)})`,
      personalBest: keys.length > 0 && bestOf(run.player, keys[0], sql`${bests.runId} = ${run.id}`),
      revision: run.revision + 1,
    })
    .where(isUnchanged(run))
    .returning();

  const renewsStamp = run.mode !== 'today';
  const [first, ...rest] = [
    ...withRankCountUpdates(db, [run.player], keys, offers, { renewsStamp }),
    recording,
  ];
  const answers = await withRetries(() => db.batch([first, ...rest])).finally(() => {
    if (!renewsStamp) forgetReadsOf(keys);
  });
  return (answers.at(-1) as Run[]).at(0);
}

/** Erases a run. Where it was its player's best, their next best takes its place. */
export async function deleteRun(db: Database, run: Run, now: number): Promise<boolean> {
  const [, deleted] = await withRetries(() =>
    db.batch([
      keepClaims(db, isUnchanged(run), now),
      db.delete(runs).where(isUnchanged(run)).returning({ id: runs.id }),
      ...withdrawFromBoards(db, run),
    ]),
  );
  return deleted.length > 0;
}

/** Deletes up to `limit` runs that were created before `time` and never recorded. */
export async function deleteUnrecorded(db: Database, time: number, limit: number): Promise<number> {
  const stale = db
    .select({ id: runs.id })
    .from(runs)
    .where(and(isNull(runs.recordedAt), lt(runs.createdAt, time)))
    .limit(limit);
  const deleted = await withRetries(() =>
    db.delete(runs).where(inArray(runs.id, stale)).returning({ id: runs.id }),
  );
  return deleted.length;
}

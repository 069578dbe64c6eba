/** A write returns nothing when another request changed the run first; the caller reads again. */
import { and, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Board } from '../vocabulary.ts';
import { bestOf, promote } from './bests.ts';
import { keepingCounts, playersAbove, playersOn } from './counts.ts';
import { execute, type Database } from './database.ts';
import { bests, IS_DAILY_CLAIM, runs, type Run } from './tables.ts';

export interface BoardEntry {
  board: Board;
  key: string;
}

function isUnchanged(run: Run): SQL | undefined {
  return and(eq(runs.id, run.id), eq(runs.revision, run.revision));
}

/** Does nothing if the id is taken. */
export async function insertRun(db: Database, run: typeof runs.$inferInsert): Promise<void> {
  await execute(() => db.insert(runs).values(run).onConflictDoNothing());
}

export function findRun(db: Database, id: string): Promise<Run | undefined> {
  return execute(() => db.select().from(runs).where(eq(runs.id, id)).get());
}

/** With `claimDaily`, the run becomes ranked unless its player has a ranked daily for that date. */
export async function saveLevels(
  db: Database,
  run: Run,
  { claimDaily = false } = {},
): Promise<Run | undefined> {
  const unclaimed = sql`not exists (select 1 from runs
    where player = ${run.player} and date = ${run.date} and ${IS_DAILY_CLAIM})`;
  const { openLevel, results } = run;
  const saved = await execute(() =>
    db
      .update(runs)
      .set({
        openLevel,
        results,
        revision: run.revision + 1,
        ...(claimDaily && { ranked: unclaimed }),
      })
      .where(isUnchanged(run))
      .returning({ ranked: runs.ranked, revision: runs.revision }),
  );
  return saved.length > 0 ? { ...run, ...saved[0] } : undefined;
}

export type RecordFields = Pick<
  Run,
  'results' | 'recordedAt' | 'name' | 'points' | 'levels' | 'elapsedMs' | 'division'
>;

/**
 * Records a run, enters it on its boards and notes its places, in one transaction. The statements
 * after the first take the run as stored, so they do no harm when the first changes nothing.
 */
export async function saveRecord(
  db: Database,
  run: Run,
  record: RecordFields,
  entries: BoardEntry[],
): Promise<Run | undefined> {
  const isThisRun = eq(runs.id, run.id);
  const keys = entries.map(({ key }) => key);
  const places = entries.map(({ board, key }) => {
    const points = bestOf(run.player, key, sql`-${bests.minusPoints}`);
    const rank = sql`1 + ${playersAbove(key, points)}`;
    return sql`json_object('board', ${board}, 'rank', ${rank}, 'total', ${playersOn(key)})`;
  });
  const personalBest =
    keys.length > 0 && bestOf(run.player, keys[0], sql`${bests.runId} = ${run.id}`);

  const answers = await execute(() =>
    db.batch([
      db
        .update(runs)
        .set({
          ...record,
          openLevel: null,
          allTimeBoard: entries.find(({ board }) => board === 'all')?.key,
          periodBoard: entries.find(({ board }) => board !== 'all')?.key,
          revision: run.revision + 1,
        })
        .where(isUnchanged(run)),
      ...keepingCounts(
        db,
        run.player,
        keys,
        keys.map((key) => promote(db, key, isThisRun)),
      ),
      db
        .update(runs)
        .set({ places: sql`json_array(${sql.join(places, sql`, `)})`, personalBest })
        .where(and(isThisRun, isNotNull(runs.recordedAt), isNull(runs.places)))
        .returning(),
    ]),
  );
  return (answers.at(-1) as Run[]).at(0);
}

/** Erases a run. Where it was its player's best, their next best takes its place. */
export async function deleteRun(db: Database, run: Run): Promise<boolean> {
  const keys = [run.allTimeBoard, run.periodBoard].filter((key) => key !== null);
  const [deleted] = await execute(() =>
    db.batch([
      db.delete(runs).where(isUnchanged(run)).returning({ id: runs.id }),
      ...keepingCounts(db, run.player, keys, [
        db.delete(bests).where(and(eq(bests.player, run.player), eq(bests.runId, run.id))),
        ...keys.map((key) => promote(db, key, eq(runs.player, run.player))),
      ]),
    ]),
  );
  return deleted.length > 0;
}

/** What the operator can do to stored runs. Each change keeps every board and rank right. */
import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import type { SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import type { Division } from '../shared/vocabulary.ts';
import { rebuildBests } from './bests.ts';
import { withRetries, type Database } from './database.ts';
import { runs, type Run } from './tables.ts';

/** Gives the number of runs changed. */
async function changeRuns(
  db: Database,
  player: string,
  which: SQL | undefined,
  values: SQLiteUpdateSetSource<typeof runs>,
): Promise<number> {
  const [changed] = await withRetries(() =>
    db.batch([
      db
        .update(runs)
        .set({ ...values, revision: sql`${runs.revision} + 1` })
        .where(and(eq(runs.player, player), which))
        .returning({ id: runs.id }),
      ...rebuildBests(db, [player]),
    ]),
  );
  return changed.length;
}

export function setHidden(
  db: Database,
  run: Run,
  hidden: boolean,
  { wholePlayer = false } = {},
): Promise<number> {
  const which = and(ne(runs.hidden, hidden), wholePlayer ? undefined : eq(runs.id, run.id));
  return changeRuns(db, run.player, which, { hidden });
}

export function moveToDivision(db: Database, run: Run, division: Division): Promise<number> {
  const moved = (board: typeof runs.allTimeBoard | typeof runs.periodBoard): SQL =>
    sql`replace(${board}, '/' || ${runs.division} || '/', ${`/${division}/`})`;
  return changeRuns(db, run.player, and(eq(runs.id, run.id), ne(runs.division, division)), {
    division,
    allTimeBoard: moved(runs.allTimeBoard),
    periodBoard: moved(runs.periodBoard),
  });
}

/** What the operator can do to stored runs. Each change keeps every board and rank right. */
import { and, desc, eq, gte, inArray, isNotNull, like, lt, sql, type SQL } from 'drizzle-orm';
import type { SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import { mondayOf } from '../shared/calendar.ts';
import type { Board, Division } from '../shared/vocabulary.ts';
import { rebuildBests } from './bests.ts';
import { withRetries, type Database } from './database.ts';
import { runs, type Run } from './tables.ts';

/** Statements reach wrangler on its command line, which Windows limits to 32 KB. */
const RUNS_PER_BATCH = 25;

/** Milliseconds a step, over the solved levels. */
const PACE = sql<number | null>`(select sum(value ->> 'elapsedMs') / sum(value ->> 'steps')
  from json_each(results) where value ->> 'outcome' = 'solved')`;

const { id, player, name, points, division, recordedAt, hidden } = runs;
const SUMMARY = { id, player, name, points, division, recordedAt, hidden, pace: PACE.as('pace') };
export type RunSummary = Pick<Run, Exclude<keyof typeof SUMMARY, 'pace'>> & { pace: number | null };

export interface RecordFilter {
  board?: Board;
  /** Picks the week or the day of `board`. */
  date: string;
  division?: Division;
  name?: string;
  since?: number;
  until?: number;
  fasterThan?: number;
}

function batchesOf<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / RUNS_PER_BATCH) }, (_, index) =>
    items.slice(index * RUNS_PER_BATCH, (index + 1) * RUNS_PER_BATCH),
  );
}

function summariesWhere(db: Database, which: SQL | undefined): Promise<RunSummary[]> {
  return withRetries(() =>
    db.select(SUMMARY).from(runs).where(which).orderBy(desc(runs.points), runs.elapsedMs),
  );
}

export async function findRunsBy(
  db: Database,
  column: 'id' | 'player',
  values: string[],
): Promise<RunSummary[]> {
  const found: RunSummary[][] = [];
  for (const batch of batchesOf([...new Set(values)])) {
    found.push(await summariesWhere(db, inArray(runs[column], batch)));
  }
  return found.flat();
}

function entered(board: Board, date: string): SQL {
  if (board === 'all') return isNotNull(runs.allTimeBoard);
  return like(runs.periodBoard, `%/${board}/${board === 'week' ? mondayOf(date) : date}`);
}

/** Every record that fits, and not only players' bests: hiding a best brings up the next. */
export async function findRecords(db: Database, filter: RecordFilter): Promise<RunSummary[]> {
  const { board, date, division, name = '', since = 0, until, fasterThan } = filter;
  const records = await summariesWhere(
    db,
    and(
      gte(runs.recordedAt, since),
      until === undefined ? undefined : lt(runs.recordedAt, until),
      fasterThan === undefined ? undefined : lt(PACE, fasterThan),
      board && entered(board, date),
      division && eq(runs.division, division),
    ),
  );
  // Here, because SQLite knows the case of ASCII letters only.
  const wanted = name.normalize().toLowerCase();
  return records.filter((record) => record.name?.toLowerCase().includes(wanted));
}

type Target = Pick<Run, 'id' | 'player'>;

async function changeRuns(
  db: Database,
  targets: Target[],
  values: SQLiteUpdateSetSource<typeof runs>,
): Promise<void> {
  for (const batch of batchesOf(targets)) {
    const ids = batch.map(({ id }) => id);
    const players = batch.map(({ player }) => player);
    await withRetries(() =>
      db.batch([
        db
          .update(runs)
          .set({ ...values, revision: sql`${runs.revision} + 1` })
          .where(inArray(runs.id, ids)),
        ...rebuildBests(db, players),
      ]),
    );
  }
}

export function setHidden(db: Database, targets: Target[], hidden: boolean): Promise<void> {
  return changeRuns(db, targets, { hidden });
}

export function moveToDivision(db: Database, targets: Target[], division: Division): Promise<void> {
  const moved = (board: typeof runs.allTimeBoard | typeof runs.periodBoard): SQL =>
    sql`replace(${board}, '/' || ${runs.division} || '/', ${`/${division}/`})`;
  return changeRuns(db, targets, {
    division,
    allTimeBoard: moved(runs.allTimeBoard),
    periodBoard: moved(runs.periodBoard),
  });
}

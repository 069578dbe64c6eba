import { and, desc, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import { BOARD_COLUMNS, rebuildBests, type BoardRow } from './bests.ts';
import { cachedWhileUnchanged, renewStamp } from './board-cache.ts';
import { keepClaims } from './claims.ts';
import { playersAbove, playersOn } from './rank-counts.ts';
import { withRetries, type Database } from './database.ts';
import { bests, IS_DAILY_CLAIM, runs, type Run } from './tables.ts';

const LATEST_RUNS = 20;

export interface Standing {
  rows: (BoardRow & { key: string; rank: number; total: number })[];
  streak: number;
}

/** Walks back a day at a time, so it reads as many rows as the streak is long. */
function streakOf(player: string, today: string): SQL<number> {
  const isRankedOn = (day: SQL): SQL => sql`exists (select 1 from runs
    where player = ${player} and date = ${day} and ${IS_DAILY_CLAIM}
      and period_board is not null and hidden = 0)`;
  const dayBefore = sql`date(day, '-1 day')`;
  return sql`(with recursive days(day) as (
      select ${today} union all select ${dayBefore} from days where ${isRankedOn(dayBefore)})
    select count(*) - 1 + ${isRankedOn(sql`${today}`)} from days)`;
}

export function readStanding(
  db: Database,
  player: string,
  boards: string[],
  today: string,
): Promise<Standing> {
  return cachedWhileUnchanged(db, ['standing', player, boards, today], () =>
    queryStanding(db, player, boards, today),
  );
}

async function queryStanding(
  db: Database,
  player: string,
  boards: string[],
  today: string,
): Promise<Standing> {
  // Spelled out, since drizzle drops the table's name here and `counts` has a board too.
  const board = sql`bests.board`;
  const [rows, [{ streak }]] = await withRetries(() =>
    db.batch([
      db
        .select({
          ...BOARD_COLUMNS,
          key: bests.board,
          rank: sql<number>`1 + ${playersAbove(board, sql`-bests.minus_points`)}`.as('rank'),
          total: playersOn(board).as('total'),
        })
        .from(bests)
        .where(and(eq(bests.player, player), inArray(bests.board, boards))),
      db.select({ streak: streakOf(player, today).as('streak') }).from(sql`(select 1)`),
    ]),
  );
  return { rows, streak };
}

/** Hidden runs are dropped afterwards, or the query would read past any number of them. */
export async function readLatestRuns(db: Database, player: string): Promise<Run[]> {
  const latest = await withRetries(() =>
    db
      .select()
      .from(runs)
      .where(eq(runs.player, player))
      .orderBy(desc(runs.createdAt))
      .limit(LATEST_RUNS),
  );
  return latest.filter(({ hidden }) => !hidden);
}

/** A run that is not recorded has no name, and so is never one of these. */
const namedOtherwise = (player: string, name: string): SQL | undefined =>
  and(eq(runs.player, player), ne(runs.name, name), eq(runs.hidden, false));

export async function hasOtherName(db: Database, player: string, name: string): Promise<boolean> {
  const found = await withRetries(() =>
    db.select({ id: runs.id }).from(runs).where(namedOtherwise(player, name)).limit(1),
  );
  return found.length > 0;
}

/** A hidden run keeps the name that the operator saw. */
export async function renameRuns(db: Database, player: string, name: string): Promise<void> {
  await withRetries(() =>
    db.batch([
      db
        .update(runs)
        .set({ name, revision: sql`${runs.revision} + 1` })
        .where(namedOtherwise(player, name)),
      db
        .update(bests)
        .set({ name })
        .where(and(eq(bests.player, player), ne(bests.name, name))),
      renewStamp(db, sql`true`),
    ]),
  );
}

/** Erases every run of a player's, the open and the hidden ones too. */
export async function deletePlayer(db: Database, player: string, now: number): Promise<void> {
  const theirs = eq(runs.player, player);
  await withRetries(() =>
    db.batch([
      keepClaims(db, theirs, now),
      db.delete(runs).where(theirs),
      ...rebuildBests(db, [player]),
    ]),
  );
}

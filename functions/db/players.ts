import { and, desc, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import { LONGEST_FORGIVEN_GAP, streakOf } from '#engine/daily/streak.ts';
import { RULES_VERSION } from '#engine/tiles/levels.ts';
import { dailyNumber } from '#formats/calendar.ts';
import { DIVISIONS } from '../shared/vocabulary.ts';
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

/**
 * The dates with a ranked record of either daily, as JSON. It walks back until a gap that no streak
 * outlives, so it reads about as many rows as the streak is long.
 */
function playedDates(player: string, today: string): SQL<string> {
  const boardsOn = (day: SQL): SQL[] =>
    DIVISIONS.map((division) => sql`${`${RULES_VERSION}/${division}/today/`} || ${day}`);
  const isPlayed = (day: SQL): SQL => sql`(exists (select 1 from bests
      where player = ${player} and board in (${sql.join(boardsOn(day), sql`, `)}))
    or exists (select 1 from runs where player = ${player} and date = ${day} and ${IS_DAILY_CLAIM}
      and period_board is not null and hidden = 0))`;
  const dayBefore = sql`date(day, '-1 day')`;
  // `misses` is null on a day that was played. It starts below 0, since today is not yet missed.
  return sql`(with recursive days(day, misses) as (
      select date(${today}, '+1 day'), -1
      union all select ${dayBefore}, iif(${isPlayed(dayBefore)}, null, coalesce(misses, 0) + 1)
      from days where coalesce(misses, 0) <= ${LONGEST_FORGIVEN_GAP})
    select json_group_array(day) from days where misses is null)`;
}

export async function readPlayedDates(
  db: Database,
  player: string,
  today: string,
): Promise<string[]> {
  const [{ dates }] = await withRetries(() =>
    db.select({ dates: playedDates(player, today).as('dates') }).from(sql`(select 1)`),
  );
  return JSON.parse(dates) as string[];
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
  const [rows, [{ dates }]] = await withRetries(() =>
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
      db.select({ dates: playedDates(player, today).as('dates') }).from(sql`(select 1)`),
    ]),
  );
  const played = (JSON.parse(dates) as string[]).map(dailyNumber);
  return { rows, streak: streakOf(played, dailyNumber(today)).length };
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

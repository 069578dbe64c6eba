import { and, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import { cachedWhileUnchanged } from './board-cache.ts';
import { withRankCountUpdates, playersAbove, playersOn, playersWith } from './rank-counts.ts';
import { withRetries, type Database, type Statement } from './database.ts';
import { bests, runs, type Run } from './tables.ts';

/** A record's position in the order of a board. */
export interface Cursor {
  points: number;
  elapsedMs: number;
  recordedAt: number;
  id: string;
}

export interface BoardRow extends Cursor {
  name: string;
  levels: number;
}

export interface BoardPage {
  rows: BoardRow[];
  total: number;
  /** How many players have more points than the cursor, and how many have as many. */
  aboveCursor: number;
  tiedWithCursor: number;
}

const ORDER = sql`${bests.minusPoints}, ${bests.elapsedMs}, ${bests.recordedAt}, ${bests.runId}`;

export const BOARD_COLUMNS = {
  points: sql<number>`-${bests.minusPoints}`.as('points'),
  elapsedMs: bests.elapsedMs,
  recordedAt: bests.recordedAt,
  id: bests.runId,
  name: bests.name,
  levels: bests.levels,
};

/** Makes each candidate run its player's best on the boards it entered, unless theirs is better. */
function upsertBests(db: Database, candidates: SQL, boards?: string[]): Statement {
  const board = sql`iif(is_period, period_board, all_time_board)`;
  const entered = boards ? inArray(board, boards) : isNotNull(board);
  return offerBests(
    db,
    // Best first, so that every later run fails the comparison and writes nothing.
    sql`select player, ${board}, -points, elapsed_ms, recorded_at, id, name, levels
        from ${runs}, (select 0 as is_period union all select 1)
        where ${and(candidates, entered, eq(runs.hidden, false))}
        order by points desc, elapsed_ms, recorded_at, id`,
  );
}

/** `rows` selects the columns of `bests`. Each row is kept only if it beats the one that is there. */
export function offerBests(db: Database, rows: SQL): Statement {
  return db
    .insert(bests)
    .select(rows)
    .onConflictDoUpdate({
      target: [bests.player, bests.board],
      set: {
        minusPoints: sql`excluded.minus_points`,
        elapsedMs: sql`excluded.elapsed_ms`,
        recordedAt: sql`excluded.recorded_at`,
        runId: sql`excluded.run_id`,
        name: sql`excluded.name`,
        levels: sql`excluded.levels`,
      },
      setWhere: sql`(excluded.minus_points, excluded.elapsed_ms, excluded.recorded_at, excluded.run_id) < (${ORDER})`,
    });
}

/** Works players' bests out afresh, which reads all of their runs. */
export function rebuildBests(db: Database, players: string[]): Statement[] {
  return withRankCountUpdates(db, players, undefined, [
    db.delete(bests).where(inArray(bests.player, players)),
    upsertBests(db, inArray(runs.player, players)),
  ]);
}

/** Follows the deletion of a run. The player's other runs are read only if it was a best. */
export function withdrawFromBoards(db: Database, run: Run): Statement[] {
  const boards = [run.allTimeBoard, run.periodBoard].filter((key) => key !== null);
  const theirs = and(eq(bests.player, run.player), inArray(bests.board, boards));
  const playerIfBestIsGone = sql`(select ${run.player}
    where (select count(*) from ${bests} where ${theirs}) < ${boards.length})`;
  return withRankCountUpdates(db, [run.player], boards, [
    db.delete(bests).where(and(theirs, eq(bests.runId, run.id))),
    upsertBests(db, eq(runs.player, playerIfBestIsGone), boards),
  ]);
}

/** One of a player's values on a board, as a subquery. */
export function bestOf(player: string, board: string, value: SQL): SQL {
  return sql`(select ${value} from ${bests} where ${and(eq(bests.player, player), eq(bests.board, board))})`;
}

export function readBoard(
  db: Database,
  board: string,
  limit: number,
  after?: Cursor,
): Promise<BoardPage> {
  return cachedWhileUnchanged(db, ['page', board, limit, after], () =>
    queryBoard(db, board, limit, after),
  );
}

/** Reads rows and counters in one batch, so that a record saved meanwhile can't skew the ranks. */
async function queryBoard(
  db: Database,
  board: string,
  limit: number,
  after?: Cursor,
): Promise<BoardPage> {
  const pastCursor =
    after &&
    sql`(${ORDER}) > (${-after.points}, ${after.elapsedMs}, ${after.recordedAt}, ${after.id})`;
  const none = sql<number>`0`;
  const [rows, [sums]] = await withRetries(() =>
    db.batch([
      db
        .select(BOARD_COLUMNS)
        .from(bests)
        .where(and(eq(bests.board, board), pastCursor))
        .orderBy(ORDER)
        .limit(limit),
      db
        .select({
          total: playersOn(board).as('total'),
          aboveCursor: (after ? playersAbove(board, after.points) : none).as('above'),
          tiedWithCursor: (after ? playersWith(board, after.points) : none).as('tied'),
        })
        .from(sql`(select 1)`),
    ]),
  );
  return { rows, ...sums };
}

import { overParOf } from '#engine/daily/score.ts';
import { RULES_VERSION } from '#engine/tiles/levels.ts';
import { BOT_MS_PER_STEP } from '#engine/play/pace.ts';
import type { BoardRecord, RecordsBody, RecordsQuery } from './contract.ts';
import { readBoard, type BoardRow, type Cursor } from '../db/bests.ts';
import type { Database } from '../db/database.ts';
import type { BoardEntry } from '../db/runs.ts';
import type { Run } from '../db/tables.ts';
import { Problem } from '../shared/problem.ts';
import type { Board, Division } from '../shared/vocabulary.ts';
import { mondayOf, rankedUntil, utcDate } from '../shared/calendar.ts';

/** Such as `1/people/all` or `1/bots/week/2026-12-21`. These are stored: the form is fixed. */
export function boardKey(
  rulesVersion: number,
  division: Division,
  board: Board,
  date: string,
): string {
  const period = { all: '', week: `/${mondayOf(date)}`, daily: `/${date}`, today: `/${date}` }[
    board
  ];
  return `${rulesVersion}/${division}/${board}${period}`;
}

export function isBot({ declaredBot, results }: Run): boolean {
  const isTooFast = results.some(
    ({ outcome, steps, elapsedMs }) => outcome === 'solved' && elapsedMs < steps * BOT_MS_PER_STEP,
  );
  return declaredBot || isTooFast;
}

/** The boards that a run enters if it is recorded now. The first one gives its `rank`. */
export function boardsFor(run: Run, division: Division, now: number): BoardEntry[] {
  const boards: Board[] = run.mode === 'tournament' ? ['all'] : [];
  if (run.ranked && now <= rankedUntil(run))
    boards.push(run.mode === 'tournament' ? 'week' : run.mode);
  return boards.map((board) => ({
    board,
    key: boardKey(run.rulesVersion, division, board, run.date),
  }));
}

function formatCursor({ points, elapsedMs, recordedAt, id }: Cursor): string {
  return [points, elapsedMs, recordedAt, id].join('-');
}

function parseCursor(text: string): Cursor {
  const parts = /^(\d{1,9})-(\d{1,15})-(\d{1,15})-(\w{1,64})$/.exec(text);
  if (!parts)
    throw new Problem('invalid_parameter', 'cursor must be the "next" of an earlier page.');
  const [points, elapsedMs, recordedAt] = parts.slice(1, 4).map(Number);
  return { points, elapsedMs, recordedAt, id: parts[4] };
}

export function toBoardRecord(
  { id, name, points, levels, elapsedMs, recordedAt }: BoardRow,
  rank: number,
  board: Board,
): BoardRecord {
  const createdAt = new Date(recordedAt).toISOString();
  const overPar = board === 'today' ? overParOf(points) : undefined;
  return { rank, id, name, points, levels, elapsedMs, createdAt, overPar };
}

export async function listRecords(
  db: Database,
  { board, date, division, limit, cursor }: RecordsQuery,
  now: number,
): Promise<RecordsBody> {
  const after = cursor ? parseCursor(cursor) : undefined;
  const key = boardKey(RULES_VERSION, division, board, date ?? utcDate(now));
  // One row more than asked for tells whether there is a next page.
  const page = await readBoard(db, key, limit + 1, after);

  // Rows that tie with the cursor share its rank, and are already counted in `ahead`.
  let rank = page.aboveCursor + 1;
  let rankedPoints = after?.points;
  let ahead = page.aboveCursor + page.tiedWithCursor;
  const records = page.rows.slice(0, limit).map((row) => {
    const { points } = row;
    if (points !== rankedPoints) [rank, rankedPoints] = [ahead + 1, points];
    if (points !== after?.points) ahead++;
    return toBoardRecord(row, rank, board);
  });
  const next = page.rows.length > limit ? formatCursor(page.rows[limit - 1]) : null;
  return { records, total: page.total, next };
}

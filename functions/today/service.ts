/** What anyone may know of a date's Daily: how it went, and after its close the maze itself. */
import { overParOf, POINTS_PER_STEP } from '#engine/daily/score.ts';
import { twistOf } from '#engine/daily/twists.ts';
import { walkOn } from '#engine/play/course.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { receive } from '#engine/play/receive.ts';
import { RULES_VERSION } from '#engine/tiles/levels.ts';
import { dailyClosesAt, dailyNumber, FIRST_DAILY_DATE, utcDate } from '#formats/calendar.ts';
import { boardKey } from '../boards/service.ts';
import { findClaim } from '../db/claims.ts';
import {
  countSlower,
  keepHeat,
  readBuckets,
  sampleWalks,
  type DailyMazeRow,
} from '../db/daily-mazes.ts';
import type { Database } from '../db/database.ts';
import { readPlayedDates } from '../db/players.ts';
import type { Heat, Run } from '../db/tables.ts';
import { requirePlayer } from '../players/service.ts';
import { asItStands, stateOf } from '../runs/progress.ts';
import { Problem } from '../shared/problem.ts';
import type { DayBody, DayQuery, TodayBody, TodayQuery } from './contract.ts';
import { dailyMaze, type MazeMaker } from './mazes.ts';

export interface DayCall {
  db: Database;
  make: MazeMaker;
  date: string;
  playerKey: string | undefined;
  now: number;
}

const sum = (groups: { players: number }[]): number =>
  groups.reduce((total, { players }) => total + players, 0);

export async function readSummary(
  call: DayCall,
  { division, points }: TodayQuery,
): Promise<TodayBody> {
  const { db, date } = call;
  const board = boardKey(RULES_VERSION, division, 'today', date);
  const [buckets, slower, own] = await Promise.all([
    readBuckets(db, board),
    points === undefined ? 0 : countSlower(db, board, points),
    ownPart(call),
  ]);
  const number = dailyNumber(date);
  return {
    date,
    number,
    twist: twistOf(number),
    closesAt: new Date(dailyClosesAt(date)).toISOString(),
    players: sum(buckets),
    distribution: buckets.map(({ least, players }) => ({ overPar: overParOf(least), players })),
    ...(points !== undefined && {
      beaten: slower + sum(buckets.filter(({ least }) => least + POINTS_PER_STEP <= points)),
    }),
    ...own,
  };
}

/** What a second device needs to know of its player. */
async function ownPart({
  db,
  date,
  playerKey,
  now,
}: DayCall): Promise<Pick<TodayBody, 'attempt' | 'played'>> {
  if (playerKey === undefined) return {};
  const player = await requirePlayer(playerKey);
  const [claim, played] = await Promise.all([
    findClaim(db, { player, date, mode: 'today' }),
    readPlayedDates(db, player, utcDate(now)),
  ]);
  return { attempt: claim && attemptOf(claim, now), played };
}

function attemptOf(claim: Run | 'erased', now: number): TodayBody['attempt'] {
  if (claim === 'erased') return { state: claim };
  const run = asItStands(claim, now);
  const solved = run.results.find(({ outcome }) => outcome === 'solved');
  if (!solved) return { state: stateOf(run) };
  const { steps, overPar, elapsedMs, points } = solved;
  return { state: stateOf(run), steps, overPar, elapsedMs, points };
}

function requireDaily({ date, now }: DayCall): void {
  if (date >= FIRST_DAILY_DATE && date <= utcDate(now)) return;
  const detail = `There is a Daily for each date from ${FIRST_DAILY_DATE} to ${utcDate(now)}.`;
  throw new Problem('daily_not_found', detail);
}

const isClosed = ({ date, now }: DayCall): boolean => now > dailyClosesAt(date);

export function requireClosed(call: DayCall): void {
  requireDaily(call);
  if (isClosed(call)) return;
  const opensAt = new Date(dailyClosesAt(call.date)).toISOString();
  const detail = `This maze stays secret until ${opensAt}, when its board closes.`;
  throw new Problem('daily_not_closed', detail, { opensAt });
}

export async function readDay(call: DayCall, query: DayQuery): Promise<DayBody> {
  requireDaily(call);
  if (query.solution) requireClosed(call);
  const summary = await readSummary(call, query);
  if (!isClosed(call)) return summary;

  const row = await dailyMaze(call.db, call.make, call.date);
  const heat = row.heat ?? (await makeHeat(call.db, row));
  const puzzle = query.solution ? receive(row.sent) : undefined;
  const solution =
    puzzle && walkOn(puzzle.course, puzzle.solution).map(({ spot }) => puzzle.course.cellOf(spot));
  return { ...summary, maze: row.sent.maze, solution, heat };
}

export async function readClosedPuzzle(call: DayCall): Promise<Puzzle> {
  requireClosed(call);
  return receive((await dailyMaze(call.db, call.make, call.date)).sent);
}

/** Each sampled walk counts for its share of the people who took as many steps. */
async function makeHeat(db: Database, { date, sent }: DailyMazeRow): Promise<Heat> {
  const sample = await sampleWalks(db, boardKey(RULES_VERSION, 'people', 'today', date));
  const groups = sample
    .map(({ players, walks }) => ({ players, walks: walks.filter(({ length }) => length > 0) }))
    .filter(({ walks }) => walks.length > 0);
  const everyone = sum(groups);
  const shares = sent.maze.cells.map(() => 0);
  for (const { players, walks } of groups) {
    for (const walk of walks) {
      for (const cell of new Set(walk)) shares[cell] += players / walks.length / everyone;
    }
  }
  const heat = {
    walks: groups.flatMap(({ walks }) => walks).length,
    cells: shares.map((share) => Math.round(100 * share)),
  };
  await keepHeat(db, date, heat);
  return heat;
}

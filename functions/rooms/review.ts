/** Looking back on a round: its routes for the class, and a report and a table for the host. */
import { missedBy, mistakesOn } from '#engine/play/mistakes.ts';
import { routeOf } from '#engine/play/route.ts';
import {
  difficultyOn,
  firstWalkOn,
  resultOn,
  statusOn,
  triesOn,
  type KeptResult,
  type RoundMaze,
} from '#engine/room/attempt.ts';
import { stateOf, type Round } from '#engine/room/round.ts';
import { DIFFICULTIES, isRanked, levelsOf } from '#engine/room/settings.ts';
import { standingsOf } from '#engine/room/standings.ts';
import { wrongTurns } from '#engine/room/wrong-turns.ts';
import { Problem } from '../shared/problem.ts';
import {
  hasPrivateMarks,
  isPrivate,
  refuseToken,
  requireHost,
  requireRound,
  viewerOf,
  type RoomCall,
} from './access.ts';
import { mazeOf, walkBody } from './mazes.ts';
import type { ReportBody, ReviewBody } from './round-contract.ts';
import { sharedName, type MazeRow, type RoomStore } from './store.ts';
import { erasuresOf, hostsSeat, momentOf, teamIn, teamsOf } from './views.ts';

type ShownMaze = Omit<ReviewBody['levels'][number], 'routes' | 'unnamedRoutes'>;
type ScoredWalk = Omit<ReviewBody['levels'][number]['routes'][number], 'id' | 'name'>;

function requireOver(round: Round, now: number): void {
  if (stateOf(round, now) === 'finished') return;
  const detail = `Round ${round.number} keeps its mazes secret until it is over.`;
  throw new Problem('round_not_finished', detail);
}

function shownMaze(level: number, maze: RoundMaze & MazeRow, walks: string[]): ShownMaze {
  const { puzzle, sent, seed, weight } = maze;
  return {
    level,
    schema: sent.schema && { ...sent.schema, seed: seed || undefined, solution: puzzle.solution },
    maze: sent.maze,
    weight,
    solution: routeOf(puzzle, puzzle.solution),
    bestSteps: puzzle.bestSteps,
    wrongTurns: wrongTurns(puzzle.course, walks),
  };
}

function scoredWalk(maze: RoundMaze, { moves, steps, elapsedMs, points }: KeptResult): ScoredWalk {
  return { ...walkBody(maze, moves), steps, elapsedMs, points };
}

/** A player gets the mazes that they played, and anyone else the usual ones. */
export function reviewRound(call: RoomCall, number: number): ReviewBody {
  const { store } = call;
  const you = viewerOf(call);
  if (you.role === 'visitor' && isPrivate(call)) refuseToken(call, "the host's or a member's");
  const round = requireRound(call, number);
  requireOver(round, call.now);
  const entrants = store.entrants(round);
  const own = entrants.find(({ id }) => id === you.id);

  const levels = levelsOf(round.settings).map((level) => {
    const difficulty = (own && difficultyOn(own.progress, level)) ?? 'usual';
    const maze = mazeOf(store, round, level, difficulty);
    const ended = entrants.flatMap((seat) => {
      const { id, progress } = seat;
      const result = resultOn(progress, level);
      const name = you.role === 'host' ? seat.name : sharedName(seat);
      return result ? { ...result, id, name, progress } : [];
    });
    const onMaze = ended.filter((result) => (result.difficulty ?? 'usual') === difficulty);
    // A name that is missing from the routes would show who had another maze.
    const showsNames =
      you.role === 'host' || (isRanked(round.settings) && onMaze.length === ended.length);
    const solved = onMaze
      .filter(({ outcome }) => outcome === 'solved')
      .sort((a, b) => b.points - a.points || a.elapsedMs - b.elapsedMs);
    const named = solved.filter(({ id }) => showsNames || id === you.id);
    const unnamed = own ? [] : solved.filter((result) => !named.includes(result));
    const walks = onMaze.flatMap(({ progress }) => firstWalkOn(progress, level) ?? []);
    return {
      ...shownMaze(level, maze, walks),
      routes: named.map((one) => ({ id: one.id, name: one.name, ...scoredWalk(maze, one) })),
      unnamedRoutes: unnamed.map(({ moves, steps }) => ({ ...walkBody(maze, moves), steps })),
    };
  });
  return { round: number, levels };
}

/** Every seat, in the order of the standings. */
function placedSeats(store: RoomStore, round: Round): PlacedSeat[] {
  const entrants = store.entrants(round, store.seats);
  return standingsOf(entrants, round).flatMap((standing) =>
    entrants.filter(({ id }) => id === standing.id).map((seat) => ({ seat, standing })),
  );
}

interface PlacedSeat {
  seat: ReturnType<RoomStore['entrants']>[number];
  standing: ReturnType<typeof standingsOf>[number];
}

function reportedLevel(
  store: RoomStore,
  round: Round,
  { seat: { progress, isAbsent } }: PlacedSeat,
  level: number,
): ReportBody['players'][number]['levels'][number] {
  const difficulty = difficultyOn(progress, level) ?? 'usual';
  const maze = mazeOf(store, round, level, difficulty);
  const result = resultOn(progress, level);
  const firstWalk = firstWalkOn(progress, level);
  return {
    level,
    difficulty,
    status: isAbsent ? 'absent' : statusOn(progress, level),
    tries: triesOn(progress, level),
    best: result && { outcome: result.outcome, ...scoredWalk(maze, result) },
    cutOff: !result && firstWalk ? walkBody(maze, firstWalk) : undefined,
    mistakes: mistakesOn(maze.puzzle, firstWalk ?? ''),
  };
}

/** The host of a race may be in it, so only there the report waits for the end. */
export function reportRound(call: RoomCall, number: number): ReportBody {
  requireHost(call);
  const { store, now } = call;
  const round = requireRound(call, number);
  if (!hasPrivateMarks(round.settings)) requireOver(round, now);
  const placed = placedSeats(store, round);
  const levels = levelsOf(round.settings);

  const mazes = levels.flatMap((level) =>
    DIFFICULTIES.flatMap((difficulty) => {
      const attempts = placed
        .map(({ seat }) => seat.progress)
        .filter((attempt) => difficultyOn(attempt, level) === difficulty);
      if (attempts.length === 0 && difficulty !== 'usual') return [];
      const maze = mazeOf(store, round, level, difficulty);
      const results = attempts.flatMap((attempt) => resultOn(attempt, level) ?? []);
      const walks = attempts.flatMap((attempt) => firstWalkOn(attempt, level) ?? []);
      return {
        ...shownMaze(level, maze, walks),
        difficulty,
        link: maze.link,
        missed: missedBy(walks.map((walk) => mistakesOn(maze.puzzle, walk))),
        begun: attempts.length,
        done: results.filter(({ outcome }) => outcome === 'solved').length,
      };
    }),
  );
  const standings = placed.map(({ standing }) => standing);
  return {
    round: number,
    settings: { ...round.settings, title: call.room.settings.title },
    state: stateOf(round, now),
    startsAt: momentOf(round.startsAt),
    endsAt: momentOf(round.endsAt),
    reopened: Boolean(round.wasReopened),
    players: placed.map((one) => ({
      ...hostsSeat(one.seat),
      ...one.standing,
      team: teamIn(round, one.seat),
      levels: levels.map((level) => reportedLevel(store, round, one, level)),
    })),
    teams: teamsOf(store, round, standings),
    mazes,
    erasures: erasuresOf(store),
  };
}

type Row = Record<string, string | number | undefined>;
const SCORES = ['Steps', 'Ms', 'Points'];
const EFFORTS = ['Status', 'Tries', 'Difficulty'];

/** A row for each round and seat, and one with no name for each player who erased themselves. */
export function standingsTable(call: RoomCall): { code: string; columns: string[]; rows: Row[] } {
  requireHost(call);
  const { store, room } = call;
  const levels = new Set(
    store.rounds.flatMap(({ settings }) => levelsOf(settings)).sort((a, b) => a - b),
  );
  const byLevel = (figures: string[]): string[] =>
    [...levels].flatMap((level) => figures.map((figure) => `level${level}${figure}`));
  // Columns are only ever added at the end, for spreadsheets that find them by place.
  const columns = [
    ...['round', 'rank', 'name', 'points', 'total', 'elapsedMs', ...byLevel(SCORES)],
    ...['status', 'team', 'erasedAt', ...byLevel(EFFORTS), 'mistakes'],
  ];
  const rows = store.rounds.flatMap((round): Row[] => [
    ...placedSeats(store, round).map((placed) => rowOf(store, round, placed)),
    ...erasuresOf(store)
      .filter((erasure) => erasure.round === round.number)
      .map(({ at }) => ({ round: round.number, status: 'erased', erasedAt: at })),
  ]);
  return { code: room.code, columns, rows };
}

function rowOf(store: RoomStore, round: Round, { seat, standing }: PlacedSeat): Row {
  const mistakes = levelsOf(round.settings).flatMap((level) => {
    const walk = firstWalkOn(seat.progress, level);
    if (!walk) return [];
    return mistakesOn(mazeOf(store, round, level, difficultyOn(seat.progress, level)).puzzle, walk);
  });
  const { rank, name, points, total, elapsedMs, status } = standing;
  const row: Row = {
    ...{ round: round.number, name, points, total, elapsedMs, status },
    rank: points > 0 ? rank : undefined,
    team: teamIn(round, seat),
    erasedAt: hostsSeat(seat).erasedAt,
    mistakes: mistakes.length > 0 ? mistakes.length : undefined,
  };
  for (const level of levelsOf(round.settings)) {
    const result = resultOn(seat.progress, level);
    row[`level${level}Steps`] = result?.steps;
    row[`level${level}Ms`] = result?.elapsedMs;
    row[`level${level}Points`] = result?.points;
    row[`level${level}Status`] = seat.isAbsent ? 'absent' : statusOn(seat.progress, level);
    row[`level${level}Tries`] = triesOn(seat.progress, level);
    row[`level${level}Difficulty`] = difficultyOn(seat.progress, level);
  }
  return row;
}

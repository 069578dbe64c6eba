/** The labyrinth games played on this device, which the game writes and the Player page plots. */
import * as v from 'valibot';
import { Count, Positive } from '#client/whole-numbers.ts';
import { totalsOf, type LevelResult } from '#engine/play/result.ts';
import { saved, type Saved } from '#client/saved.ts';

/** Older games keep their totals and lose their levels, so that years of play fit in storage. */
export const DETAILED_GAMES = 100;

export const LoggedGame = v.object({
  id: v.string(),
  /** When its first level ended. */
  playedAt: Count,
  kind: v.picklist(['tournament', 'daily', 'practice', 'room']),
  /** The date of a Daily, on the attempt that counts. */
  date: v.optional(v.string()),
  points: Count,
  /** Set if a run went on without the server: the points that the server checked. */
  rankedPoints: v.optional(Count),
  /** How many levels were solved without help, and how many of those by a best route. */
  solved: Count,
  perfect: Count,
  /** Its best place on a board when it was saved. */
  rank: v.optional(Count),
  /** The levels solved without help. */
  levels: v.array(
    v.object({ level: Count, steps: Positive, bestSteps: Positive, elapsedMs: Count }),
  ),
});
export type LoggedGame = v.InferOutput<typeof LoggedGame>;

/** The oldest comes first. */
const savedLogAt = (seat?: number): Saved<LoggedGame[]> =>
  saved('labyrinth/log', v.array(LoggedGame), { seat });
export const savedGameLog = savedLogAt();

/** What the log reads of a tournament, a Daily, a practice or a round in a room. */
export interface PlayedGame {
  readonly results: readonly (LevelResult & {
    readonly assisted: boolean;
    readonly ranked?: boolean;
  })[];
  readonly run?: { readonly id?: string };
  /** Tells a round in a room from all others. */
  readonly roundId?: string;
  readonly daily?: { readonly date?: string; readonly isFirstAttempt?: boolean };
  readonly record?: { readonly places: readonly { readonly rank: number }[] };
}

/** Of two accounts of one game, keeps the one that got further, and the first time and any rank. */
function merged(known: LoggedGame, added: LoggedGame): LoggedGame {
  const lead =
    added.points - known.points ||
    added.perfect - known.perfect ||
    added.levels.length - known.levels.length;
  return {
    ...(lead > 0 ? added : known),
    playedAt: Math.min(known.playedAt, added.playedAt),
    rankedPoints: known.rankedPoints ?? added.rankedPoints,
    rank: known.rank ?? added.rank,
  };
}

/** Adding a game twice counts it once. Says whether the log will outlast the page. */
export function addGames(added: readonly LoggedGame[]): boolean {
  return savedGameLog.update((log = []) => {
    const byId = new Map<string, LoggedGame>();
    for (const game of [...log, ...added]) {
      const known = byId.get(game.id);
      byId.set(game.id, known ? merged(known, game) : game);
    }
    return [...byId.values()]
      .sort((a, b) => a.playedAt - b.playedAt)
      .map((game, at) => (at < byId.size - DETAILED_GAMES ? { ...game, levels: [] } : game));
  });
}

/** Notes a game as far as it has come. Call it again after each level, and once it is on a board. */
export function logGame(
  { results, run, roundId, daily, record }: PlayedGame,
  now = Date.now(),
): void {
  if (results.length === 0) return;
  const unhelped = results.filter(({ assisted }) => !assisted);
  const levels = unhelped
    .filter(({ outcome }) => outcome === 'solved')
    .map(({ level, steps, bestSteps, elapsedMs }) => ({ level, steps, bestSteps, elapsedMs }));
  const ranks = record?.places.map(({ rank }) => rank) ?? [];
  const checked = results.filter(({ ranked }) => ranked !== false);
  addGames([
    {
      // A practice has no id. Its first level, with the time that it took, tells it from others.
      id: roundId ?? run?.id ?? `${results[0].seed}/${results[0].level}/${results[0].elapsedMs}`,
      playedAt: now,
      kind: daily ? 'daily' : run ? 'tournament' : roundId ? 'room' : 'practice',
      date: daily?.isFirstAttempt === false ? undefined : daily?.date,
      points: totalsOf(unhelped).points,
      rankedPoints: run && checked.length < results.length ? totalsOf(checked).points : undefined,
      solved: levels.length,
      perfect: levels.filter(({ steps, bestSteps }) => steps === bestSteps).length,
      rank: ranks.length > 0 ? Math.min(...ranks) : undefined,
      levels,
    },
  ]);
}

/** Moves a game that was saved for another player into their log. */
export function handOverGame(game: PlayedGame, seat: number): void {
  logGame(game);
  const entry = savedGameLog.load()?.find(({ id }) => id === game.run?.id);
  if (!entry) return;
  savedLogAt(seat).update((log = []) => [...log.filter(({ id }) => id !== entry.id), entry]);
  savedGameLog.update((log) => log?.filter(({ id }) => id !== entry.id));
}

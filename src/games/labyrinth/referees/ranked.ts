import * as api from '#client/api.ts';
import { currentPlayer } from '#client/player.ts';
import { totalsOf, type LevelResult } from '#engine/play/result.ts';
import { levelSchema } from '#engine/play/attempt.ts';
import { levelCountOf, type RunGame } from '../series/run-game.ts';
import { addResult, beginLevel, changePlay, movesOf, playOf } from '../session/game.ts';
import type { Game } from '../session/game.ts';
import { finishRequest, playedLevel, type RemoteReferee, type Update } from './referee.ts';

const CONFLICT = 409;

export function runKeyOf({ run: { id, token } }: RunGame): api.RunKey | undefined {
  return id === undefined ? undefined : { id, token };
}

/** The server, through the API's runs. The first call makes the run. */
export function rankedReferee(ranked: RunGame, lastLevel: number): RemoteReferee {
  const { daily } = ranked;

  async function onRun(call: (run: api.RunKey) => Promise<Update>): Promise<Update> {
    const run = runKeyOf(ranked);
    if (!run) {
      const mode = ranked.isOneMaze ? 'today' : daily ? 'daily' : 'tournament';
      const { id, token, date } = await api.createRun(ranked.run.token, currentPlayer().key, mode);
      return (game) => ({ ...game, run: { id, token, date }, daily: daily && { ...daily, date } });
    }
    try {
      return await call(run);
    } catch (error) {
      // The run has moved on: another tab played it, or time ran out with the page closed.
      if (!(error instanceof api.Refusal) || error.status !== CONFLICT) throw error;
      const state = await api.readRun(run);
      return (game) => ({ ...game, ...catchUp({ ...ranked, ...game }, state) });
    }
  }

  return {
    isRemote: true,
    start: ({ level, phase }) =>
      onRun(async (run) => {
        const { elapsedMs, ranked: isFirstAttempt, ...maze } = await api.startLevel(run, level);
        const clock = { bankedMs: elapsedMs, since: Date.now() };
        if (phase.name !== 'starting') return (game) => changePlay(game, () => ({ clock }));
        return (game) => {
          const present = { ...ranked, ...game }.daily;
          const daily = present && { ...present, isFirstAttempt };
          return beginLevel({ ...game, daily }, maze, clock);
        };
      }),
    finish: ({ level }, ending) =>
      onRun(async (run) => {
        const played = playedLevel(
          await api.finishLevel(run, level, finishRequest(ending)),
          ending,
          true,
        );
        return (game) => addResult(game, played, lastLevel);
      }),
  };
}

/**
 * The game with the levels that the server scored and the page did not hear of. Of an unranked game,
 * that is one whose moves arrived after all.
 */
export function withResultsOf(game: RunGame, scored: readonly LevelResult[]): RunGame {
  const play = playOf(game);
  const isNews = (result: LevelResult, index: number): boolean =>
    !game.results.at(index)?.ranked && (game.mode === 'ranked' || result.points > 0);
  if (!scored.some(isNews)) return game;
  const results = [...game.results];
  for (const [index, result] of scored.entries()) {
    if (!isNews(result, index)) continue;
    results[index] = {
      ...result,
      // The Daily has no seed, so its maze is known only if it was being played.
      ...(game.isOneMaze
        ? { maze: play?.maze }
        : { schema: levelSchema(result.level, result.seed) }),
      trail: result.moves || (play && result.level === game.level ? movesOf(play) : ''),
      assisted: false,
      ranked: true,
    };
  }
  const totalUpTo = (index: number): number => totalsOf(results.slice(0, index + 1)).points;
  return {
    ...game,
    level: results.length,
    results: results.map((result, index) => ({ ...result, total: totalUpTo(index) })),
    phase: results.length === levelCountOf(game) ? { name: 'over' } : game.phase,
  };
}

function catchUp(game: RunGame, { state, level, results }: api.RunBody): Omit<Game, 'timed'> {
  const caughtUp = { results: withResultsOf(game, results).results, level };
  if (state === 'finished' || state === 'recorded') return { ...caughtUp, phase: { name: 'over' } };
  if (state === 'playing' || results.length === 0)
    return { ...caughtUp, phase: { name: 'starting' } };
  return { ...caughtUp, level: results.length, phase: { name: 'result' } };
}

import * as api from '../../../client/api.ts';
import { currentPlayer } from '../../../client/player.ts';
import { LEVEL_COUNT } from '../../../engine/labyrinth/levels.ts';
import type { RunGame } from '../kinds/run.ts';
import { addResult, beginLevel, changePlay, movesOf, playOf } from '../state/game.ts';
import type { Game, PlayedLevel } from '../state/game.ts';
import { levelSchema } from './local.ts';
import { playedLevel, type RemoteReferee, type Update } from './referee.ts';

const CONFLICT = 409;

export function runKeyOf({ run: { id, token } }: RunGame): api.RunKey | undefined {
  return id === undefined ? undefined : { id, token };
}

/** The server, through the API's runs. The first call makes the run. */
export function rankedReferee(ranked: RunGame): RemoteReferee {
  const { daily } = ranked;

  async function onRun(call: (run: api.RunKey) => Promise<Update>): Promise<Update> {
    const run = runKeyOf(ranked);
    if (!run) {
      const mode = daily ? 'daily' : 'tournament';
      const { id, token, date } = await api.createRun(ranked.run.token, currentPlayer().key, mode);
      return (game) => ({ ...game, run: { id, token }, daily: daily && { date } });
    }
    try {
      return await call(run);
    } catch (error) {
      // The run has moved on: another tab played it, or time ran out with the page closed.
      if (!(error instanceof api.Refusal) || error.status !== CONFLICT) throw error;
      const state = await api.readRun(run);
      // Repeating the record of a recorded run changes nothing, and gives its answer again.
      const record = state.name === undefined ? undefined : await api.recordRun(run, state.name);
      return (game) => ({ ...game, ...catchUp(game, state), record });
    }
  }

  return {
    isRemote: true,
    start: ({ level, phase }) =>
      onRun(async (run) => {
        const { schema, elapsedMs, ranked: isFirstAttempt } = await api.startLevel(run, level);
        const clock = { bankedMs: elapsedMs, since: Date.now() };
        if (phase.name !== 'starting') return (game) => changePlay(game, () => ({ clock }));
        return (game) =>
          beginLevel({ ...game, daily: daily && { ...daily, isFirstAttempt } }, schema, clock);
      }),
    finish: ({ level }, ending) =>
      onRun(async (run) => {
        const body =
          ending.outcome === 'solved' ? { moves: movesOf(ending.play) } : { giveUp: true };
        const played = playedLevel(await api.finishLevel(run, level, body), ending, true);
        return (game) => addResult(game, played, LEVEL_COUNT);
      }),
  };
}

function catchUp(game: Game, { state, level, results }: api.RunBody): Omit<Game, 'timed'> {
  const play = playOf(game);
  const played = results.map(
    (result, index): PlayedLevel =>
      game.results.at(index) ?? {
        ...result,
        schema: levelSchema(result.level, result.seed),
        trail: result.moves || (play && result.level === game.level ? movesOf(play) : ''),
        assisted: false,
        ranked: true,
      },
  );
  const caughtUp = { results: played, level };
  if (state === 'finished' || state === 'recorded') return { ...caughtUp, phase: { name: 'over' } };
  if (state === 'playing' || results.length === 0)
    return { ...caughtUp, phase: { name: 'starting' } };
  return { ...caughtUp, level: results.length, phase: { name: 'result' } };
}

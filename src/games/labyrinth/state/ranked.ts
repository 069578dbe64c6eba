/** A ranked game's side of the talk with the server. */
import * as api from '../../../client/api.ts';
import { currentPlayer } from '../../../client/player.ts';
import type { SchemaObject } from '../../../engine/labyrinth/schema-object.ts';
import {
  addResult,
  beginLevel,
  changePlay,
  movesOf,
  playOf,
  type Game,
  type PlayedLevel,
} from './game.ts';

/** Applied to the game as it is when the answer comes, since the pawn may have moved meanwhile. */
export type Update = (game: Game) => Game;

const CONFLICT = 409;

export function runKeyOf({ run }: Game): api.RunKey | undefined {
  return run?.id === undefined ? undefined : { id: run.id, token: run.token };
}

/** Makes the call that the game's phase is waiting for. */
export async function advanceOnServer(game: Game): Promise<Update> {
  if (!game.run) throw new Error('A ranked game has lost its token.');
  const run = runKeyOf(game);
  if (!run) {
    const mode = game.daily ? 'daily' : 'tournament';
    const { id, token, date } = await api.createRun(game.run.token, currentPlayer().key, mode);
    return (current) => ({ ...current, run: { id, token }, daily: current.daily && { date } });
  }
  try {
    return await (game.phase.name === 'finishing' ? finish(game, run) : start(game, run));
  } catch (error) {
    // The run is somewhere else: another tab played on, or time ran out with the page closed.
    if (!(error instanceof api.Refusal) || error.status !== CONFLICT) throw error;
    const state = await api.readRun(run);
    const { levelSchema } = await import('./local.ts');
    // Repeating the record of a recorded run changes nothing, and gives its answer again.
    const record = state.name === undefined ? undefined : await api.recordRun(run, state.name);
    return (current) => ({ ...catchUp(current, state, levelSchema), record });
  }
}

/** For a level that is already being played, this only sets the clock by the server's. */
async function start({ level }: Game, run: api.RunKey): Promise<Update> {
  const { schema, elapsedMs, ranked } = await api.startLevel(run, level);
  const clock = { bankedMs: elapsedMs, since: Date.now() };
  return (game) =>
    game.phase.name === 'starting'
      ? beginLevel(
          { ...game, daily: game.daily && { ...game.daily, isFirstAttempt: ranked } },
          schema,
          clock,
        )
      : changePlay(game, () => ({ clock }));
}

async function finish({ level, phase }: Game, run: api.RunKey): Promise<Update> {
  const isSolved = phase.name === 'finishing' && phase.outcome === 'solved';
  const body = isSolved ? { moves: movesOf(phase.play) } : { giveUp: true };
  const result = await api.finishLevel(run, level, body);
  return (game) => addResult(game, result);
}

function catchUp(
  game: Game,
  { state, level, results }: api.RunBody,
  levelSchema: (level: number, seed: string) => SchemaObject,
): Game {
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
  const caughtUp = { ...game, results: played, level };
  if (state === 'finished' || state === 'recorded') return { ...caughtUp, phase: { name: 'over' } };
  if (state === 'playing' || results.length === 0)
    return { ...caughtUp, phase: { name: 'starting' } };
  return { ...caughtUp, level: results.length, phase: { name: 'result' } };
}

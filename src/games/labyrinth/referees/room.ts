import { Outage, Refusal } from '#client/api.ts';
import {
  finishLevel,
  readAttempt,
  startLevel,
  type AttemptBody,
  type RoundKey,
} from '#client/room-api.ts';
import { levelSchema } from '#engine/play/attempt.ts';
import { addResult, beginLevel, changePlay, type Game, type PlayedLevel } from '../session/game.ts';
import { finishRequest, playedLevel, type RemoteReferee, type Update } from './referee.ts';

const CONFLICT = 409;

/** A room on the server, through one player's calls on a round. */
export function roomReferee(key: RoundKey, lastLevel: number): RemoteReferee {
  async function inRound(call: () => Promise<Update>): Promise<Update> {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== CONFLICT) throw error;
      // This device's countdown ran a moment ahead of the room's.
      if (error.code === 'round_not_started') throw new Outage();
      // The round has moved on: it is over, another tab played it, or a level timed out.
      const attempt = await readAttempt(key);
      return (game) => ({ ...game, ...catchUp(game, attempt) });
    }
  }

  return {
    isRemote: true,
    start: ({ level, phase }) =>
      inRound(async () => {
        const { elapsedMs, ...maze } = await startLevel(key, level);
        const clock = { bankedMs: elapsedMs, since: Date.now() };
        return phase.name === 'starting'
          ? (game) => beginLevel(game, maze, clock)
          : (game) => changePlay(game, () => ({ clock }));
      }),
    finish: ({ level }, ending) =>
      inRound(async () => {
        const played = playedLevel(
          await finishLevel(key, level, finishRequest(ending)),
          ending,
          true,
        );
        return (game) => addResult(game, played, lastLevel);
      }),
  };
}

function catchUp(game: Game, { state, level, results: scored }: AttemptBody): Omit<Game, 'timed'> {
  const results = scored.map(
    (result, index): PlayedLevel =>
      game.results.at(index) ?? {
        ...result,
        schema: levelSchema(result.level, result.seed),
        trail: result.moves,
        assisted: false,
        ranked: true,
      },
  );
  if (state === 'finished') return { results, level, phase: { name: 'over' } };
  if (state === 'playing' || results.length === 0)
    return { results, level, phase: { name: 'starting' } };
  return { results, level: level - 1, phase: { name: 'result' } };
}

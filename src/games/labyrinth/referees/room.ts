import { Outage, Refusal } from '#client/api.ts';
import { receive } from '#engine/play/receive.ts';
import type { LevelResult } from '#engine/play/result.ts';
import { movesOn, routeOf } from '#engine/play/route.ts';
import { finishLevel, readAttempt, startLevel } from '../room/room-api.ts';
import type { AttemptBody, RoomResultBody } from '../room/room-api.ts';
import type { RoomGame } from '../room/room-game.ts';
import { addResult, beginLevel, changePlay, movesOf, playOf } from '../session/game.ts';
import type { PlayedLevel } from '../session/game.ts';
import { finishRequest, playedLevel, type RemoteReferee, type Update } from './referee.ts';

const CONFLICT = 409;

/** A room on the server, through one player's calls on a round. */
export function roomReferee(own: RoomGame): RemoteReferee {
  const { key, lastLevel, timed, isBehind } = own;

  async function catchUp(): Promise<Update> {
    const attempt = await readAttempt(key);
    return (game) => ({ ...game, ...caughtUp({ ...own, ...game }, attempt) });
  }

  async function inRound(call: () => Promise<Update>): Promise<Update> {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== CONFLICT) throw error;
      // This device's countdown ran a moment ahead of the room's.
      if (error.code === 'round_not_started') throw new Outage();
      // The round has moved on: it is over, another tab played it, or a level timed out.
      return catchUp();
    }
  }

  return {
    isRemote: true,
    start: ({ level, phase }) =>
      isBehind
        ? catchUp()
        : inRound(async () => {
            const { elapsedMs, allowedMs, ...maze } = await startLevel(key, level);
            const clock = { bankedMs: elapsedMs, since: Date.now() };
            return phase.name === 'starting'
              ? (game) => beginLevel(game, { ...maze, allowedMs: allowedMs ?? undefined }, clock)
              : (game) => changePlay(game, () => ({ clock }));
          }),
    finish: ({ level }, ending) =>
      inRound(async () => {
        const { play, outcome } = ending;
        const walked = outcome === 'solved' ? undefined : routeOf(receive(play), movesOf(play));
        const scored = await finishLevel(key, level, { ...finishRequest(ending), walked });
        const played = playedLevel(resultOf(scored), ending, true);
        // With more tries to be had, even the last level stops at its result.
        return (game) => addResult(game, played, timed ? lastLevel : undefined);
      }),
  };
}

/** While more tries are allowed, a room holds the seed and the solution back. */
const resultOf = (scored: RoomResultBody): LevelResult => ({ seed: '', solution: '', ...scored });

function caughtUp(game: RoomGame, attempt: AttemptBody): Partial<RoomGame> {
  const { state, level, cutOff } = attempt;
  const play = playOf(game);
  const results = attempt.results.map((scored): PlayedLevel => {
    const known = game.results.findLast(
      ({ level, points }) => level === scored.level && points === scored.points,
    );
    if (known) return known;
    const walked = scored.cells ? movesOn(receive(scored), scored.cells) : scored.moves;
    const onScreen = scored.level === game.level ? play : undefined;
    const { schema, maze, weight } = onScreen ?? scored;
    const trail = onScreen ? movesOf(onScreen) : walked;
    return { ...resultOf(scored), schema, maze, weight, trail, assisted: false, ranked: true };
  });

  const news = { results, level, cutOff, isBehind: undefined };
  const last = results.at(-1);
  if (state === 'playing') return { ...news, phase: { name: 'starting' } };
  // A room that has yet to get this release sends no maze with a result.
  if (state === 'between-levels' && last && (last.schema ?? last.maze))
    return { ...news, level: last.level, phase: { name: 'result' } };
  return { ...news, phase: { name: 'over' } };
}

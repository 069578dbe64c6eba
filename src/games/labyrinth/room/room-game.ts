/** One player's round in a room. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { Game, type PlayedLevel } from '../session/game-data.ts';

/** Under `care` it is not timed, and its results hold every try. */
export const RoomGame = v.intersect([
  Game,
  v.object({
    key: v.object({ code: v.string(), round: Integer, token: v.string() }),
    lastLevel: Integer,
    /** The room has results that this device lacks, so it asks for them before it plays. */
    isBehind: v.optional(v.boolean()),
    /** The level that was open when the round ended. */
    cutOff: v.optional(Integer),
  }),
]);
export type RoomGame = v.InferOutput<typeof RoomGame>;

/** The try that counts at each level, in the order of the levels. */
export function bestTries({ results }: RoomGame): PlayedLevel[] {
  const best = new Map<number, PlayedLevel>();
  for (const result of results) {
    if (result.points > (best.get(result.level)?.points ?? -1)) best.set(result.level, result);
  }
  return [...best.values()].sort((one, other) => one.level - other.level);
}

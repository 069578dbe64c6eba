import { schemaPuzzle } from '#engine/tiles/puzzle.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { levelResult, totalsOf } from '#engine/play/result.ts';
import {
  fromSchemaObject,
  toSchemaObject,
  type SchemaObject,
} from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { addResult, beginLevel, movesOf, type PlayedLevel } from '../session/game.ts';
import { playedLevel, type LocalReferee } from './referee.ts';

interface Rules {
  schemaOf: (level: number) => SchemaObject;
  tiled?: Schema;
  lastLevel?: number;
  /** Counts a level towards the personal bests, and says whether it set one. */
  countBest?: (latest: PlayedLevel) => boolean;
}

export function levelSchema(level: number, seed: string): SchemaObject {
  return toSchemaObject(generateLevel(level, seed), { level, seed });
}

/** Does in the browser what the server does for a ranked game. */
export function localReferee({ schemaOf, tiled, lastLevel, countBest }: Rules): LocalReferee {
  return {
    isRemote: false,
    start({ level }) {
      const schema = schemaOf(level);
      return (game) => beginLevel(game, schema, { bankedMs: 0, since: Date.now() });
    },
    finish({ level, results }, ending) {
      const { play, outcome } = ending;
      const { seed = '' } = play.schema;
      const attempt = {
        level,
        seed,
        outcome,
        moves: movesOf(play),
        elapsedMs: play.clock.bankedMs,
      };
      const schema = tiled ?? fromSchemaObject(play.schema);
      const played = playedLevel(
        levelResult(schemaPuzzle(schema, { level }), attempt, totalsOf(results).points),
        ending,
        false,
      );
      const personalBest = countBest?.(played);
      return (game) => addResult(game, { ...played, personalBest }, lastLevel);
    },
  };
}

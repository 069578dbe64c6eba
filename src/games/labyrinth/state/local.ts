/** A game that the browser runs by itself. A ranked one needs none of this, so it loads on demand. */
import { generateLevel } from '../../../engine/labyrinth/generate/level.ts';
import { levelResult, totalsOf } from '../../../engine/labyrinth/result.ts';
import {
  fromSchemaObject,
  toSchemaObject,
  type SchemaObject,
} from '../../../engine/labyrinth/schema-object.ts';
import { addResult, allowsHelp, beginLevel, movesOf, type Game } from './game.ts';
import { countLatestLevel } from './personal-bests.ts';

// Taken from here, they stay in this part's file. One of their own would weigh more.
export { openedBest, personalBests } from './personal-bests.ts';

export function levelSchema(level: number, seed: string): SchemaObject {
  return toSchemaObject(generateLevel(level, seed), { level, seed });
}

/** Starts or scores a level in the browser: what the server does for a ranked game. */
export function advanceLocally(game: Game, now: number): Game {
  const { level, seed, phase } = game;
  if (phase.name === 'starting') {
    const schema =
      game.opened?.schema ?? levelSchema(level, game.ghost?.results[level - 1].seed ?? seed);
    return beginLevel(game, schema, { bankedMs: 0, since: now });
  }
  if (phase.name !== 'finishing') return game;
  const { play, outcome } = phase;
  const attempt = {
    level,
    seed: play.schema.seed ?? '',
    outcome,
    moves: movesOf(play),
    elapsedMs: play.clock.bankedMs,
  };
  const total = totalsOf(game.results).points;
  const schema = game.opened?.tiled ?? fromSchemaObject(play.schema);
  const scored = addResult(game, levelResult(schema, attempt, total));
  return allowsHelp(game) ? countLatestLevel(scored) : scored;
}

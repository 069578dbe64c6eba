import { saved, type Saved } from '../../client/saved.ts';
import { isLevel } from '../../engine/labyrinth/levels.ts';
import { checkRoute } from '../../engine/labyrinth/moves.ts';
import { bestRoute } from '../../engine/labyrinth/route.ts';
import { fromSchemaObject } from '../../engine/labyrinth/schema-object.ts';
import { seedFault } from '../../engine/seed.ts';
import { movesOf, type Game, type Play, type PlayedLevel } from './game.ts';

const VERSION = 1;

function isValidPlay(play: Play): boolean {
  const schema = fromSchemaObject(play.schema);
  const fault = checkRoute(schema, movesOf(play));
  return (
    (!fault || fault.reason === 'short_of_door') &&
    bestRoute(schema) !== undefined &&
    Array.isArray(play.history.undone) &&
    Number.isInteger(play.clock.bankedMs + (play.clock.since ?? 0))
  );
}

function isValidResult({
  level,
  schema,
  trail,
  solution,
  points,
  elapsedMs,
}: PlayedLevel): boolean {
  return (
    isLevel(level) &&
    typeof trail === 'string' &&
    Number.isInteger(points + elapsedMs) &&
    !checkRoute(fromSchemaObject(schema), solution)
  );
}

function isValidGame({ mode, run, seed, level, phase, results }: Game): boolean {
  const isValidPhase =
    phase.name === 'playing' || phase.name === 'finishing'
      ? isValidPlay(phase.play)
      : ['starting', 'over', ...(results.length > 0 ? ['result'] : [])].includes(phase.name);
  return (
    (mode === 'ranked'
      ? typeof run?.token === 'string'
      : ['unranked', 'practice'].includes(mode)) &&
    !seedFault(seed) &&
    isLevel(level) &&
    isValidPhase &&
    results.every(isValidResult)
  );
}

const slot = (name: string): Saved<Game> => saved(`labyrinth/${name}`, VERSION, isValidGame);

/** Practice has a slot of its own, so that opening a link never costs a ranked game. */
export const savedGame = slot('game');
export const savedPractice = slot('practice');
/** The last game that New game replaced while it had points to record. */
export const shelvedGame = slot('shelved');

import { saved, type Saved } from '../../../client/saved.ts';
import { isLevel } from '../../../engine/labyrinth/levels.ts';
import { checkRoute } from '../../../engine/labyrinth/moves.ts';
import type { LevelResult } from '../../../engine/labyrinth/result.ts';
import { bestRoute } from '../../../engine/labyrinth/route.ts';
import { fromSchemaObject } from '../../../engine/labyrinth/schema-object.ts';
import { seedFault } from '../../../engine/seed.ts';
import { canGoOn, movesOf, nextLevel, type Game, type Play, type PlayedLevel } from './game.ts';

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

function isValidGhostLevel({ seed, moves, elapsedMs, total }: LevelResult): boolean {
  return !seedFault(seed) && typeof moves === 'string' && Number.isInteger(elapsedMs + total);
}

function isValidGame({ mode, run, seed, level, phase, results, ghost }: Game): boolean {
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
    (!ghost || (level <= ghost.results.length && ghost.results.every(isValidGhostLevel))) &&
    results.every(isValidResult)
  );
}

const slot = (name: string): Saved<Game> => saved(`labyrinth/${name}`, VERSION, isValidGame);

/** Each way to play has a slot, so that opening a link never costs a ranked game or a day's attempt. */
export const savedGame = slot('game');
export const savedDaily = slot('daily');
export const savedPractice = slot('practice');
/** The last game that a new one replaced while it had points to record. */
export const shelvedGame = slot('shelved');

/** Only a reminder, so the device's date will do. */
export function waitingDailyLevel(): number | undefined {
  const game = savedDaily.load();
  if (game?.daily?.date !== new Date().toISOString().slice(0, 10)) return undefined;
  return game.phase.name !== 'over' || canGoOn(game) ? nextLevel(game).level : undefined;
}

export function slotOf({ mode, daily }: Game): Saved<Game> {
  if (mode === 'practice') return savedPractice;
  return daily ? savedDaily : savedGame;
}

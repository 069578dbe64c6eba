/** Keeps a run in step with what the server has of it, and files its record on this device. */
import { readRun, recordRun, Refusal, type RecordedBody } from '#client/api.ts';
import { handOverGame } from './game-log.ts';
import { forgetRecord, rememberRecord } from './device-records.ts';
import { SEAT } from '#client/saved.ts';
import { seatFor } from '#client/seats.ts';
import type { RunGame } from '../series/run-game.ts';
import { runKeyOf, withResultsOf } from '../referees/ranked.ts';
import { savedGamesAt } from './saved-games.ts';
import { isBetweenLevels } from './game.ts';

/** Lists the record as its player's, and gives the game with it. */
export function fileRecord({ guestKey, ...unsaved }: RunGame, record: RecordedBody): RunGame {
  const game: RunGame = { ...unsaved, record, phase: { name: 'over' } };
  const seat = guestKey ? seatFor(guestKey, record.name) : SEAT;
  if (seat !== undefined) rememberRecord(record, Boolean(game.daily), seat);
  if (seat === SEAT) return game;
  if (seat !== undefined) {
    handOverGame(game, seat);
    savedGamesAt(seat).add(game);
  }
  return { ...game, isHandedOver: true };
}

/**
 * Asks what became of a run: an answer may have been lost, or the run erased from another device.
 * The change that it gives leaves a level that is under way to the referee.
 */
export async function checkRun(
  asked: RunGame,
  file = fileRecord,
): Promise<(game: RunGame) => RunGame> {
  const run = runKeyOf(asked);
  if (!run) return (game) => game;
  try {
    const { name, results } = await readRun(run);
    // Repeating the record of a recorded run changes nothing, and gives its answer again.
    const record = name === undefined || asked.record ? undefined : await recordRun(run, { name });
    return (game) => {
      const caughtUp = isBetweenLevels(game) || record ? withResultsOf(game, results) : game;
      return record && !game.record ? file(caughtUp, record) : caughtUp;
    };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'run_not_found') throw error;
    forgetRecord(run.id);
    // An erased name must not stay on this device either.
    return (game) => ({
      ...game,
      isGone: true,
      record: game.record && { ...game.record, name: '' },
    });
  }
}

/** A race against the ghost of a recorded run. */
import { readRun, Refusal } from '#client/api.ts';
import { attempt } from '#client/attempt.ts';
import { levelPuzzle } from '#engine/play/attempt.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { formatMoment } from '#formats/words.ts';
import type { RunGhost } from '../series/practice-game.ts';
import { ghostIn, nameIn } from './challenge-link.ts';
import type { Reply } from './score.ts';

export const puzzlesOf =
  ({ results }: RunGhost) =>
  (level: number): Puzzle =>
    levelPuzzle(level, results[level - 1].seed);

/** The server knows the moves and the total time, and the link knows when each move was made. */
function withTimes(ghost: RunGhost, params: URLSearchParams): RunGhost {
  const walks = attempt(() => ghostIn(params, 'walk', puzzlesOf(ghost), ghost.results.length));
  const results = ghost.results.map((result, nth) => {
    const walked = walks.value?.results.at(nth);
    return walked?.trail === result.moves ? { ...result, times: walked.times } : result;
  });
  // Nobody should win a level because the sender stopped before it.
  const raced = results.findLastIndex(({ outcome }) => outcome !== 'gave-up') + 1;
  return { ...ghost, results: results.slice(0, raced) };
}

/** A friend's result: replayed from their walks, or as the bare points of an older link. */
function replyIn(params: URLSearchParams, ghost: RunGhost): Reply | undefined {
  const walked = ghostIn(params, 'reply', puzzlesOf(ghost), ghost.results.length);
  if (walked) return { name: walked.name, points: walked.results.map(({ points }) => points) };
  const points = params.get('got') ?? '';
  if (!/^\d{1,4}(-\d{1,4}){0,9}$/.test(points)) return undefined;
  return { name: nameIn(params, 'by'), points: points.split('-').map(Number), isClaim: true };
}

type Found = { ghost: RunGhost; reply?: Reply } | { fault: string; isLocked?: boolean };

/** The ghost, or why there is none. `isLocked` is for a Daily whose board is still open. */
export async function readGhost(id: string, params: URLSearchParams): Promise<Found> {
  try {
    const { name = '', results } = await readRun({ id });
    const whole = { id, name, results };
    const { value: reply, fault } = attempt(() => replyIn(params, whole));
    return fault ? { fault } : { ghost: withTimes(whole, params), reply };
  } catch (error) {
    if (!(error instanceof Refusal))
      return { fault: "The server can't be reached, and a race needs it to begin." };
    if (error.opensAt) {
      const fault = `That race is through the mazes of Today's ten, so it opens when their board closes: on ${formatMoment(error.opensAt)}.`;
      return { fault, isLocked: true };
    }
    if (error.code === 'daily_capacity') return { fault: error.message };
    return { fault: 'That game was never saved as a record, or it has been removed.' };
  }
}

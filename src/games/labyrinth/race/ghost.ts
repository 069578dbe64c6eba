/** A race against the ghost of a recorded run. */
import { readRun, Refusal } from '#client/api.ts';
import { formatMoment } from '#formats/words.ts';
import type { Ghost, PracticeOptions } from '../kinds/practice.ts';

export function raceOptions(ghost: Ghost): PracticeOptions {
  return { level: 1, seed: ghost.id, timed: true, ghost };
}

/** The ghost, or why there is none. `isLocked` is for a Daily whose board is still open. */
export async function readGhost(
  id: string,
): Promise<{ ghost: Ghost } | { fault: string; isLocked?: boolean }> {
  try {
    const { name = '', results } = await readRun({ id });
    return { ghost: { id, name, results } };
  } catch (error) {
    if (!(error instanceof Refusal))
      return { fault: "The server can't be reached, and a race needs it to begin." };
    if (error.opensAt) {
      const fault = `That race is through the mazes of a Daily, so it opens when their board closes: on ${formatMoment(error.opensAt)}.`;
      return { fault, isLocked: true };
    }
    if (error.code === 'daily_capacity') return { fault: error.message };
    return { fault: 'That game was never saved as a record, or it has been removed.' };
  }
}

/** What is asked before a step that can't be taken back. */
import { ask } from '#components/ui/ask.ts';
import { formatCount } from '#formats/words.ts';
import { movesMade, type Game } from '../session/game.ts';
import type { Session } from '../session/session.svelte.ts';

const WAYS_OUT = {
  giveUp: { title: 'Give up this level?', yes: 'Give up' },
  endGame: { title: 'End the game?', yes: 'End the game' },
  restart: { title: 'Start again?', yes: 'Start over' },
};

/** Whether to leave the level under way. It does not ask about one that is untouched and can be tried again. */
export async function mayLeaveLevel<G extends Game>(
  session: Session<G>,
  way: keyof typeof WAYS_OUT,
): Promise<boolean> {
  const { game, series, round } = session;
  const steps = game ? movesMade(game) : 0;
  const canRepeat = series?.hasHelp === true || series?.hasMoreTries === true || way === 'restart';
  if (canRepeat && steps === 0) return true;
  const loss = canRepeat
    ? `Your ${formatCount(steps, 'step')} in this maze will count for nothing.`
    : "This level will score 0, and can't be played again.";
  const kept = game?.results.length ? ' Your earlier levels keep their points.' : '';
  const isYes = await ask({ ...WAYS_OUT[way], text: loss + kept, no: 'Keep playing' });
  // Another tab may have moved on to the next level meanwhile.
  return isYes && session.round === round;
}

import { checkRoute } from '../../../engine/labyrinth/moves.ts';
import { openedGame, type Game, type Opened } from '../state/game.ts';
import { savedProgress } from '../state/saved-progress.ts';

/** The game on an opened schema: where the pawn stood if it is under way, and otherwise a new one. */
export function gameOn(opened: Opened, isReload: boolean): Game {
  const game = openedGame(opened);
  const progress = savedProgress.load();
  if (progress?.id !== opened.id || (progress.outcome && !isReload)) return game;
  const { history, clock, assisted, outcome } = progress;
  const fault = checkRoute(opened.tiled, history.done.join(''));
  if (fault && (fault.reason !== 'short_of_door' || outcome === 'solved')) return game;
  const play = { schema: opened.schema, history, clock, assisted };
  return {
    ...game,
    phase: outcome
      ? { name: 'finishing', play, outcome, endsGame: false }
      : { name: 'playing', play },
  };
}

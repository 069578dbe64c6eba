import { GRACE_MS } from '#engine/play/pace.ts';
import { scoreMaze } from '#engine/play/score.ts';
import { formatClock, formatCount } from '#formats/words.ts';
import { stepsOf } from '#engine/play/course.ts';
import { receive } from '#engine/play/receive.ts';
import { allowedMsOf, movesOf, playedMs, type Game } from '../session/game.ts';

/** What it costs that the server has not answered. Its clock is the judge, and does not wait. */
export function waitCost(game: Game, now: number): string {
  const { phase, timed } = game;
  if (!timed) return '';
  if (phase.name === 'starting') return "If it has heard, this level's clock is already running.";
  if (phase.name !== 'finishing' || phase.outcome !== 'solved') return '';
  const elapsedMs = playedMs(game, now);
  const leftMs = allowedMsOf(game) + GRACE_MS - elapsedMs;
  if (leftMs < 0) return 'Time has run out. Unless your moves got through, this level scores 0.';
  const { course, bestSteps, weight } = receive(phase.play);
  const walk = { level: weight(), bestSteps, steps: stepsOf(course, movesOf(phase.play)) };
  const atDoor = scoreMaze({ ...walk, elapsedMs: phase.play.clock.bankedMs }).points;
  const { points } = scoreMaze({ ...walk, elapsedMs });
  const left = formatClock(Math.floor(leftMs / 1000));
  return `Its clock runs on: ${formatCount(atDoor, 'point')} at the door, ${points} now, none in ${left}.`;
}

import { levelRules } from '#engine/tiles/levels.ts';
import { GRACE_MS } from '#engine/play/attempt.ts';
import { scoreLevel } from '#engine/play/score.ts';
import { formatClock, formatCount } from '#formats/words.ts';
import { playedMs, stepsOf, type Game } from '../session/game.ts';

/** What it costs that the server has not answered. Its clock is the judge, and does not wait. */
export function waitCost(game: Game, now: number): string {
  const { phase, level } = game;
  if (phase.name === 'starting') return "If it has heard, this level's clock is already running.";
  if (phase.name !== 'finishing' || phase.outcome !== 'solved') return '';
  const elapsedMs = playedMs(game, now);
  const leftMs = levelRules(level).allowedMs + GRACE_MS - elapsedMs;
  if (leftMs < 0) return 'Time has run out. Unless your moves got through, this level scores 0.';
  const walk = { level, bestSteps: phase.play.schema.bestSteps, steps: stepsOf(game) };
  const atDoor = scoreLevel({ ...walk, elapsedMs: phase.play.clock.bankedMs }).points;
  const { points } = scoreLevel({ ...walk, elapsedMs });
  const left = formatClock(Math.floor(leftMs / 1000));
  return `Its clock runs on: ${formatCount(atDoor, 'point')} at the door, ${points} now, none in ${left}.`;
}

import { formatCount } from '#formats/words.ts';
import { totalsOf, type LevelResult } from '#engine/play/result.ts';

/** Shapes as well as colours, for readers who can't tell the colours apart. */
function markOf({ outcome, steps, bestSteps, bonus }: LevelResult): string {
  if (outcome !== 'solved') return '❌';
  if (steps === bestSteps) return '⭐';
  return bonus > 0 ? '🟢' : '🔶';
}

export const MARKS_KEY = '⭐ best route, 🟢 bonus, 🔶 solved, ❌ not solved';

interface DailyResult {
  date: string;
  results: readonly LevelResult[];
  isFirstAttempt: boolean;
  streak: number;
  link: string;
}

/** A few lines for a chat. They hold no seed, move or step count, so they spoil nothing. */
export function dailyText({ date, results, isFirstAttempt, streak, link }: DailyResult): string {
  const score = [
    formatCount(totalsOf(results).points, 'point'),
    ...(isFirstAttempt ? [] : ['unranked']),
    ...(streak > 1 ? [`${streak}-day streak`] : []),
  ];
  return [
    `Labyrinth, the ten of ${date}`,
    results.map(markOf).join(''),
    score.join(', '),
    link,
  ].join('\n');
}

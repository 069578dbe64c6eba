import type { Puzzle } from '#engine/play/puzzle.ts';
import { totalsOf } from '#engine/play/result.ts';
import { asksForNoClock } from '#formats/no-clock.ts';
import { formatClock, formatNumber } from '#formats/words.ts';
import type { Dial } from '../board/dial.ts';
import type { Settings } from '../board/settings.svelte.ts';
import type { Series } from '../series/series.ts';
import type { Game } from '../session/game.ts';

export interface Readings {
  /** Absent while the maze is awaited. */
  readonly puzzle?: Puzzle;
  readonly steps: number;
  readonly seconds: number;
  /** Absent where there is no limit. */
  readonly secondsLeft?: number;
}

export function usualDials(
  game: Game,
  series: Series,
  settings: Settings,
  readings: Readings,
): Dial[] {
  const { label, lastLevel, ghost } = series;
  const { puzzle, seconds, secondsLeft } = readings;
  const wantsTime = Boolean(lastLevel ?? ghost ?? settings.current.stopwatch);
  const time = {
    id: 'clock',
    label: game.timed ? 'Time left' : 'Time',
    value: formatClock(secondsLeft ?? seconds),
  };
  const clock = game.timed || (wantsTime && !asksForNoClock(location.search)) ? [time] : [];
  const steps = { id: 'steps', label: 'Steps', value: formatNumber(readings.steps) };

  if (!lastLevel)
    return [
      { id: 'best', label, value: puzzle ? formatNumber(puzzle.bestSteps) : '' },
      ...clock,
      steps,
    ];
  return [
    { id: 'level', label, value: String(game.level), suffix: `/${lastLevel}` },
    ...clock,
    steps,
    { id: 'points', label: 'Points', value: formatNumber(totalsOf(game.results).points) },
  ];
}

import {
  hasFinished,
  nextLevelOf,
  pointsOf,
  statusOf,
  type RoundAttempt,
  type Status,
} from './attempt.ts';
import type { Round } from './round.ts';

export interface Entrant {
  readonly id: string;
  readonly name: string;
  readonly progress: RoundAttempt;
  /** Has not joined, or not before the round ended. */
  readonly isAbsent?: boolean;
}

export interface Standing {
  /** Equal points share a rank. */
  rank: number;
  id: string;
  name: string;
  points: number;
  /** The points of this round and of those that it carries. */
  total: number;
  /** The open or the next level; for a player who has finished, the last. */
  level: number;
  /** Whether every level has a result, with points or without. */
  finished: boolean;
  status: Status;
  elapsedMs: number;
}

/** The time of those who have not played is 0, which must not put them ahead of those who tried. */
const LATENESS: Record<Status, number> = { done: 0, partly: 0, 'not-started': 1, absent: 2 };

/** By points, then the lower time if speed counts, then the earlier result. Otherwise as given. */
export function standingsOf(
  entrants: readonly Entrant[],
  { settings, carried }: Pick<Round, 'settings' | 'carried'>,
): Standing[] {
  const ordered = entrants
    .map(({ id, name, progress, isAbsent }) => ({
      id,
      name,
      progress,
      points: pointsOf(progress),
      status: isAbsent ? 'absent' : statusOf(settings, progress),
      elapsedMs: progress.results.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0),
    }))
    .sort(
      (a, b) =>
        b.points - a.points ||
        LATENESS[a.status] - LATENESS[b.status] ||
        (settings.scoring === 'care' ? 0 : a.elapsedMs - b.elapsedMs) ||
        a.progress.scoredAt - b.progress.scoredAt,
    );
  let rank = 1;
  return ordered.map(({ progress, ...standing }, index) => {
    if (index > 0 && standing.points < ordered[index - 1].points) rank = index + 1;
    return {
      rank,
      ...standing,
      total: (carried[standing.id] ?? 0) + standing.points,
      level: Math.min(nextLevelOf(progress), settings.toLevel),
      finished: hasFinished(settings, progress),
    };
  });
}

/** The same players, placed by their totals. */
export function overallStandings(standings: readonly Standing[]): Standing[] {
  return standings
    .toSorted((a, b) => b.total - a.total)
    .map((standing, _, all) => ({
      ...standing,
      points: standing.total,
      rank: 1 + all.findIndex(({ total }) => total === standing.total),
    }));
}

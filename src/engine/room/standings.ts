import { levelInTurn } from '../play/attempt.ts';
import { totalsOf } from '../play/result.ts';
import { hasFinished, type Round, type RoundAttempt } from './round.ts';

export interface Entrant {
  readonly id: string;
  readonly name: string;
  readonly progress: RoundAttempt;
}

export interface Standing {
  /** Equal points share a rank. */
  rank: number;
  id: string;
  name: string;
  points: number;
  /** The points of this round and all before it. */
  total: number;
  /** The open or the next level; for a player who has finished, the last. */
  level: number;
  finished: boolean;
  elapsedMs: number;
}

/** As on the boards: by points, then the lower time, then the earlier result. Otherwise as given. */
export function standingsOf(
  entrants: readonly Entrant[],
  { settings, carried }: Pick<Round, 'settings' | 'carried'>,
): Standing[] {
  const ordered = entrants
    .map((entrant) => ({ ...entrant, ...totalsOf(entrant.progress.results) }))
    .sort(
      (a, b) =>
        b.points - a.points ||
        a.elapsedMs - b.elapsedMs ||
        a.progress.scoredAt - b.progress.scoredAt,
    );
  let rank = 1;
  return ordered.map(({ id, name, progress, points, elapsedMs }, index) => {
    if (index > 0 && points < ordered[index - 1].points) rank = index + 1;
    return {
      rank,
      id,
      name,
      points,
      total: (carried[id] ?? 0) + points,
      level: Math.min(levelInTurn(progress), settings.toLevel),
      finished: hasFinished(settings, progress),
      elapsedMs,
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

import { formatCount } from '#formats/words.ts';
import type { Ghost } from './walk-code.ts';

/** A racer's points by level, sent back to the challenger. */
export interface Reply {
  name: string;
  points: number[];
  /** The link held only the points, and no walks to work them out from. */
  isClaim?: boolean;
}

/** A race as far as it has come. Both lists have the points of each level that was raced. */
export interface RaceScore {
  racer: number[];
  ghost: number[];
  /** The racer's, and so negative when the ghost is ahead. */
  lead: number;
  levelsLeft: number;
}

export const sumOf = (points: readonly number[]): number => points.reduce((a, b) => a + b, 0);

export function raceScore(points: readonly number[], { results }: Ghost): RaceScore {
  const racer = points.slice(0, results.length);
  const ghost = results.slice(0, racer.length).map((result) => result.points);
  const levelsLeft = results.length - racer.length;
  return { racer, ghost, lead: sumOf(racer) - sumOf(ghost), levelsLeft };
}

/** Keeps a name that is written from right to left from turning the sentence round it. */
const isolated = (name: string): string => `\u{2068}${name}\u{2069}`;

/** With no name, the racer is "You". */
export function verdictOf({ lead, levelsLeft }: RaceScore, ghost: string, racer?: string): string {
  if (lead === 0) return levelsLeft > 0 ? 'Tied so far' : 'A dead heat';
  const ahead = lead > 0 ? racer : ghost;
  const verb = levelsLeft === 0 ? 'won' : ahead === undefined ? 'lead' : 'leads';
  const who = ahead === undefined ? 'You' : isolated(ahead);
  return `${who} ${verb} by ${formatCount(Math.abs(lead), 'point')}`;
}

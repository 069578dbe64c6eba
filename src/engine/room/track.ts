/** How far along a round each player is shown to be. None of this is scored. */
import { arrivalsFrom } from '../play/course-search.ts';
import type { Course, Spot } from '../play/course.ts';
import type { Position } from '../tiles/schema.ts';
import type { RoomSettings } from './settings.ts';
import type { Standing } from './standings.ts';

export interface Whereabouts {
  level: number;
  /** From 0 at the start to 1 at the depth of the nearest door. */
  along: number;
  at?: Position;
}

/** Only a result takes a player to the end of a level. */
const MOST_OF_A_LEVEL = 0.9;

/** It goes by the steps from the start. The steps to a door would tell a player when they were warm. */
export function depthGauge(course: Course, bestSteps: number): (at: Spot) => number {
  const depths = new Map<Spot, number>();
  for (const { spot, steps } of arrivalsFrom(course.exitsOf, course.start)) {
    if (steps >= bestSteps) break;
    depths.set(spot, steps);
  }
  return (at) => Math.round((100 * (depths.get(at) ?? bestSteps)) / bestSteps) / 100;
}

/** From 0 to 1. The level is the server's, so a player can misreport only their way through it. */
export function shareOfRound(
  { fromLevel, toLevel }: Pick<RoomSettings, 'fromLevel' | 'toLevel'>,
  { level, finished }: Pick<Standing, 'level' | 'finished'>,
  whereabouts: Whereabouts | undefined,
): number {
  if (finished) return 1;
  const along = whereabouts?.level === level ? whereabouts.along * MOST_OF_A_LEVEL : 0;
  return (level - fromLevel + along) / (toLevel - fromLevel + 1);
}

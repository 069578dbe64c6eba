/** The measure of a dark stage. Its choices are part of the promise that a stage keeps its stars. */
import { arrivalsFrom, movesTo } from '../play/course-search.ts';
import { walkOn, type Exit, type Spot } from '../play/course.ts';
import { greatest } from '../play/graph.ts';
import { keysOf } from '../play/floor-course.ts';
import type { Feature } from '../play/floor-plan.ts';
import { stageCourse } from './course.ts';
import { litFrom } from './lantern.ts';
import type { StageMaze } from './stage.ts';

/**
 * The moves of an explorer who sees what a player sees: the cells that the lantern has lit, their
 * openings, and where the door lies. It goes to the door as soon as it knows a way, and fetches
 * any key that it sees. Otherwise it heads for the unlit opening with the least sum of the walk to
 * it and the crow's flight from it to the door.
 */
export function explore(stage: StageMaze): string {
  const { maze } = stage;
  const lit = new Set<number>();
  const seen = new Map<number, Feature>();
  const known = stageCourse({ ...stage, features: seen });
  const [door] = known.doors;
  const isLit = (spot: Spot): boolean => lit.has(known.cellOf(spot));
  const knownExits = (spot: Spot): readonly Exit[] => (isLit(spot) ? known.exitsOf(spot) : []);

  function flightFrom(spot: Spot): number {
    const { x, y } = known.pointOf(spot);
    // Rounded, so that every runtime breaks a tie alike.
    return Math.round(100 * Math.hypot(door.x - x, door.y - y)) / 100;
  }

  function planFrom(here: Spot): string {
    const arrivals = [...arrivalsFrom(knownExits, here)];
    const openings = arrivals.filter(({ spot }) => !isLit(spot));
    return movesTo(
      arrivals.find(({ spot }) => known.isDoor(spot)) ??
        arrivals.find(({ spot }) => keysOf(maze, spot) !== keysOf(maze, here)) ??
        greatest(openings, ({ spot, steps }) => -steps - flightFrom(spot)),
    );
  }

  let [moves, plan] = ['', ''];
  for (let [at] = walkOn(known, ''); !known.isDoor(at.spot);) {
    const newlyLit = [...litFrom(maze, known.cellOf(at.spot))].filter((cell) => !lit.has(cell));
    for (const cell of newlyLit) {
      lit.add(cell);
      const feature = stage.features.get(cell);
      if (feature) seen.set(cell, feature);
    }
    if (newlyLit.length > 0 || !plan) plan = planFrom(at.spot);
    at = walkOn(known, plan[0], at)[1];
    [moves, plan] = [moves + plan[0], plan.slice(1)];
  }
  return moves;
}

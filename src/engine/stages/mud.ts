import { stepsOf, walkOn } from '../play/course.ts';
import type { Random } from '../random.ts';
import type { Feature } from '../play/floor-plan.ts';
import { stageCourse } from './course.ts';
import type { StageMaze } from './stage.ts';

const PATCH_CELLS = 3;
const MAX_TRIES = 16;

/**
 * The stage's features with patches of mud on its best route. Every other patch is tried in several
 * places for one where it pays to go round, and the rest lie anywhere, so each is a real choice.
 */
export function placeMud(
  stage: StageMaze,
  patches: number,
  crossings: ReadonlySet<number>,
  random: Random,
): ReadonlyMap<number, Feature> {
  const { maze } = stage;
  const course = stageCourse(stage);
  let { features } = stage;
  let route = course.routeFrom(course.start);
  const isFree = (cell: number): boolean =>
    cell !== maze.start && !course.isDoor(cell) && !crossings.has(cell) && !features.has(cell);

  for (let patch = 0; patch < patches; patch++) {
    const cells = walkOn(course, route).map(({ spot }) => course.cellOf(spot));
    const places = Array.from(random.permutation(cells.length), (at) =>
      cells.slice(at, at + PATCH_CELLS),
    )
      .filter((place) => place.every(isFree))
      .slice(0, patch % 2 === 0 ? MAX_TRIES : 1);
    const [dryFeatures, dryRoute] = [features, route];
    for (const place of places) {
      features = new Map([
        ...dryFeatures,
        ...place.map((cell): [number, Feature] => [cell, { kind: 'mud' }]),
      ]);
      const muddy = stageCourse({ ...stage, features });
      route = muddy.routeFrom(muddy.start);
      if (stepsOf(muddy, route) < stepsOf(muddy, dryRoute)) break;
    }
  }
  return features;
}

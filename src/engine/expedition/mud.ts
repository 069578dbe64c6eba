import { stepsOf, walkOn } from '../course.ts';
import type { Random } from '../random.ts';
import { cellOf, siteCourse } from './course.ts';
import type { Feature, Site } from './stage.ts';

const PATCH_CELLS = 3;
const MAX_TRIES = 16;

/**
 * The site's features with patches of mud on its best route. Every other patch is tried in several
 * places for one where it pays to go round, and the rest lie anywhere, so each is a real choice.
 */
export function placeMud(
  site: Site,
  patches: number,
  crossings: ReadonlySet<number>,
  random: Random,
): ReadonlyMap<number, Feature> {
  const { maze } = site;
  const course = siteCourse(site);
  let { features } = site;
  let route = course.routeFrom(course.start);
  const isFree = (cell: number): boolean =>
    cell !== maze.start && !course.isDoor(cell) && !crossings.has(cell) && !features.has(cell);

  for (let patch = 0; patch < patches; patch++) {
    const cells = walkOn(course, route).map(({ spot }) => cellOf(maze, spot));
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
      const muddy = siteCourse({ ...site, features });
      route = muddy.routeFrom(muddy.start);
      if (stepsOf(muddy, route) < stepsOf(muddy, dryRoute)) break;
    }
  }
  return features;
}

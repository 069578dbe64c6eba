import { angleBetween, isSlanted, type Bearing, type Exit } from '#engine/play/course.ts';

const ARROWS = [0, 90, 180, 270];

/**
 * The exits that a key stands for. A slanted key has only its own. An arrow has the one nearest in
 * bearing, and also any beside it that no arrow is nearest to, so that four keys reach every exit.
 */
export function exitsForKey(exits: readonly Exit[], key: Bearing): Exit[] {
  const at = (wanted: Bearing, angle: number): Exit[] =>
    exits.filter(({ bearing }) => angleBetween(bearing, wanted) === angle);
  if (isSlanted(key)) return at(key, 0);
  const nearest = (arrow: Bearing): Exit[] => (at(arrow, 0).length ? at(arrow, 0) : at(arrow, 45));
  const hasArrow = (exit: Exit): boolean =>
    ARROWS.map(nearest).some((found) => found.length === 1 && found[0] === exit);
  // An arrow that has a way straight ahead shares it only if the arrow beyond has one too.
  const isFree = (arrow: Bearing): boolean => at(arrow, 0).length === 0;
  const takes = (exit: Exit): boolean =>
    !hasArrow(exit) && (isFree(key) || !isFree((2 * exit.bearing - key + 360) % 360));
  const own = [...at(key, 0), ...at(key, 45).filter(takes)];
  return own.length > 0 ? own : nearest(key);
}

/** The maze in words, for playing without sight. They are few, since each move speaks. */
import type { Course, Exit, Footprint, Spot } from '#engine/play/course.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { formatList } from '#formats/words.ts';

/** As many as any level has. An opened file may have thousands. */
const MAX_DOORS = 6;

/** "Junction. Open: up, left, right. Door: right." */
export function describeWays(course: Course, at: Spot): string {
  const open = course.exitsOf(at);
  const doors = open.filter(({ to }) => course.isDoor(to));
  const list = (exits: readonly Exit[]): string => exits.map(({ name }) => name).join(', ');
  const sentences = [
    open.length > 2 && 'Junction.',
    open.length === 1 && 'Dead end.',
    `Open: ${list(open)}.`,
    doors.length > 0 && `Door: ${list(doors)}.`,
    course.remarkOn?.(at),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Where the pawn is and where the doors lie as the crow flies: what a glance gives, and no more. */
export function describeBearings(course: Course, at: Spot): string {
  const { doors } = course;
  const pawn = course.pointOf(at);
  const leg = (distance: number, back: string, forth: string): string[] =>
    distance === 0 ? [] : [`${Math.abs(distance)} ${distance < 0 ? back : forth}`];
  const offsetOf = ({ x, y }: Position): number[] => [
    Math.round(x - pawn.x),
    Math.round(y - pawn.y),
  ];
  const inWords = ([dx, dy]: number[]): string =>
    formatList([...leg(dx, 'left', 'right'), ...leg(dy, 'up', 'down')]);
  const offsets = doors
    .map(offsetOf)
    .sort(([ax, ay], [bx, by]) => Math.abs(ax) + Math.abs(ay) - Math.abs(bx) - Math.abs(by))
    .slice(0, MAX_DOORS)
    .map(inWords);
  const which = doors.length > MAX_DOORS ? `The closest of ${doors.length} doors` : 'Doors';
  const sights = course
    .sightsFrom?.(at)
    .map((sight) => ` ${sight.name}: ${inWords(offsetOf(sight))}.`);
  return `${course.nameOf(at)}. ${which}: ${offsets.join('; ')}.${sights?.join('') ?? ''}`;
}

/** "Hint: 4 right, 2 down." */
export function describeHint(course: Course, route: readonly Footprint[]): string {
  const legs: { name?: string; count: number }[] = [];
  for (const [index, { spot }] of route.slice(1).entries()) {
    const name = course.exitsOf(route[index].spot).find(({ to }) => to === spot)?.name;
    const leg = legs.at(-1);
    if (leg && leg.name === name) leg.count++;
    else legs.push({ name, count: 1 });
  }
  return `Hint: ${legs.map(({ count, name = '' }) => `${count} ${name}`).join(', ')}.`;
}

/** The maze in words, for playing without sight. They are few, since each move speaks. */
import type { Bearing, Course, Exit, Footprint, Sight, Spot } from '#engine/play/course.ts';
import { ringAt } from '#engine/play/floor-plan.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { formatList } from '#formats/words.ts';

/** As many as any level has. An opened file may have thousands. */
const MAX_DOORS = 6;
const DIRECTION_NAMES = 'up,up right,right,down right,down,down left,left,up left'.split(',');
/** By lock. */
export const KEY_NAMES = ['Round key', 'Square key', 'Triangle key'];
const GATE_NAMES = ['Round gate', 'Square gate', 'Triangle gate'];

export const TRY_AGAIN = 'Not quite. Try again.';

export const directionName = (bearing: Bearing): string => DIRECTION_NAMES[bearing / 45];

/** "up", and where that would not be enough, "up (in)" or "up (under)". */
function exitName(course: Course, from: Spot, { bearing, to, slip }: Exit): string {
  const name = directionName(bearing);
  if (course.rings !== undefined) {
    const [ring, next] = [from, slip ?? to].map((spot) => ringAt(course, course.pointOf(spot)));
    return `${name} (${next === ring ? 'round' : next < ring ? 'in' : 'out'})`;
  }
  const goesUnder = course
    .sightsFrom?.(from)
    .some((sight) => sight.kind === 'underpass' && sight.bearing === bearing);
  return goesUnder ? `${name} (under)` : name;
}

function remarkUnderfoot(sight: Sight): string | undefined {
  if (sight.kind === 'bridge') return 'On a bridge.';
  if (sight.kind === 'underpass') return 'Under a bridge.';
  if (sight.kind === 'mud') return 'In mud.';
  if (sight.kind === 'text') return `${sight.text}.`;
  return sight.kind === 'key' ? `You have the ${KEY_NAMES[sight.lock].toLowerCase()}.` : undefined;
}

function remarkNextDoor(sight: Sight, way: string): string | undefined {
  if (sight.kind === 'mud') return `Mud: ${way}.`;
  if (sight.kind === 'text') return `${sight.text}: ${way}.`;
  if (sight.kind === 'gate')
    return `${GATE_NAMES[sight.lock]}, ${sight.isHeld ? 'open' : 'locked'}: ${way}.`;
  return sight.kind === 'key' && !sight.isHeld ? `${KEY_NAMES[sight.lock]}: ${way}.` : undefined;
}

/** "Junction. Open: up, left, right. Door: right." */
export function describeWays(course: Course, at: Spot): string {
  const open = course.exitsOf(at);
  const doors = open.filter(({ to }) => course.isDoor(to));
  const list = (exits: readonly Exit[]): string =>
    exits.map((exit) => exitName(course, at, exit)).join(', ');
  const sights = course.sightsFrom?.(at) ?? [];
  const remarks = sights.map((sight) => {
    if (sight.bearing !== undefined) return remarkNextDoor(sight, directionName(sight.bearing));
    return sight.at ? undefined : remarkUnderfoot(sight);
  });
  // Where there are texts to choose between, every cell is a junction, and they matter most.
  if (sights.some(({ kind }) => kind === 'text'))
    return [...remarks, `Open: ${list(open)}.`].filter(Boolean).join(' ');
  const sentences = [
    open.length > 2 && 'Junction.',
    open.length === 1 && 'Dead end.',
    `Open: ${list(open)}.`,
    doors.length > 0 && `Door: ${list(doors)}.`,
    ...remarks,
  ];
  return sentences.filter(Boolean).join(' ');
}

function describePlace(course: Course, point: Position): string {
  if (course.rings !== undefined) {
    const ring = ringAt(course, point);
    return ring === 0 ? 'The centre' : `Ring ${ring} of ${course.rings}`;
  }
  const [columns, rows] = [Math.ceil(course.width), Math.ceil(course.height)];
  return `Column ${Math.floor(point.x) + 1} of ${columns}, row ${Math.floor(point.y) + 1} of ${rows}`;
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
  const keys = (course.sightsFrom?.(at) ?? []).flatMap((sight) =>
    sight.at && sight.kind === 'key'
      ? `${KEY_NAMES[sight.lock]}: ${inWords(offsetOf(sight.at))}.`
      : [],
  );
  return [`${describePlace(course, pawn)}.`, `${which}: ${offsets.join('; ')}.`, ...keys].join(' ');
}

/** "Hint: 4 right, 2 down." */
export function describeHint(course: Course, route: readonly Footprint[]): string {
  const legs: { name: string; count: number }[] = [];
  for (const [index, { spot }] of route.slice(1).entries()) {
    const from = route[index].spot;
    const exit = course.exitsOf(from).find(({ to }) => to === spot);
    const name = exit ? exitName(course, from, exit) : '';
    const leg = legs.at(-1);
    if (leg?.name === name) leg.count++;
    else legs.push({ name, count: 1 });
  }
  return `Hint: ${legs.map(({ count, name }) => `${count} ${name}`).join(', ')}.`;
}

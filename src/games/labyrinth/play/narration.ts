/** The maze in words, for playing without sight. They are few, since each move speaks. */
import { canMove, isDoor, MOVES, neighbour, type Move } from '../../../engine/labyrinth/moves.ts';
import type { Position, Schema } from '../../../engine/labyrinth/schema.ts';

const WORDS: Record<Move, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };
/** As many as any level has. An opened file may have thousands. */
const MAX_BEARINGS = 6;

export function openMoves(schema: Schema, at: Position): Move[] {
  return MOVES.filter((move) => canMove(schema, at, move));
}

/** "Junction. Open: up, left, right. Door: right." */
export function describeWays(schema: Schema, at: Position): string {
  const open = openMoves(schema, at);
  const doors = open.filter((move) => isDoor(schema, neighbour(at, move)));
  const list = (moves: Move[]): string => moves.map((move) => WORDS[move]).join(', ');
  const kind = open.length > 2 ? 'Junction. ' : open.length === 1 ? 'Dead end. ' : '';
  return `${kind}Open: ${list(open)}.${doors.length > 0 ? ` Door: ${list(doors)}.` : ''}`;
}

/** Where the pawn is and where the doors lie as the crow flies: what a glance gives, and no more. */
export function describeBearings({ width, height, doors }: Schema, at: Position): string {
  const leg = (tiles: number, back: Move, forth: Move): string[] =>
    tiles === 0 ? [] : [`${Math.abs(tiles)} ${WORDS[tiles < 0 ? back : forth]}`];
  const bearings = doors
    .map(({ x, y }) => [x - at.x, y - at.y])
    .sort(([ax, ay], [bx, by]) => Math.abs(ax) + Math.abs(ay) - Math.abs(bx) - Math.abs(by))
    .slice(0, MAX_BEARINGS)
    .map(([dx, dy]) => [...leg(dx, 'L', 'R'), ...leg(dy, 'U', 'D')].join(' and '));
  const which = doors.length > MAX_BEARINGS ? `The closest of ${doors.length} doors` : 'Doors';
  return `Column ${at.x + 1} of ${width}, row ${at.y + 1} of ${height}. ${which}: ${bearings.join('; ')}.`;
}

/** "Hint: 4 right, 2 down." */
export function describeHint(route: readonly Position[]): string {
  const moves = route.slice(1).map(({ x, y }, index) => {
    const from = route[index];
    if (x === from.x) return y < from.y ? 'U' : 'D';
    return x < from.x ? 'L' : 'R';
  });
  const legs = moves.join('').match(/U+|D+|L+|R+/g) ?? [];
  return `Hint: ${legs.map((leg) => `${leg.length} ${WORDS[leg[0] as Move]}`).join(', ')}.`;
}

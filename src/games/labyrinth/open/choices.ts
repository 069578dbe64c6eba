/** What a tap on a symbol or on the maze does to the legend and the marks. */
import { canEnter, type Grid, type Position } from '#engine/tiles/schema.ts';
import type { Suggestion } from '#formats/read/advice.ts';
import type { Role } from '#formats/read/legend.ts';
import type { SymbolUse } from '#formats/read/survey.ts';

export type Mark = 'start' | 'door';

/** A symbol that comes more than once can't be the start, so it passes that over. */
export function withNextRole(symbols: SymbolUse[], tapped: SymbolUse): SymbolUse[] {
  const order: Role[] = [
    'floor',
    'wall',
    ...(tapped.count === 1 ? ['startMark' as const] : []),
    'doorMark',
  ];
  const role = order[(order.indexOf(tapped.role) + 1) % order.length];
  return symbols.map((use) => (use.symbol === tapped.symbol ? { ...use, role } : use));
}

export function withWallsSwapped(symbols: SymbolUse[]): SymbolUse[] {
  const opposites: Partial<Record<Role, Role>> = { wall: 'floor', floor: 'wall' };
  return symbols.map((use) => ({ ...use, role: opposites[use.role] ?? use.role }));
}

/** The legend that names every symbol. A position stays unless a symbol now stands for that mark. */
export function choicesOf(
  symbols: SymbolUse[],
  before: SymbolUse[],
  { start, doors }: Suggestion,
): Suggestion {
  const named = (role: Role, uses = symbols): string[] =>
    uses.filter((use) => use.role === role).map(({ symbol }) => symbol);
  const isNew = (role: Role): boolean => named(role).length > named(role, before).length;
  const wall = named('wall');
  return {
    wall,
    // To name the space would make tiles of the indentation too.
    floor: named('floor').filter((symbol) => symbol !== ' ' || wall.length === 0),
    startMark: named('startMark'),
    doorMark: named('doorMark'),
    start: isNew('startMark') ? undefined : start,
    doors: isNew('doorMark') ? undefined : doors,
  };
}

/** The first door that is placed replaces the file's own. To place one again takes it away. */
export function withMark(choices: Suggestion, mark: Mark, at: Position): Suggestion {
  const isElsewhere = ({ x, y }: Position): boolean => x !== at.x || y !== at.y;
  const { doors = [] } = choices;
  const others = doors.filter(isElsewhere);
  if (mark === 'start') return { start: at, doors: others };
  return { doors: others.length < doors.length ? others : [...doors, at] };
}

/** A finger is wider than a tile, so a tap on a wall goes to the nearest floor within `reach` tiles. */
export function floorNear(grid: Grid, point: Position, reach: number): Position | undefined {
  const span = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const distance = ({ x, y }: Position): number => Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y);
  return span
    .flatMap((dy) =>
      span.map((dx) => ({ x: Math.floor(point.x) + dx, y: Math.floor(point.y) + dy })),
    )
    .filter((tile) => canEnter(grid, tile))
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

/** What a button that accepts a suggestion says. */
export function actionOf({ wall, startMark, doorMark }: Suggestion): string {
  if (wall) return (startMark ?? doorMark) ? 'Use this legend' : `Take ${namesOf(wall)} for wall`;
  if (startMark) return 'Swap the start and the door';
  return doorMark ? `Take only ${namesOf(doorMark)} for a door` : 'Read them the other way';
}

function namesOf(symbols: readonly string[]): string {
  return symbols.map((symbol) => (symbol === ' ' ? 'space' : symbol)).join(' ');
}

import { ROLE_NAMES, ROLES, type Role } from './legend.ts';
import type { RawSchema } from './family.ts';

/** One symbol of a file, and what it was read as. */
export interface SymbolUse {
  readonly symbol: string;
  readonly count: number;
  readonly role: Role;
}

/** The commonest first. Call it before the marks are settled, which changes the tiles. */
export function surveySymbols({ grid, symbolAt }: RawSchema): SymbolUse[] {
  const uses = new Map<string, { symbol: string; count: number; role: Role }>();
  for (let y = 0, at = 0; symbolAt && y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++, at++) {
      const symbol = symbolAt({ x, y }) || ' ';
      const use = uses.get(symbol);
      if (use) use.count++;
      else uses.set(symbol, { symbol, count: 1, role: roleOf(grid.tiles[at]) });
      // A gap in a picture's border may be a mark, which doesn't make its shade one.
      if (use && use.role !== 'wall' && grid.tiles[at] === ROLES.floor) use.role = 'floor';
    }
  }
  return [...uses.values()].sort((a, b) => b.count - a.count);
}

function roleOf(tile: number): Role {
  return ROLE_NAMES.find((role) => ROLES[role] === tile) ?? 'floor';
}

/** What the symbols of a file mean, as far as its user says. */
import { DOOR, FLOOR, START, WALL } from '#engine/tiles/tiles.ts';
import { charactersOf, plainNumber } from './symbols.ts';

/** A list of symbols, or text with one or more: `#%`, `⬛`, `-1`, `1,2`. A space may be `space`. */
export type Symbols = string | readonly string[];

/** Given walls, every other symbol is floor or a mark. Given only floor, every other is wall. */
export interface Legend {
  readonly wall?: Symbols;
  readonly floor?: Symbols;
  readonly startMark?: Symbols;
  readonly doorMark?: Symbols;
}

/** The tile that each part of a legend stands for. */
export const ROLES = { wall: WALL, floor: FLOOR, startMark: START, doorMark: DOOR } as const;
export type Role = keyof typeof ROLES;
export const ROLE_NAMES = Object.keys(ROLES) as Role[];

export function textsOf(symbols: Symbols | undefined): string[] {
  return [symbols ?? []].flat().map(String).filter(Boolean);
}

export function gives(legend: Legend, ...roles: Role[]): boolean {
  return roles.some((role) => textsOf(legend[role]).length > 0);
}

export function hasLegend(legend: Legend): boolean {
  return gives(legend, ...ROLE_NAMES);
}

/**
 * The symbols that a role names. Only the file can tell whether `12` is one symbol or two, and a
 * comma a symbol or a separator, so `known` holds the file's.
 */
export function namedSymbols(
  legend: Legend,
  role: Role,
  known: readonly string[],
  hasWords = known.some((symbol) => charactersOf(symbol).length > 1),
): string[] {
  const split = (text: string): string[] => {
    if (/^(space|empty)$/i.test(text) && !known.includes(text)) return [' '];
    const whole = plainNumber(text);
    const characters = charactersOf(text);
    if (known.includes(text)) return [text];
    if (known.includes(whole)) return [whole];
    if (characters.length === 1) return characters;
    // In "# X" the space only separates, but in ". o" it is likely to be floor too.
    const isSymbol = (separator: string): boolean =>
      known.includes(separator) && (separator === ',' || role === 'floor');
    const separator = [',', ' '].find((one) => text.slice(1, -1).includes(one) && !isSymbol(one));
    if (separator) return text.split(separator).flatMap((part) => split(part.trim() || ' '));
    return hasWords || /^-\d+$/.test(text) ? [whole] : characters;
  };
  return textsOf(legend[role]).flatMap(split);
}

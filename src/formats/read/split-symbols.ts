/** Splits lines into symbols, whatever those are: one character each, or fields with separators. */
import { fieldsOf, type Separator } from './fields.ts';
import { textsOf, ROLE_NAMES, type Legend } from './legend.ts';
import { commonest, extentOf, isSpacedOut, type Line } from './lines.ts';
import { charactersOf, plainNumber } from './symbols.ts';

export interface Splitter {
  /** An empty field is a space. It stops after `limit` symbols. */
  readonly split: (text: string, limit: number) => string[];
  /** Where a line has its symbol `x`. */
  readonly indexOf: (text: string, x: number) => number;
  readonly hasFields: boolean;
}

const JUDGED_LINES = 60;
const JUDGED_FIELDS = 5000;
/** The longest emoji, a kiss with two skin tones, has 15 code units. */
const LONGEST_CHARACTER = 16;

const characters: Splitter = {
  split: (text, limit) => charactersOf(text.slice(0, limit * LONGEST_CHARACTER)).slice(0, limit),
  indexOf: (text, x) => characters.split(text, x).join('').length,
  hasFields: false,
};

/** As when a program prints a space between tiles, of which some are spaces themselves. */
function spacedFrom(left: number): Splitter {
  return {
    split: (text, limit) =>
      characters.split(text.slice(left), 2 * limit).filter((_, x) => !(x % 2)),
    indexOf: (_, x) => left + 2 * x,
    hasFields: false,
  };
}

/** An emoji is as wide as two spaces, so a program that prints it pairs its spaces. */
const pairedSpaces: Splitter = {
  split: (text, limit) => characters.split(text.replaceAll('  ', ' '), limit),
  indexOf: (text, x) => pairedSpaces.split(text, x).join('').replaceAll(' ', '  ').length,
  hasFields: false,
};

/** Whether the rows line up only if two spaces are one tile. */
function hasPairedSpaces(lines: Line[]): boolean {
  const rows = lines.filter(({ text }) => /\p{Emoji_Presentation}|\p{Script=Han}/u.test(text));
  const countAlike = ({ split }: Splitter): number =>
    alike(rows, ({ text }) => split(text, JUDGED_FIELDS).length).length;
  return (
    rows.length > 2 &&
    rows.every(({ text }) => !text.replaceAll('  ', '').includes(' ')) &&
    countAlike(pairedSpaces) > countAlike(characters)
  );
}

function fields(separator: Separator): Splitter {
  return {
    split: (text, limit) =>
      fieldsOf(text, separator, limit).map((field) => plainNumber(field.text) || ' '),
    indexOf: (text, x) => fieldsOf(text, separator, x + 1).at(x)?.index ?? text.trimEnd().length,
    hasFields: true,
  };
}

export function findSplitter(lines: Line[], legend: Legend): Splitter {
  const judged = lines.filter(({ text }) => /\S/.test(text)).slice(0, JUDGED_LINES);
  const weightOf = (some: Line[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  const isMost = (some: Line[]): boolean => weightOf(some) > weightOf(judged) / 2;
  const named = ROLE_NAMES.flatMap((role) => textsOf(legend[role]));

  const usualLength = commonest(judged.map(({ text }) => text.length));
  const isAsLong = ({ text }: Line): boolean => text.length === usualLength;

  for (const separator of ['\t', ';', ','] as const) {
    const isTile = judged.some(
      (line) => isUnbroken(line) && !line.text.includes(separator) && isAsLong(line),
    );
    if (isTile || named.includes(separator)) continue;
    if (isMost(judged.filter((line) => isTableRow(line, separator)))) return fields(separator);
  }
  if (hasPairedSpaces(judged)) return pairedSpaces;
  const long = judged.filter(({ text }) => text.length >= weightOf(judged) / judged.length / 2);
  const spaced = long.filter((line) => isSpacedOut([line, line, line]));
  const rows = alike(judged, ({ text }) => fieldsOf(text, ' ', JUDGED_FIELDS).length);
  const table = rows.filter((line) => isTableRow(line, ' '));
  if (isMost(spaced) && isSpacedOut(spaced) && weightOf(spaced) >= weightOf(table)) {
    return spacedFrom(extentOf(spaced).left);
  }
  return isMost(table) && !named.includes(' ') && !judged.some(isUnbroken)
    ? fields(' ')
    : characters;
}

/** The lines that have the commonest count. */
function alike(lines: Line[], count: (line: Line) => number): Line[] {
  const counts = lines.map(count);
  const usual = commonest(counts);
  return lines.filter((_, at) => counts[at] === usual);
}

/** Whether each field is one character, a number or a word, and not a run of tiles. */
function isTableRow({ text }: Line, separator: Separator): boolean {
  const all = fieldsOf(text.trimStart(), separator, JUDGED_FIELDS);
  const isSymbol = (field: string): boolean =>
    /^-?\d{1,10}([.,]\d+)?$/.test(field) ||
    (/^\p{L}{2,12}$/u.test(field) && !/(.)\1\1|^(.)\2$/u.test(field)) ||
    (field.length <= LONGEST_CHARACTER && charactersOf(field).length <= 1);
  return all.length > 1 && all.every((field) => isSymbol(plainNumber(field.text)));
}

/** A solid wall, which shows that the spaces or commas in the other rows are tiles. */
function isUnbroken({ text }: Line): boolean {
  return /^\s*([^\s=`~-])\1{3}/u.test(text);
}

/** The pupils of a class list, with an account of every row: used, or left out and why. */
import type { Table } from './table.ts';

/** Counted from 1. With `all`, every entry is a name, and with `lines` every line. */
export type NameColumn = number | 'all' | 'lines';

/** Why a row gives no pupil, as it is told to the teacher. */
export const LEFT_OUT = {
  heading: 'Headings',
  title: 'Above the headings',
  remark: 'Does not look like a name',
  empty: 'No name in this column',
  unticked: 'Unticked',
} as const;
export type Reason = keyof typeof LEFT_OUT;

export interface ListRow {
  /** Counted from 1, with blank rows. */
  readonly line: number;
  /** What `ticks` knows it by. It stays the same while other rows come and go. */
  readonly key: string;
  readonly cells: readonly string[];
  /** What it gives if it is used. */
  readonly names: readonly string[];
  readonly leftOut?: Reason;
}

export interface ClassList {
  /** Every row that is not blank. */
  readonly rows: readonly ListRow[];
  /** Those that hold words, each with its heading or its first entries. */
  readonly columns: readonly { readonly number: number; readonly title: string }[];
  /** There is none, and there are no names, if it can't be told and must be chosen. */
  readonly column?: NameColumn;
  readonly names: readonly string[];
}

export interface ListChoices {
  readonly column?: NameColumn;
  readonly firstNames?: boolean;
  /** Whether to add the surname, where that has a column of its own. */
  readonly surnames?: boolean;
  /** By a row's key: whether to use it, whatever it looks like. */
  readonly ticks?: Readonly<Record<string, boolean | undefined>>;
}

type Cells = readonly string[];

/** Of the columns with such a heading, the one that comes first here holds the names. */
const NAME_HEADINGS = [
  /^((pupil|student|child|legal)('?s)? ?)?(preferred|nick) ?(first ?|fore)?names?$|^known as$/,
  /^((pupil|student|child|legal)('?s)? ?)?(first|given|fore|christian) ?names?$|^(first|vorname|prénom|nombre|nome|voornaam|imię|имя|(öğrenci )?adı)s?$/,
  /^((pupil|student|child|learner|full)('?s)? ?)?names?$|^(pupil|student|learner)s?$|^(surname,? forename|child|children|nom|naam|schüler|élève|alumno|фио|họ (và )?tên|姓名|名前|氏名|이름|성명|الاسم|שם|नाम)$/,
];
/** These head columns, but they are surnames and roles too, so alone they prove nothing. */
const DOUBTFUL_HEADING = /^(first|last|child|children|pupil|student|learner|schüler|élève|alumno)$/;
/** Nobody has one of these as a first name. */
const FIRST_HEADING = /^(pupil|student|learner|schüler|élève|alumno)$/;
const SURNAME_HEADING = /^(last|family|sur) ?name$|^(nachname|apellidos?|soyadı)$/;
const SCHOOL_WORDS =
  /(^| )(class|klasse|classe|clase|year|grade|form|group|room|period|section|term|page|id|no|number|age|date|dob|role|gender|e-?mail|notes?|score|teacher|parent|guardian|house|reg|total|pupils|students|children|learners)( |$)/;
const ADDRESS = /[<(]?[^\s<>()@]{1,64}@[^\s<>()@]+[>)]?/g;
const SUFFIX = /^\s*(jn?r|sn?r|ii|iii|iv)\.?\s*$/i;
const LIST_MARK = /^(\d+[.):]\s*|[-–*•·]\s*)/;
const BARE_NUMBER = /^\d+\s+/;
const MOST_TITLE_ROWS = 10;

const withoutAddress = (entry: string): string => entry.replace(ADDRESS, '').trim();
const isWord = (entry = ''): boolean => /\p{L}/u.test(withoutAddress(entry));
const widthOf = (cells: Cells): number => cells.filter(Boolean).length;
const plain = (entry = ''): string =>
  entry
    .toLowerCase()
    .replace(/[_:.()]/g, ' ')
    .replace('’', "'")
    .trim();

export function readClassList(table: Table, choices: ListChoices = {}): ClassList {
  const filled = table.flatMap((cells, at) => (cells.length > 0 ? { cells, line: at + 1 } : []));
  const all = filled.map(({ cells }) => cells);
  // "3 Zoë" is a numbered pupil where most rows begin so, and "24 pupils" is none.
  const isNumbered = all.filter(([first]) => /^\d/.test(first)).length > all.length / 2;
  const unmarked = (entry: string): string =>
    withoutAddress(entry.replace(LIST_MARK, '').replace(isNumbered ? BARE_NUMBER : '', ''));
  const isRemark = (entry = ''): boolean => looksLikeRemark(unmarked(entry));

  const headingAt = headingRowOf(all, (cells) => isRemark(cells.find(isWord)));
  const headings = headingAt < 0 ? [] : all[headingAt];
  const headingLine = headings.join();
  function kindOf(cells: Cells, at: number): Reason | undefined {
    if (at < headingAt) return 'title';
    if (cells.join() === headingLine) return 'heading';
    const isAside = /^(# |total\b)/i.test(cells.find(Boolean) ?? '');
    return isAside || cells.filter(isWord).every(isRemark) ? 'remark' : undefined;
  }
  const body = all.filter((cells, at) => !kindOf(cells, at));

  const width = body.reduce((most, cells) => Math.max(most, cells.length), 0);
  const wordsIn: string[][] = Array.from({ length: width }, () => []);
  for (const cells of body) cells.forEach((entry, at) => isWord(entry) && wordsIn[at].push(entry));
  const columns = wordsIn.flatMap((words, at) =>
    words.length > 0 ? { number: at + 1, title: headings[at] || words.slice(0, 3).join(', ') } : [],
  );

  // One heading over several columns may be a title, or head names such as García, Lucía.
  const isInDoubt = headings.length === 1 && columns.length > 1;
  const headed = (isInDoubt ? [] : NAME_HEADINGS).flatMap((heading) =>
    columns.filter(({ number }) => heading.test(plain(headings[number - 1]))),
  );
  const isPlain = columns.length <= 1 || (body.length === 1 && headingAt < 0);
  const column = choices.column ?? headed.at(0)?.number ?? (isPlain ? 'all' : undefined);

  const isSurnames = (heading: string, at: number): boolean =>
    at + 1 !== column && (SURNAME_HEADING.test(heading) || heading === 'last' || heading === 'nom');
  const surnameAt = choices.surnames ? headings.map((one) => plain(one)).findIndex(isSurnames) : -1;

  function entriesOf(cells: Cells): string[] {
    const words = cells.filter(isWord);
    if (column === undefined || words.length === 0) return [];
    if (column === 'all') return words;
    if (column === 'lines') return [words.join()];
    // A column of preferred names is often filled for a few pupils only.
    const isBest = column === headed.at(0)?.number;
    const numbers = isBest
      ? headed.slice(0, NAME_HEADINGS.length).map(({ number }) => number)
      : [column];
    const name = numbers.map((number) => cells[number - 1]).find(isWord);
    if (name === undefined) return [];
    const surname = surnameAt < 0 ? '' : (cells[surnameAt] ?? '');
    const isWhole = /[ ,]/.test(name) && name.includes(surname);
    return [isWhole ? name : `${name} ${surname}`.trim()];
  }

  const seen = new Map<string, number>();
  const rows = filled.map(({ cells, line }, at): ListRow => {
    const text = cells.join('\t');
    seen.set(text, (seen.get(text) ?? 0) + 1);
    const key = `${seen.get(text)}:${text}`;
    const entries = entriesOf(cells);
    const names = entries.map((entry) => nameOf(unmarked(entry), choices.firstNames));
    const tick = choices.ticks?.[key];
    let leftOut = kindOf(cells, at);
    if (names.length === 0) leftOut ??= column === undefined ? undefined : 'empty';
    else if (tick) leftOut = undefined;
    else if (entries.every(isRemark)) leftOut ??= 'remark';
    else if (tick === false) leftOut ??= 'unticked';
    return { line, key, cells, names, leftOut };
  });
  return { rows, columns, column, names: rows.flatMap((row) => (row.leftOut ? [] : row.names)) };
}

/** Such as "Class 3B", "Oak Class", "24 pupils" or "Teacher: Ms Roe". "Emma 2" is a pupil. */
function looksLikeRemark(entry: string): boolean {
  if (/^\d|\d\p{L}|:|^(pupils|students|children|boys|girls)$| (class|term|group)$/iu.test(entry))
    return true;
  return /\d/.test(entry) && SCHOOL_WORDS.test(plain(entry));
}

/** The first row of the table proper, if it is headings. Only titles may stand above it. */
function headingRowOf(rows: readonly Cells[], isRemark: (cells: Cells) => boolean): number {
  return rows.slice(0, MOST_TITLE_ROWS).findLastIndex((cells, at) => {
    const isTitle = (above: Cells): boolean =>
      widthOf(above) < widthOf(cells) || isRemark(above) || above[0].startsWith('# ');
    const isUnderLoneTitle = at === 1 && widthOf(rows[0]) === 1 && cells.some(isSureHeading);
    if (!isUnderLoneTitle && !rows.slice(0, at).every(isTitle)) return false;
    return namesColumns(cells) || headsFigures(cells, rows.slice(at + 1));
  });
}

function isHeading(entry: string): boolean {
  return [...NAME_HEADINGS, SURNAME_HEADING].some((heading) => heading.test(plain(entry)));
}

const isSureHeading = (entry: string): boolean =>
  isHeading(entry) && !DOUBTFUL_HEADING.test(plain(entry));

function namesColumns(cells: Cells): boolean {
  const isKnown = (entry: string): boolean =>
    isHeading(entry) || DOUBTFUL_HEADING.test(plain(entry)) || SCHOOL_WORDS.test(plain(entry));
  const isWhole = cells.filter(Boolean).every((entry) => isKnown(entry) && !/\d/.test(entry));
  const isLed = FIRST_HEADING.test(plain(cells[0])) && !cells.some((entry) => /\d/.test(entry));
  return isLed || cells.some(isSureHeading) || (cells.some(isHeading) && isWhole);
}

/** In any language: a row with no figure in it, over a column of numbers or addresses. */
function headsFigures(cells: Cells, below: readonly Cells[]): boolean {
  if (widthOf(cells) < 2 || cells.some((entry) => /[\d@]/.test(entry))) return false;
  const rows = below.filter((row) => widthOf(row) > 1).slice(0, MOST_TITLE_ROWS);
  const isFigure = (entry = ''): boolean => /[\d@]/.test(entry) && !isWord(entry);
  return (
    rows.length > 0 && cells.some((entry, at) => entry && rows.every((row) => isFigure(row[at])))
  );
}

/** "García, Lucía" is Lucía García, and "King, Martin, Jr." is Martin King Jr. */
function nameOf(entry: string, firstOnly = false): string {
  const name = entry
    .replace(/^"(.*)"$/, '$1')
    .split(',')
    .reverse()
    .sort((one, other) => Number(SUFFIX.test(one)) - Number(SUFFIX.test(other)))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
  return firstOnly ? name.split(' ')[0] : name;
}

/** A teacher's table of questions or items. A bad row is named, and the rest are kept. */
import { invalidOption, OptionError } from '../option-error.ts';
import { bytesOf, isSameAsTyped, lengthOf, OWN_LIMITS, tidy } from './own-text.ts';

export type Row = readonly string[];

export interface RowFault {
  /** Counted from 1, as a spreadsheet does. */
  readonly row: number;
  readonly message: string;
}

export interface Sifted<Kept> {
  readonly kept: Kept;
  readonly faults: readonly RowFault[];
}

/** As an option holds a table: a row a line, with tabs between its cells. */
export const rowsOfText = (text: string): Row[] => text.split('\n').map((line) => line.split('\t'));
export const textOfRows = (rows: readonly Row[]): string =>
  rows.map((row) => row.join('\t')).join('\n');

function tooLong(what: keyof typeof OWN_LIMITS, text: string): string | undefined {
  const [length, most] = [lengthOf(text), OWN_LIMITS[what]];
  if (length <= most) return undefined;
  return `The ${what} "${Array.from(text).slice(0, 16).join('')}…" is too long to read in a cell: it has ${length} letters, and ${most} fit.`;
}

/** Counts rows and bytes, and says so when one more would be too many. */
function roomKeeper(): (row: Row) => string | undefined {
  let [rows, bytes] = [0, 0];
  return (row) => {
    const more = bytesOf(row.join('\t')) + 1;
    if (rows === OWN_LIMITS.rows) return `A list holds ${OWN_LIMITS.rows} rows, and is full.`;
    if (bytes + more > OWN_LIMITS.bytes) return 'The list is as long as a link can carry.';
    [rows, bytes] = [rows + 1, bytes + more];
    return undefined;
  };
}

/** Each row is a question, its answer and any wrong answers. */
export function siftQuestions(rows: readonly Row[]): Sifted<Row[]> {
  const kept: Row[] = [];
  const faults: RowFault[] = [];
  const rowOf = new Map<string, number>();
  const takeRoom = roomKeeper();

  function faultOf([question, answer, ...wrong]: Row): string | undefined {
    if (!question) return 'It has no question.';
    if (!answer) return 'It has no answer.';
    if (rowOf.has(question)) return `Row ${rowOf.get(question) ?? 0} has the same question.`;
    if (wrong.length > OWN_LIMITS.wrongAnswers) {
      return `It has ${wrong.length} wrong answers, and a cell has room for ${OWN_LIMITS.wrongAnswers}.`;
    }
    const long = [answer, ...wrong].map((text) => tooLong('answer', text)).find(Boolean);
    const same = wrong.find((text) => isSameAsTyped(text, answer));
    const fault = same && `The wrong answer "${same}" is the same as the right one.`;
    return tooLong('question', question) ?? long ?? fault;
  }

  for (const [index, cells] of rows.entries()) {
    const [question = '', answer = '', ...wrong] = cells.map(tidy);
    const row = [question, answer, ...wrong.filter(Boolean)];
    if (!row.some(Boolean)) continue;
    const message = faultOf(row) ?? takeRoom(row);
    if (message) faults.push({ row: index + 1, message });
    else {
      kept.push(row);
      rowOf.set(question, index + 1);
    }
  }
  return { kept, faults };
}

/** Each row is an item that fits and one that does not. Either may be missing. */
export function siftItems(rows: readonly Row[]): Sifted<{ fits: string[]; misses: string[] }> {
  const lists = [new Set<string>(), new Set<string>()];
  const faults: RowFault[] = [];
  const takeRoom = roomKeeper();
  for (const [index, cells] of rows.entries()) {
    const row = cells.map(tidy);
    if (!row.some(Boolean)) continue;
    const isWide = row.slice(2).some(Boolean);
    const fault = isWide ? 'It has more than two columns.' : takeRoom(row);
    if (fault) faults.push({ row: index + 1, message: fault });
    for (const [column, item] of fault ? [] : row.entries()) {
      if (!item) continue;
      // Forms of one number may all fit, so within a list only the very same text counts as twice.
      const isInBoth = [...lists[1 - column]].some((other) => isSameAsTyped(item, other));
      const message = tooLong('item', item) ?? (isInBoth && `"${item}" is in both lists.`);
      if (message) faults.push({ row: index + 1, message });
      else lists[column].add(item);
    }
  }
  return { kept: { fits: [...lists[0]], misses: [...lists[1]] }, faults };
}

/** An option must make the maze that it names, so there a bad row is refused. */
export function allKept<Kept>(option: string, { kept, faults }: Sifted<Kept>): Kept {
  if (faults.length === 0) return kept;
  const [{ row, message }] = faults;
  throw new OptionError('invalid_option', option, `Row ${row} can't be used. ${message}`);
}

export function checkLine(option: 'title' | 'instruction', given: string): string {
  const line = tidy(given);
  if (line && lengthOf(line) <= OWN_LIMITS[option]) return line;
  throw invalidOption(option, `1 to ${OWN_LIMITS[option]} letters`);
}

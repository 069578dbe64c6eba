/** A teacher's table as the settings of the topic `own`. */
import { siftItems, siftQuestions, textOfRows, type RowFault } from '#engine/learning/own-rows.ts';
import type { LearningKind } from '#engine/learning/topics/index.ts';
import type { Table } from './table.ts';

export interface OwnSet {
  readonly settings: Readonly<Record<string, string>>;
  /** How many questions or items were kept. */
  readonly count: number;
  /** The rows that were left out, a heading among them. */
  readonly faults: readonly RowFault[];
}

const HEADINGS = {
  quiz: [
    /^(questions?|terms?|front|prompt|q)$/i,
    /^((right |correct )?answers?|definitions?|back|a)$/i,
  ],
  trail: [
    /^((what )?fits?|right|yes)$/i,
    /^((what )?does ?n[o'’]t fit|don['’]t fit|misses|wrong|no)$/i,
  ],
};

export function ownSetOf(kind: LearningKind, table: Table): OwnSet {
  const first = table.findIndex((row) => row.some(Boolean));
  const hasHeading =
    first >= 0 &&
    HEADINGS[kind].every((words, column) => words.test(table[first].at(column) ?? ''));
  const rows = hasHeading ? table.map((row, index) => (index === first ? [] : row)) : table;
  const heading = hasHeading ? [{ row: first + 1, message: 'It is a heading.' }] : [];
  if (kind === 'quiz') {
    const { kept, faults } = siftQuestions(rows);
    const settings = { questions: textOfRows(kept) };
    return { settings, count: kept.length, faults: [...heading, ...faults] };
  }
  const { kept, faults } = siftItems(rows);
  return {
    settings: { fits: kept.fits.join('\n'), misses: kept.misses.join('\n') },
    count: kept.fits.length + kept.misses.length,
    faults: [...heading, ...faults],
  };
}

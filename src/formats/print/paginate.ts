/** Which mazes go on which page, and which pages in which file. */
import type { PrintableSet } from './printable.ts';
import { PAPER_SIZES, type PageSettings, type PerPage } from './settings.ts';

export type FileName = 'pdf' | 'answers' | 'cover';

interface Content {
  readonly part: 'title' | 'blank' | 'mazes' | 'answers' | 'cover';
  /** The indexes of its mazes. */
  readonly indexes: readonly number[];
  readonly slotCount: PerPage;
}

export interface Page extends Content {
  readonly file: FileName;
  /** Counted from 1, in its own file. */
  readonly number: number;
  readonly pageCount: number;
}

/** How many answers are still clear on a page, up to which level. */
const ANSWER_GRIDS = {
  large: [
    [6, 14],
    [4, 18],
    [2, 20],
  ],
  small: [
    [6, 9],
    [4, 15],
    [2, 20],
  ],
} as const;
const LARGE_PAPER_WIDTH = 500;
/** A book's walls can't be made finer, so above this level an answer shrinks no further. */
const MOST_SHRUNK_IN_BOOK = 18;

const empty = (part: Content['part']): Content => ({ part, indexes: [], slotCount: 1 });

export function paginate(set: PrintableSet, settings: PageSettings): Page[] {
  function pagesOf(part: Content['part'], slotsFrom: (first: number) => PerPage): Content[] {
    const pages = [];
    for (let first = 0; first < set.count; first += slotsFrom(first)) {
      const slotCount = slotsFrom(first);
      const length = Math.min(slotCount, set.count - first);
      pages.push({ part, slotCount, indexes: Array.from({ length }, (_, at) => first + at) });
    }
    return pages;
  }
  const { answers, book } = settings;
  const keys = pagesOf('answers', (first) => answerSlots(set, settings, first));
  const main = [...pagesOf('mazes', () => settings.perPage), ...(answers === 'back' ? keys : [])];
  if (book) {
    // The first maze is on a right-hand page, and every leaf has two sides.
    main.unshift(empty('title'), empty('blank'));
    if (main.length % 2 === 1) main.push(empty('blank'));
  }
  const files: [FileName, Content[]][] = [
    ['pdf', main],
    ['answers', answers === 'apart' ? keys : []],
    ['cover', book ? [empty('cover')] : []],
  ];
  return files.flatMap(([file, pages]) =>
    pages.map((page, at) => ({ ...page, file, number: at + 1, pageCount: pages.length })),
  );
}

/** As many as stay clear, and never fewer than the mazes had. */
function answerSlots(
  { count, finenessAt }: PrintableSet,
  { paper, perPage, book }: PageSettings,
  first: number,
): PerPage {
  if (count <= perPage) return perPage;
  const grids = ANSWER_GRIDS[PAPER_SIZES[paper].width > LARGE_PAPER_WIDTH ? 'large' : 'small'];
  const grid = grids.find(([slots, most]) =>
    Array.from({ length: Math.min(slots, count - first) }).every(
      (_, at) => finenessAt(first + at) <= (book ? Math.min(most, MOST_SHRUNK_IN_BOOK) : most),
    ),
  );
  return grid && grid[0] > perPage ? grid[0] : perPage;
}

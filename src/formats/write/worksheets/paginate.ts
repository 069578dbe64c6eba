/** Which mazes go on which page. */
import type { PagePlace } from './frame.ts';
import { levelAt } from './mazes.ts';
import type { SetPlan } from './options.ts';
import { PAPER_SIZES, type PageSettings, type PerPage } from './settings.ts';

export interface Page extends PagePlace {
  /** The indexes of its mazes. */
  readonly indexes: readonly number[];
  readonly slotCount: PerPage;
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
/** Where mazes have a size and no level: the most corridors a side for a small answer. */
const MOST_SMALL_SIDE = 30;

/** Answers that are apart come last too, numbered as a file of their own. */
export function paginate(set: SetPlan, settings: PageSettings): Page[] {
  function pagesOf(
    part: Page['part'],
    slotsFrom: (first: number) => PerPage,
  ): Omit<Page, 'number' | 'pageCount'>[] {
    const pages = [];
    for (let first = 0; first < set.count; first += slotsFrom(first)) {
      const slotCount = slotsFrom(first);
      const length = Math.min(slotCount, set.count - first);
      pages.push({ part, slotCount, indexes: Array.from({ length }, (_, at) => first + at) });
    }
    return pages;
  }
  const mazes = pagesOf('mazes', () => settings.perPage);
  const keys = pagesOf('answers', (first) => answerSlots(set, settings, first));
  const files = { back: [[...mazes, ...keys]], apart: [mazes, keys], none: [mazes] }[
    settings.answers
  ];
  return files.flatMap((file) =>
    file.map((page, at) => ({ ...page, number: at + 1, pageCount: file.length })),
  );
}

/** As many as stay clear, and never fewer than the mazes had. */
function answerSlots(set: SetPlan, { paper, perPage }: PageSettings, first: number): PerPage {
  const { count, custom, cells } = set;
  const sides = custom
    ? [(custom.width - 1) / 2, (custom.height - 1) / 2]
    : [cells?.columns ?? 0, cells?.rows ?? 0, 2 * (cells?.rings ?? 0)];
  if (count <= perPage || Math.max(...sides) > MOST_SMALL_SIDE) return perPage;
  const grids = ANSWER_GRIDS[PAPER_SIZES[paper].width > LARGE_PAPER_WIDTH ? 'large' : 'small'];
  const grid = grids.find(
    ([slots, level]) => levelAt(set, Math.min(first + slots, count) - 1) <= level,
  );
  return grid && grid[0] > perPage ? grid[0] : perPage;
}

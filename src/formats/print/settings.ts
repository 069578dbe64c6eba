/** How the pages look, whichever mazes are on them. */
import type { Size } from '#engine/drawing/drawing.ts';
import { checkChoice, invalidOption } from '#engine/option-error.ts';
import { checkLabels, checkText, MAZE_BLANKS, type Labels } from './labels.ts';
import { PICTURE_NAMES } from './pictures/index.ts';

/** In points. */
export const PAPER_SIZES = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a5: { width: 419.53, height: 595.28 },
  '6x9': { width: 432, height: 648 },
  '8x10': { width: 576, height: 720 },
  '8.5x8.5': { width: 612, height: 612 },
} satisfies Record<string, Size>;
export type Paper = keyof typeof PAPER_SIZES;
export const PAPERS = Object.keys(PAPER_SIZES) as Paper[];

export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];
export const ANSWER_PLACES = ['back', 'apart', 'none'] as const;
export const MARKS = ['arrows', ...PICTURE_NAMES] as const;
export type Marks = (typeof MARKS)[number];
export const STOCKS = ['white', 'cream'] as const;
const BOOK_GUTTER = 6;
export const MM_RANGES = { gutter: [0, 30], wall: [0.1, 5] } as const;

export interface PageSettings {
  readonly title: string;
  readonly paper: Paper;
  readonly landscape: boolean;
  readonly perPage: PerPage;
  /** It has a title page and a cover, and keeps a printer's rules. A gutter makes a book too. */
  readonly book: boolean;
  readonly author: string;
  /** A book's paper, on which the width of its spine depends. */
  readonly stock: (typeof STOCKS)[number];
  /** Millimetres more at a book's bound edge. It grows if the page count needs more. */
  readonly gutter: number;
  /** In millimetres. With none it suits each maze. */
  readonly wall?: number;
  /** No colour or grey at all. */
  readonly black: boolean;
  readonly nameLine: boolean;
  /** Where the QR codes lead, such as `https://example.org`. With none there are no codes. */
  readonly site?: string;
  readonly answers: (typeof ANSWER_PLACES)[number];
  /** The pages go round these. */
  readonly marks: readonly Marks[];
  /** Beside each maze's number. With none it is the level, or else the size. */
  readonly caption?: string;
  readonly labels: Labels;
}

export const PAGE_DEFAULTS: PageSettings = {
  title: 'Mazes',
  paper: 'a4',
  landscape: false,
  perPage: 1,
  book: false,
  author: '',
  stock: 'white',
  gutter: BOOK_GUTTER,
  black: false,
  nameLine: true,
  answers: 'back',
  marks: ['arrows'],
  labels: {},
};

export function checkPageSettings(asked: Partial<PageSettings>): PageSettings {
  const value = <Name extends keyof PageSettings>(name: Name): PageSettings[Name] =>
    asked[name] ?? PAGE_DEFAULTS[name];
  const { wall, site, caption } = asked;
  const book = asked.book ?? Boolean(asked.gutter);
  return {
    title: checkText('title', value('title')),
    paper: checkChoice('paper', value('paper'), PAPERS),
    landscape: value('landscape'),
    perPage: checkChoice('perPage', value('perPage'), PER_PAGE),
    book,
    author: checkText('author', value('author')),
    stock: checkChoice('stock', value('stock'), STOCKS),
    gutter: checkMillimetres('gutter', value('gutter')),
    wall: wall === undefined ? wall : checkMillimetres('wall', wall),
    black: value('black'),
    nameLine: value('nameLine'),
    site: site === undefined ? site : checkSite(site),
    answers: checkChoice('answers', value('answers'), ANSWER_PLACES),
    marks: checkList('marks', value('marks'), MARKS),
    caption: caption && checkText('caption', caption, MAZE_BLANKS),
    labels: checkLabels(value('labels')),
  };
}

export function checkList<Choice extends string>(
  option: string,
  given: readonly string[],
  choices: readonly Choice[],
): Choice[] {
  if (given.length === 0) throw invalidOption(option, `one or more of ${choices.join(', ')}`);
  return given.map((each) => checkChoice(option, each, choices));
}

function checkMillimetres(option: keyof typeof MM_RANGES, value: number): number {
  const [least, most] = MM_RANGES[option];
  if (value >= least && value <= most) return value;
  throw invalidOption(option, `from ${least} to ${most} millimetres`);
}

function checkSite(site: string): string {
  if (/^https?:\/\/[^?#]+$/i.test(site) && site.length <= 200 && isAddress(site)) {
    const { origin, pathname } = new URL(site);
    return origin + pathname.replace(/\/+$/, '');
  }
  throw invalidOption('site', 'an address of up to 200 characters, such as https://example.org');
}

function isAddress(text: string): boolean {
  try {
    return Boolean(new URL(text));
  } catch {
    return false;
  }
}

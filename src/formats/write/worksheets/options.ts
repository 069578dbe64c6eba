/** What a set of worksheets can be. A form may import this without loading the PDF library. */
import type { Size } from '../../../engine/drawing/drawing.ts';
import {
  checkChoice,
  checkWholeNumber,
  invalidOption,
} from '../../../engine/labyrinth/generate/option-error.ts';
import {
  checkOptions,
  checkSeed,
  type SchemaOptions,
} from '../../../engine/labyrinth/generate/options.ts';
import { LEVEL_COUNT } from '../../../engine/labyrinth/levels.ts';
import type { Schema } from '../../../engine/labyrinth/schema.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];
export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];
export const MAX_WORKSHEETS = 100;
export const MAX_TITLE_LENGTH = 100;
/** The most tiles a side, by mazes to a page. Corridors are then about a millimetre wide. */
export const MAX_PRINTED_SIDE: Readonly<Record<PerPage, number>> = {
  1: 401,
  2: 251,
  4: 201,
  6: 151,
};

/** Up to this many tiles a side, an answer is still clear at six to a page. */
const MAX_SMALL_ANSWER_SIDE = 61;

export const WORKSHEET_DEFAULTS = {
  count: 1,
  paper: 'a4',
  perPage: 1,
  title: 'Mazes',
  level: 1,
} as const;

export interface WorksheetOptions {
  /** The address of the site that the QR codes lead to, such as `https://example.org`. */
  readonly site: string;
  /** The first maze's seed. The others' are made from it. */
  readonly seed: string;
  readonly count?: number;
  readonly paper?: Paper;
  readonly perPage?: PerPage;
  readonly title?: string;
  readonly level?: number;
  /** With this, the levels rise evenly from `level` to it. */
  readonly lastLevel?: number;
  /** Mazes to order, in place of levels. */
  readonly custom?: Partial<Omit<SchemaOptions, 'seed'>>;
  /** One maze that is there already, in place of all others, with the path that plays it. */
  readonly given?: { readonly schema: Schema; readonly link: string };
}

export type WorksheetPlan = Required<Omit<WorksheetOptions, 'custom' | 'given'>> & {
  readonly custom?: SchemaOptions;
  readonly given?: WorksheetOptions['given'];
};

/** The options with their defaults filled in, or an `OptionError`. */
export function checkWorksheetOptions(asked: WorksheetOptions): WorksheetPlan {
  const { given } = asked;
  const defaults = WORKSHEET_DEFAULTS;
  const level = checkWholeNumber('level', asked.level ?? defaults.level, 1, LEVEL_COUNT);
  const perPage = checkChoice('perPage', asked.perPage ?? defaults.perPage, PER_PAGE);
  return {
    site: checkSite(asked.site),
    seed: checkSeed(asked.seed),
    count: given ? 1 : checkWholeNumber('count', asked.count ?? defaults.count, 1, MAX_WORKSHEETS),
    paper: checkChoice('paper', asked.paper ?? defaults.paper, PAPERS),
    perPage,
    title: checkTitle(asked.title ?? defaults.title),
    level,
    lastLevel: checkWholeNumber('lastLevel', asked.lastLevel ?? level, level, LEVEL_COUNT),
    custom: asked.custom && checkPrintable(checkOptions(asked.custom), perPage),
    given: given && { ...given, schema: checkPrintable(given.schema, perPage) },
  };
}

/** `size` is that of the mazes, unless they are levels. */
export function pagesOf(
  count: number,
  perPage: PerPage,
  size?: Size,
): { answersPerPage: PerPage; pageCount: number } {
  const isLarge = size && Math.max(size.width, size.height) > MAX_SMALL_ANSWER_SIDE;
  const answersPerPage = isLarge || count <= perPage ? perPage : 6;
  return {
    answersPerPage,
    pageCount: Math.ceil(count / perPage) + Math.ceil(count / answersPerPage),
  };
}

function checkSite(site: string): string {
  if (/^https?:\/\/[^?#]+$/i.test(site) && site.length <= 200 && URL.canParse(site)) {
    const { origin, pathname } = new URL(site);
    return origin + pathname.replace(/\/+$/, '');
  }
  throw invalidOption('site', 'an address of up to 200 characters, such as https://example.org');
}

function checkTitle(text: string): string {
  // A pasted title often brings soft hyphens and marks of direction, which print as nothing.
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const title = visible.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (Array.from(title).length <= MAX_TITLE_LENGTH) return title;
  throw invalidOption('title', `at most ${MAX_TITLE_LENGTH} characters`);
}

function checkPrintable<Sized extends Size>(options: Sized, perPage: PerPage): Sized {
  const most = MAX_PRINTED_SIDE[perPage];
  const side = (['width', 'height'] as const).find((name) => options[name] > most);
  if (!side) return options;
  throw invalidOption(side, `at most ${most} to be readable at ${perPage} to a page`);
}

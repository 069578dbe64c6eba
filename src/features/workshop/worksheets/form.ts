/** The worksheets form as it was last filled in on this device, and the options that it stands for. */
import * as v from 'valibot';
import { usualPaper } from '#client/print/paper.ts';
import { Integer } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import { InputError, readDecimal } from '#engine/typed-text.ts';
import { readClassList, type ClassList } from '#formats/read/class-list.ts';
import { tableOf } from '#formats/read/table.ts';
import { LABEL_NAMES } from '#formats/print/labels.ts';
import {
  LOOKS,
  NAME_STYLES,
  type SetOptions,
  type WorksheetOptions,
} from '#formats/print/sets/options.ts';
import { PICTURE_NAMES } from '#formats/print/pictures/index.ts';
import {
  ANSWER_PLACES,
  MARKS,
  PAGE_DEFAULTS,
  PAPERS,
  PER_PAGE,
  STOCKS,
} from '#formats/print/settings.ts';
import type { Shown } from '../shown.ts';

/** A book has these of its own, so that they do not stay on for a class's sheets. */
const Page = v.object({
  paper: v.picklist(PAPERS),
  black: v.boolean(),
  nameLine: v.boolean(),
  qr: v.boolean(),
});
type Page = v.InferOutput<typeof Page>;

const Form = v.object({
  source: v.picklist(['graded', 'names', 'like', 'given', 'game', 'links']),
  /** Tells which word or drawing of one's own the workshop showed when the source was chosen. */
  chosenBeside: v.string(),
  /** One to a line. */
  links: v.string(),
  linkCount: v.string(),
  /** These four are kept as they were typed. */
  count: v.string(),
  gutter: v.string(),
  wall: v.string(),
  site: v.string(),
  level: Integer,
  lastLevel: Integer,
  nameLevel: Integer,
  gameLevel: Integer,
  lastGameLevel: Integer,
  looks: v.array(v.picklist(LOOKS)),
  shapes: v.array(v.picklist(MAZE_SHAPES)),
  shapesFrom: Integer,
  nameLooks: v.array(v.picklist(LOOKS)),
  classList: v.string(),
  nameColumn: v.union([Integer, v.picklist(['all', 'lines', 'guessed'])]),
  firstNames: v.boolean(),
  ticks: v.record(v.string(), v.boolean()),
  nameStyle: v.picklist(NAME_STYLES),
  ...Page.entries,
  book: v.boolean(),
  bookPage: Page,
  author: v.string(),
  stock: v.picklist(STOCKS),
  /** Unless it is chosen, a word lies sideways and all else stands upright. */
  turn: v.picklist(['fitting', 'upright', 'sideways']),
  perPage: v.picklist(PER_PAGE),
  marks: v.picklist([...MARKS, 'pictures']),
  answers: v.picklist(ANSWER_PLACES),
  title: v.string(),
  caption: v.string(),
  labels: v.record(v.picklist(LABEL_NAMES), v.string()),
});
export type Form = v.InferOutput<typeof Form>;

/** In place of a word, to leave it out. An empty field keeps the usual word. */
export const NO_WORD = '-';

export const BOOK_PAGE: Page = { paper: '6x9', black: true, nameLine: false, qr: false };
/** Below this, names are trails, which fill an upright page. */
const FIRST_SIDEWAYS_LEVEL = 9;

/** No phone can open such an address. */
export const isOwnComputer = (site: string): boolean =>
  /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/i.test(site);

const firstForm = (): Form => ({
  source: 'graded',
  chosenBeside: '',
  links: '',
  linkCount: '1',
  count: '30',
  gutter: '',
  wall: '',
  site: '',
  level: 7,
  lastLevel: 10,
  nameLevel: 12,
  gameLevel: 3,
  lastGameLevel: 3,
  looks: ['square', 'hexagon', 'polar'],
  shapes: ['rectangle'],
  shapesFrom: 1,
  nameLooks: ['square'],
  classList: '',
  nameColumn: 'guessed',
  firstNames: false,
  ticks: {},
  nameStyle: 'auto',
  book: false,
  bookPage: BOOK_PAGE,
  author: '',
  stock: PAGE_DEFAULTS.stock,
  paper: usualPaper(),
  turn: 'fitting',
  perPage: 1,
  marks: 'arrows',
  answers: 'back',
  black: false,
  nameLine: true,
  qr: !isOwnComputer(location.origin),
  title: PAGE_DEFAULTS.title,
  caption: '',
  labels: {},
});

/** In version 1 a binding margin made a book, which had the same paper and ink as all else. */
function withBookApart(earlier: unknown): unknown {
  const form = v.parse(v.partial(Form), earlier);
  if (!(readDecimal(form.gutter ?? '') > 0)) return form;
  const { paper = usualPaper(), black = false, nameLine = true, qr = false, ...others } = form;
  return { ...others, book: true, bookPage: { paper, black, nameLine, qr } };
}

/** Only what has been changed is kept. */
const savedChanges = saved('workshop/worksheets', v.partial(Form), { migrations: [withBookApart] });

/** Of the last PDF that was begun, so that it can be made again. */
export const savedSeed = saved('workshop/worksheets-seed', v.string());

/** Tells one word, outline or drawing from another. Each code ends in a checksum. */
export function ownMazeOf(shown: Shown | undefined, isDrawing: boolean): string {
  const code = isDrawing ? shown?.link : shown?.kind === 'maze' && shown.options.mask;
  return code ? `${code.length}${code.slice(-12)}` : '';
}

/** A maze of one's own is what is printed, until other mazes are chosen while it is shown. */
export function loadForm(ownMaze: string): Form {
  const form = { ...firstForm(), ...savedChanges.load() };
  return ownMaze && ownMaze !== form.chosenBeside ? { ...form, source: 'given' } : form;
}

export function changeForm(changes: Partial<Form>): void {
  savedChanges.update((earlier) => ({ ...earlier, ...changes }));
}

export const canBeBook = ({ source }: Form): boolean => source !== 'names' && source !== 'given';
export const isBook = (form: Form): boolean => form.book && canBeBook(form);
export const pageOf = (form: Form): Page => (isBook(form) ? form.bookPage : form);

export function changePage(form: Form, changes: Partial<Page>): void {
  changeForm(isBook(form) ? { bookPage: { ...form.bookPage, ...changes } } : changes);
}

/** The column and the ticks outlast a correction, but not a new list. */
export function changeClassList(form: Form, classList: string): void {
  const [before, after] = [form.classList, classList].map((text) => text.trim().split(/[\r\n]+/));
  const lines = new Set(after);
  const isSame = before.filter((line) => lines.has(line)).length > before.length / 2;
  changeForm(isSame ? { classList } : { classList, nameColumn: 'guessed', ticks: {} });
}

export const linksOf = ({ links }: Form): string[] =>
  links.split(/[\r\n]+/).filter((link) => link.trim());

export function siteOf({ site }: Form): string {
  const typed = site.trim() || location.origin;
  return typed.includes('://') ? typed : `https://${typed}`;
}

export function classListOf({ classList, nameColumn, firstNames, ticks }: Form): ClassList {
  const table = tableOf(classList);
  const guessed = readClassList(table, { firstNames, ticks });
  // The column that was chosen may have been deleted since.
  const isOffered =
    typeof nameColumn === 'string' || guessed.columns.some(({ number }) => number === nameColumn);
  if (nameColumn === 'guessed' || !isOffered || guessed.columns.length < 2) return guessed;
  return readClassList(table, { column: nameColumn, firstNames, ticks });
}

/** Throws an `InputError` that says what is missing. The values themselves are checked as the pages are made. */
export function optionsOf(form: Form, seed: string, shown?: Shown): WorksheetOptions {
  const { title, perPage, answers, turn, stock } = form;
  const { paper, black, nameLine, qr } = pageOf(form);
  const spellsNames =
    form.source === 'names' &&
    (form.nameStyle === 'auto'
      ? form.nameLevel >= FIRST_SIDEWAYS_LEVEL
      : form.nameStyle === 'shape');
  const millimetres = (text: string): number | undefined =>
    text.trim() ? readDecimal(text) : undefined;
  const wordOf = (text: string): string => (text.trim() === NO_WORD ? '' : text);
  const labels = Object.entries(form.labels).filter(([, text]) => text.trim());
  const spellsWord =
    ['like', 'given'].includes(form.source) && shown?.kind === 'maze' && Boolean(shown.word);
  return {
    ...setOf(form, shown),
    ...{ seed, title, paper, perPage, answers, black, nameLine },
    landscape: turn === 'fitting' ? spellsNames || spellsWord : turn === 'sideways',
    ...(isBook(form) && {
      book: true,
      author: form.author,
      stock,
      gutter: millimetres(form.gutter),
    }),
    wall: millimetres(form.wall),
    site: qr ? siteOf(form) : undefined,
    marks: form.marks === 'pictures' ? PICTURE_NAMES : [form.marks],
    caption: form.caption.trim() ? wordOf(form.caption) : undefined,
    labels: Object.fromEntries(labels.map(([name, text]) => [name, wordOf(text)])),
  };
}

function setOf(form: Form, shown?: Shown): Omit<SetOptions, 'seed'> {
  const count = readDecimal(form.count);
  switch (form.source) {
    case 'graded': {
      const { level, lastLevel, looks, shapes, shapesFrom } = form;
      return { count, level, lastLevel, cells: { looks, shapes, shapesFrom } };
    }
    case 'game':
      return { count, level: form.gameLevel, lastLevel: form.lastGameLevel };
    case 'names': {
      const { names, column } = classListOf(form);
      if (!column) throw new InputError('Choose the column that holds the names.');
      if (names.length === 0)
        throw new InputError('Type or paste the names, or open a file of them.');
      return {
        level: form.nameLevel,
        cells: { looks: form.nameLooks, shapes: ['rectangle'], names, nameStyle: form.nameStyle },
      };
    }
    case 'links': {
      const links = linksOf(form);
      if (links.length === 0) throw new InputError('Paste the link of a maze on this site.');
      return { links, count: links.length === 1 ? readDecimal(form.linkCount) : undefined };
    }
    case 'given': {
      if (!shown) throw new InputError('The workshop has no maze that can be solved just now.');
      const { link } = shown;
      return {
        given: shown.kind === 'maze' ? { maze: shown.maze, link } : { schema: shown.schema, link },
      };
    }
    case 'like': {
      if (!shown?.options)
        throw new InputError('Only a maze that the workshop has made can have more like it.');
      if (shown.kind === 'schema') return { count, custom: shown.options };
      const { tiling, shape, level, ...others } = shown.options;
      return { count, level, cells: { ...others, looks: [tiling], shapes: [shape] } };
    }
  }
}

/** The worksheets form as it was last filled in on this device, and the options that it stands for. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { saved } from '#client/saved.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import { InputError, readDecimal } from '#engine/typed-text.ts';
import { readClassList, type ClassList } from '#formats/read/class-list.ts';
import { tableOf } from '#formats/read/table.ts';
import { LABEL_NAMES } from '#formats/print/labels.ts';
import { LOOKS, type SetOptions, type WorksheetOptions } from '#formats/print/sets/options.ts';
import { PICTURE_NAMES } from '#formats/print/pictures/index.ts';
import { ANSWER_PLACES, MARKS, PAGE_DEFAULTS, PAPERS, PER_PAGE } from '#formats/print/settings.ts';
import type { Shown } from '../shown.ts';

const Form = v.object({
  source: v.picklist(['graded', 'names', 'like', 'given', 'game']),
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
  paper: v.picklist(PAPERS),
  /** Unless it is chosen, a word lies sideways and all else stands upright. */
  turn: v.picklist(['fitting', 'upright', 'sideways']),
  perPage: v.picklist(PER_PAGE),
  marks: v.picklist([...MARKS, 'pictures']),
  answers: v.picklist(ANSWER_PLACES),
  black: v.boolean(),
  nameLine: v.boolean(),
  qr: v.boolean(),
  title: v.string(),
  caption: v.string(),
  labels: v.record(v.picklist(LABEL_NAMES), v.string()),
});
export type Form = v.InferOutput<typeof Form>;

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;
/** In place of a word, to leave it out. An empty field keeps the usual word. */
export const NO_WORD = '-';

export const usualPaper = (): Form['paper'] =>
  LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4';

/** No phone can open such an address. */
export const isOwnComputer = (site: string): boolean =>
  /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/i.test(site);

const firstForm = (): Form => ({
  source: 'graded',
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

/** Only what has been changed is kept. */
const savedChanges = saved('workshop/worksheets', v.partial(Form));

/** Until the mazes are chosen, a word, an outline or a drawing of one's own is what is printed. */
export function loadForm(shown: Shown | undefined, isDrawing: boolean): Form {
  const isOwn = isDrawing || (shown?.kind === 'maze' && Boolean(shown.options.mask));
  return { ...firstForm(), ...(isOwn && { source: 'given' }), ...savedChanges.load() };
}

export function changeForm(changes: Partial<Form>): void {
  savedChanges.update((earlier) => ({ ...earlier, ...changes }));
}

export function siteOf({ site }: Form): string {
  const typed = site.trim() || location.origin;
  return typed.includes('://') ? typed : `https://${typed}`;
}

export function classListOf({ classList, nameColumn, firstNames }: Form): ClassList {
  const guessed = readClassList(tableOf(classList), { firstNames });
  // A column that was chosen for an earlier list may be gone.
  const isOffered =
    typeof nameColumn === 'string' || guessed.columns.some(({ number }) => number === nameColumn);
  if (nameColumn === 'guessed' || !isOffered || guessed.columns.length < 2) return guessed;
  return readClassList(tableOf(classList), { column: nameColumn, firstNames });
}

/** Throws an `InputError` that says what is missing. The values themselves are checked as the pages are made. */
export function optionsOf(form: Form, seed: string, shown?: Shown): WorksheetOptions {
  const { title, paper, perPage, answers, black, nameLine, turn } = form;
  const millimetres = (text: string): number | undefined =>
    text.trim() ? readDecimal(text) : undefined;
  const wordOf = (text: string): string => (text.trim() === NO_WORD ? '' : text);
  const labels = Object.entries(form.labels).filter(([, text]) => text.trim());
  const spellsWord =
    ['like', 'given'].includes(form.source) && shown?.kind === 'maze' && Boolean(shown.word);
  return {
    ...setOf(form, shown),
    ...{ seed, title, paper, perPage, answers, black, nameLine },
    landscape: turn === 'fitting' ? form.source === 'names' || spellsWord : turn === 'sideways',
    gutter: millimetres(form.gutter),
    wall: millimetres(form.wall),
    site: form.qr ? siteOf(form) : undefined,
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
        cells: { looks: form.nameLooks, shapes: ['rectangle'], names },
      };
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

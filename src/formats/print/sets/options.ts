/** What a set of worksheets can be. */
import type { Size } from '#engine/drawing/drawing.ts';
import { checkSeed, checkWholeNumber, invalidOption, OptionError } from '#engine/option-error.ts';
import { checkOptions, type SchemaOptions } from '#engine/tiles/generate/options.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { MAZE_LEVELS } from '#engine/cells/levels.ts';
import type { Maze } from '#engine/cells/maze.ts';
import type { MazeOptions } from '#engine/cells/options.ts';
import { MAZE_SHAPES, type MazeShape } from '#engine/cells/shapes/table.ts';
import { TILINGS } from '#engine/cells/tilings/index.ts';
import {
  checkList,
  checkPageSettings,
  PAPER_SIZES,
  type PageSettings,
  type PerPage,
} from '../settings.ts';

export const MAX_WORKSHEETS = 200;
/** `weave` stands for squares with bridges. */
export const LOOKS = [...TILINGS, 'weave'] as const;
export type Look = (typeof LOOKS)[number];

/** A maze in the name's shape, a trail of its letters, or the shape unless that is too hard. */
export const NAME_STYLES = ['auto', 'shape', 'trail'] as const;

/** The most tiles a side on A4, by mazes to a page. Corridors are then about a millimetre wide. */
const MAX_PRINTED_SIDE: Readonly<Record<PerPage, number>> = { 1: 401, 2: 251, 4: 201, 6: 151 };

/** A schema, or a maze of cells. */
type Subject = { readonly schema: Schema } | { readonly maze: Maze };

export interface CellWishes extends Partial<
  Omit<MazeOptions, 'tiling' | 'shape' | 'seed' | 'level'>
> {
  /** The set goes round each of these lists. */
  readonly looks: readonly Look[];
  readonly shapes: readonly MazeShape[];
  /** Below this level the mazes are plain, since an easy one leaves a shape nearly empty. */
  readonly shapesFrom?: number;
  /** Each name gets the maze that spells it, in place of `count` and shapes. */
  readonly names?: readonly string[];
  readonly nameStyle?: (typeof NAME_STYLES)[number];
}

/** With no `cells`, `custom`, `links` or `given`, the mazes are levels of the game. */
export interface SetOptions {
  /** The first maze's seed. The others' are made from it. */
  readonly seed: string;
  /** Unless it is given, there is one maze of each level. */
  readonly count?: number;
  readonly level?: number;
  /** With this, the levels rise evenly from `level` to it. */
  readonly lastLevel?: number;
  readonly cells?: CellWishes;
  /** Schemas to order. */
  readonly custom?: Partial<Omit<SchemaOptions, 'seed'>>;
  /** Any of our links. With only one, `count` asks for more mazes like its own. */
  readonly links?: readonly string[];
  /** One maze that is there already, with the path that plays it. */
  readonly given?: Subject & { readonly link: string };
}

export type WorksheetOptions = SetOptions & Partial<PageSettings>;

export interface SetPlan extends SetOptions {
  readonly count: number;
  readonly custom?: SchemaOptions;
}

export interface WorksheetPlan {
  readonly set: SetPlan;
  readonly page: PageSettings;
}

/** The options with their defaults filled in, or an `OptionError`. */
export function checkWorksheetOptions(asked: WorksheetOptions): WorksheetPlan {
  const page = checkPageSettings(asked);
  const { given, cells, links } = asked;
  if (links) checkLinks(links, asked);
  const custom = asked.custom && checkOptions(asked.custom);
  const tiles = given && 'schema' in given ? given.schema : custom;
  if (tiles) checkPrintable(tiles, page);
  const levels = checkLevels(asked);
  const { level = 1, lastLevel = level } = levels;
  const count = asked.count ?? links?.length ?? lastLevel - level + 1;
  const set = {
    seed: checkSeed(asked.seed),
    cells: cells && checkCells(cells, asked),
    count: given
      ? 1
      : (cells?.names?.length ?? checkWholeNumber('count', count, 1, MAX_WORKSHEETS)),
    ...levels,
    custom,
    links,
    given,
  };
  return { set, page };
}

function checkLevels({
  level,
  lastLevel,
  cells,
}: SetOptions): Pick<SetPlan, 'level' | 'lastLevel'> {
  if (level === undefined && lastLevel === undefined) return {};
  const most = cells ? MAZE_LEVELS.length : LEVEL_COUNT;
  const first = checkWholeNumber('level', level ?? 1, 1, most);
  return {
    level: first,
    lastLevel: checkWholeNumber('lastLevel', lastLevel ?? first, first, most),
  };
}

function checkLinks({ length }: readonly string[], { count }: SetOptions): void {
  if (length === 0 || length > MAX_WORKSHEETS)
    throw invalidOption('links', `1 to ${MAX_WORKSHEETS} in number`);
  if (length > 1 && count !== undefined)
    throw new OptionError(
      'invalid_option',
      'count',
      'Several links give one maze each, so they take no count.',
    );
}

function checkCells(cells: CellWishes, { count, lastLevel }: SetOptions): CellWishes {
  const looks = checkList('tiling', cells.looks, LOOKS);
  const shapes = checkList('shape', cells.shapes, MAZE_SHAPES);
  const { names, mask } = cells;
  const refused = (message: string): OptionError =>
    new OptionError('invalid_option', 'names', message);
  if (names && (names.length === 0 || names.length > MAX_WORKSHEETS)) {
    throw refused(`A class list has 1 to ${MAX_WORKSHEETS} names, and this has ${names.length}.`);
  }
  if (
    names &&
    (count ?? lastLevel ?? mask ?? shapes.find((shape) => shape !== 'rectangle')) !== undefined
  ) {
    throw refused(
      'A class list gives one maze of each name, so it takes no count, last level, shape or mask.',
    );
  }
  const shapesFrom = checkWholeNumber('shapesFrom', cells.shapesFrom ?? 1, 1, MAZE_LEVELS.length);
  return { ...cells, looks, shapes, shapesFrom };
}

function checkPrintable(size: Size, { paper, perPage }: PageSettings): void {
  const share = Math.min(1, PAPER_SIZES[paper].width / PAPER_SIZES.a4.width);
  const most = Math.floor(MAX_PRINTED_SIDE[perPage] * share);
  const side = (['width', 'height'] as const).find((name) => size[name] > most);
  if (side) throw invalidOption(side, `at most ${most} to be readable at ${perPage} to a page`);
}

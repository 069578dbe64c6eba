/** From any of our links to its maze. A new kind of maze is a file here and a line in `KINDS`. */
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { OPTION_LIMITS } from '#engine/tiles/generate/options.ts';
import { LinkError, type Made, type Order, type Recipe, type SizeLimits } from './kind.ts';
import { paramsOf } from './params.ts';

interface Kind {
  /** A link with any of these parameters is of this kind, unless an earlier kind takes it. */
  readonly marks: readonly string[];
  /** A page fetches only the kinds that it meets. */
  readonly load: () => Promise<{
    make: (params: URLSearchParams, order: Order) => Made | Promise<Made>;
  }>;
  /** The page that plays it, if that is not the plain one. */
  readonly page?: string;
}

const GAME = '/labyrinth/';
const CELL_MARKS = ['tiling', 'columns', 'rows', 'rings', 'weave', 'ends', 'mask', 'aspect'];
const SCHEMA_MARKS = ['width', 'height', 'doors', 'algorithm', 'loops', 'minSteps', 'shape'];

const KINDS = {
  drawing: { marks: ['schema'], page: GAME, load: () => import('./drawing.ts') },
  stage: { marks: ['world'], page: `${GAME}expedition/stage/`, load: () => import('./stage.ts') },
  word: { marks: ['word'], load: () => import('./word.ts') },
  cells: { marks: CELL_MARKS, load: () => import('./cells.ts') },
  custom: { marks: ['custom', ...SCHEMA_MARKS], page: GAME, load: () => import('./custom.ts') },
  level: { marks: ['level', 'seed'], page: GAME, load: () => import('./level.ts') },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const PAGE_LIMITS: SizeLimits = {
  maxSide: OPTION_LIMITS.maxBrowserSide,
  maxCells: MAZE_LIMITS.maxBrowserCells,
};
export const API_LIMITS: SizeLimits = {
  maxSide: OPTION_LIMITS.maxApiSide,
  maxCells: MAZE_LIMITS.maxApiCells,
};

/** Nothing, if the parameters name no maze. */
export function kindOf(params: URLSearchParams): KindName | undefined {
  return KIND_NAMES.find((name) => KINDS[name].marks.some((mark) => params.has(mark)));
}

/** The address of the page that plays a recipe. */
export function playLink(recipe: Recipe): string {
  const kind: Kind = KINDS[kindOf(paramsOf(recipe)) ?? 'cells'];
  return (kind.page ?? `${GAME}maze/`) + recipe;
}

/**
 * The maze of a link, whole or from its `?` or `#` on. Nothing is fetched, since the link says it
 * all. Throws an `InputError` that names what is wrong.
 */
export async function openLink(link: string, order: Partial<Order> = {}): Promise<Made> {
  const params = paramsOf(link);
  const name = kindOf(params);
  if (!name) throw new LinkError('It names no maze. Copy the whole link of a maze on this site.');
  const { make } = await KINDS[name].load();
  const { limits = PAGE_LIMITS, seed = 'labyrinth', shift = 0 } = order;
  return make(params, { limits, seed, shift });
}

/** The kinds of maze. A new one is a line here, and a file `NAME.kind.ts` that exports `make`. */
import type { Recipe } from './kind.ts';
import { paramsOf } from './params.ts';

interface Kind {
  /** A link with any of these parameters is of this kind, unless an earlier kind takes it. */
  readonly marks: readonly string[];
  /** The page that plays it, if that is not the plain one. */
  readonly page?: string;
}

const GAME = '/labyrinth/';
const CELL_MARKS = ['tiling', 'columns', 'rows', 'rings', 'weave', 'ends', 'mask', 'aspect'];
const SCHEMA_MARKS = ['width', 'height', 'doors', 'algorithm', 'loops', 'minSteps', 'shape'];

const KINDS = {
  drawing: { marks: ['schema'], page: GAME },
  traced: { marks: ['walls'] },
  stage: { marks: ['world'], page: `${GAME}expedition/stage/` },
  learning: { marks: ['kind', 'topic'] },
  word: { marks: ['word'] },
  cells: { marks: CELL_MARKS },
  custom: { marks: ['custom', ...SCHEMA_MARKS], page: GAME },
  level: { marks: ['level', 'seed'], page: GAME },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** Nothing, if the parameters name no maze. */
export function kindOf(params: URLSearchParams): KindName | undefined {
  return KIND_NAMES.find((name) => KINDS[name].marks.some((mark) => params.has(mark)));
}

/** The address of the page that plays a recipe. */
export function playLink(recipe: Recipe): string {
  const kind: Kind = KINDS[kindOf(paramsOf(recipe)) ?? 'cells'];
  return (kind.page ?? `${GAME}maze/`) + recipe;
}

/** All that the page shows, and the query of the link that restores it. */
import { ALGORITHMS, type Algorithm } from '#engine/tiles/generate/algorithms/index.ts';
import { checkChoice, checkWholeNumber, OptionError, checkSeed } from '#engine/option-error.ts';
import { readQuery, type Query } from '#engine/options-query.ts';
import { MAZE_ALGORITHMS, type MazeAlgorithm } from '#engine/cells/algorithms/index.ts';
import { ENDS, type Ends } from '#engine/cells/options.ts';
import { SOLVERS, type Solver } from '#engine/play/solvers/index.ts';
import { TILINGS, type Tiling } from '#engine/cells/tilings/index.ts';

export type GeneratorName = MazeAlgorithm | Algorithm;
export const GENERATORS: readonly GeneratorName[] = [
  ...new Set([...MAZE_ALGORITHMS, ...ALGORITHMS]),
];

/** The others need rows and columns, and make schemas. */
export const carvesAnyTiling = (name: GeneratorName): name is MazeAlgorithm =>
  MAZE_ALGORITHMS.some((algorithm) => algorithm === name);

/** Any larger, and a class can't see the cells. */
export const SIZES = { least: 4, most: 30 };
const MAX_STEP = 1_000_000;

export interface MazeChoice {
  readonly tiling: Tiling;
  readonly algorithm: GeneratorName;
  /** About how many cells lie across. */
  readonly size: number;
  readonly loops: number;
  readonly ends: Ends;
  readonly seed: string;
}

export interface Settings extends MazeChoice {
  readonly view: 'carve' | 'solve';
  readonly left: Solver;
  readonly right: Solver;
  /** Where the playback stands. */
  readonly step: number;
}

export const DEFAULT_SETTINGS: Settings = {
  view: 'carve',
  tiling: 'square',
  algorithm: 'backtracker',
  size: 12,
  loops: 0,
  ends: 'through',
  seed: 'labyrinth',
  left: 'bfs',
  right: 'astar',
  step: 0,
};

const CHECKS: { [Name in keyof Settings]: (value: unknown) => Settings[Name] } = {
  view: (value) => checkChoice('view', value, ['carve', 'solve'] as const),
  tiling: (value) => checkChoice('tiling', value, TILINGS),
  algorithm: (value) => checkChoice('algorithm', value, GENERATORS),
  size: (value) => checkWholeNumber('size', value, SIZES.least, SIZES.most),
  loops: (value) => checkWholeNumber('loops', value, 0, 100),
  ends: (value) => checkChoice('ends', value, ENDS),
  seed: checkSeed,
  left: (value) => checkChoice('left', value, SOLVERS),
  right: (value) => checkChoice('right', value, SOLVERS),
  step: (value) => checkWholeNumber('step', value, 0, MAX_STEP),
};
const NAMES = Object.keys(CHECKS) as (keyof Settings)[];

/** A tiling and a generator that can't go together are settled in favour of the one just chosen. */
export function changed(settings: Settings, change: Partial<Settings>): Settings {
  const next = { ...settings, ...change };
  if (next.tiling === 'square' || carvesAnyTiling(next.algorithm)) return next;
  return change.algorithm
    ? { ...next, tiling: 'square' }
    : { ...next, algorithm: DEFAULT_SETTINGS.algorithm };
}

/** It names every setting, so that a link outlasts a change of the defaults. */
export function settingsToQuery(settings: Settings): string {
  return NAMES.map((name) => `${name}=${encodeURIComponent(settings[name])}`).join('&');
}

/** A bad value gives way to its default, and `faults` says why. */
export function settingsFromQuery(query: Query): { settings: Settings; faults: string[] } {
  const given: Partial<Settings> = {};
  const faults = [];
  for (const name of NAMES) {
    try {
      const value = readQuery(query, [name], () => typeof DEFAULT_SETTINGS[name] === 'number')[
        name
      ];
      if (value !== undefined) Object.assign(given, { [name]: CHECKS[name](value) });
    } catch (error) {
      if (!(error instanceof OptionError)) throw error;
      faults.push(error.message);
    }
  }
  const settings = changed(DEFAULT_SETTINGS, given);
  if (given.tiling && given.tiling !== settings.tiling) {
    faults.push(`${settings.algorithm} carves only squares.`);
  }
  return { settings, faults };
}

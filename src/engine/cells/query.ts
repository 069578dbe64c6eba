/** A maze's options as the query of a URL, which the API and the links to the pages share. */
import { readQuery, type Query } from '../options-query.ts';
import {
  checkMazeOptions,
  DEFAULT_MAZE_OPTIONS,
  MAZE_RANGES,
  type GivenMazeOptions,
  type MazeOptions,
} from './options.ts';

const NAMES = Object.keys({ ...DEFAULT_MAZE_OPTIONS, ...MAZE_RANGES, mask: '' });

/** `tiling=hexagon&level=5&seed=…`, with no `?`. The other defaults are left out, to keep it short. */
export function mazeOptionsToQuery(given: Partial<MazeOptions>): string {
  const unsaid: Record<string, unknown> = { ...DEFAULT_MAZE_OPTIONS, tiling: null, seed: null };
  return Object.entries(checkMazeOptions(given))
    .filter(([name, value]) => value !== unsaid[name])
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&');
}

/**
 * The reverse, from a `URLSearchParams`. It ignores unknown parameters, and throws an
 * `OptionError` for a bad one. `standIns` are for the options that the query lacks.
 */
export function mazeOptionsFromQuery(query: Query, standIns: GivenMazeOptions = {}): MazeOptions {
  const given = readQuery(query, NAMES, (name) => name in MAZE_RANGES);
  return checkMazeOptions({ ...standIns, ...given });
}

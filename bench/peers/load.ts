/** The peers have a lockfile of their own, and are installed when a suite first needs them. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ensurePackages } from '../../scripts/packages.js';

const FOLDER = import.meta.dirname;

/** As much of each peer as the benchmarks call. */
export interface Peers {
  'rot-js': {
    Map: {
      EllerMaze: new (
        width: number,
        height: number,
      ) => {
        create: (onTile: (x: number, y: number, tile: number) => void) => unknown;
      };
    };
  };
  '@sbj42/maze-generator': {
    generate: (columns: number, rows: number, options: object) => unknown;
  };
  '@mitchallen/maze-generator': Record<
    'Hexagon' | 'Triangle' | 'Circle',
    (size: object) => { generate: () => unknown }
  >;
  pathfinding: {
    Grid: new (rows: number[][]) => unknown;
  } & Record<
    'AStarFinder' | 'BreadthFirstFinder',
    new () => { findPath: (...ends: [number, number, number, number, unknown]) => unknown[] }
  >;
  easystarjs: {
    js: new () => {
      setGrid: (rows: number[][]) => void;
      setAcceptableTiles: (tiles: number[]) => void;
      enableSync: () => void;
      findPath: (...ends: [number, number, number, number, (path: unknown[]) => void]) => void;
      calculate: () => void;
    };
  };
}

const install = (): Promise<void> =>
  ensurePackages(FOLDER, [
    '--prefix',
    FOLDER,
    '--silent',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ]);

export async function loadPeer<Name extends keyof Peers>(name: Name): Promise<Peers[Name]> {
  await install();
  return createRequire(import.meta.url)(name) as Peers[Name];
}

export async function lighthouseScript(): Promise<string> {
  await install();
  return join(FOLDER, 'node_modules/lighthouse/cli/index.js');
}

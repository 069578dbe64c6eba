/** Carving and solving, beside the fastest JavaScript libraries that were found. */
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Algorithm } from '#engine/tiles/generate/algorithms/index.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { WALL } from '#engine/tiles/tiles.ts';
import { fastest, fillAndScan } from '../fastest.ts';
import { printTable } from '../measure.ts';
import type * as Engine from '../shipped-engine.ts';
import { loadPeer } from '../peers/load.ts';

const SIDES = [101, 501, 1001];
/** How many times as fast as its peer each kind of job must be, at this side. */
const TARGETS = { carve: 5, generateSchema: 2, solve: 30 };
const TARGET_SIDE = 1001;

/** Users only ever run the engine bundled. As separate modules it is slower: V8 looks up each import. */
function bundledEngine(): Promise<typeof Engine> {
  const entryPoints = [join(import.meta.dirname, '../shipped-engine.ts')];
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`) as Promise<typeof Engine>;
}

const { bestRoute, carve, generateSchema } = await bundledEngine();

/** Each solver gives its steps. The peers get the rows that they want ready made. */
async function peerSolvers(schema: Schema): Promise<Record<string, () => number>> {
  const pathfinding = await loadPeer('pathfinding');
  const easystar = await loadPeer('easystarjs');
  const { width, height, tiles, start, doors } = schema;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from(tiles.subarray(y * width, (y + 1) * width), (tile) => Number(tile === WALL)),
  );
  const ends = [start.x, start.y, doors[0].x, doors[0].y] as const;
  const finder = (name: 'AStarFinder' | 'BreadthFirstFinder') => () =>
    new pathfinding[name]().findPath(...ends, new pathfinding.Grid(rows)).length - 1;
  return {
    'pathfinding, A*': finder('AStarFinder'),
    'pathfinding, breadth first': finder('BreadthFirstFinder'),
    easystarjs() {
      const search = new easystar.js();
      let steps = -1;
      search.setGrid(rows);
      search.setAcceptableTiles([0]);
      search.enableSync();
      search.findPath(...ends, (path) => (steps = path.length - 1));
      search.calculate();
      return steps;
    },
  };
}

async function fastestSolver(schema: Schema): Promise<[name: string, ms: number]> {
  const steps = bestRoute(schema)?.steps;
  const times = Object.entries(await peerSolvers(schema)).map(([name, solve]): [string, number] => {
    if (solve() !== steps) throw new Error(`${name} and the engine disagree on the steps.`);
    return [name, fastest(solve)];
  });
  return times.sort(([, a], [, b]) => a - b)[0];
}

export async function run(): Promise<void> {
  const rot = await loadPeer('rot-js');
  const sbj42 = await loadPeer('@sbj42/maze-generator');
  const rows: Record<string, string | number>[] = [];
  for (const side of SIDES) {
    const floor = fastest(() => fillAndScan(side));
    const add = (
      job: keyof typeof TARGETS,
      algorithm: Algorithm,
      work: () => unknown,
      peer: string,
      peerMs: number,
    ): void => {
      const ms = fastest(work);
      const verdict = peerMs / ms >= TARGETS[job] ? 'met' : 'MISSED';
      rows.push({
        side,
        job: `${job}, ${algorithm}`,
        engine: ms,
        'fastest peer': peer,
        peer: peerMs,
        'times faster': peerMs / ms,
        target: side === TARGET_SIDE ? `${TARGETS[job]}, ${verdict}` : '',
        floor,
      });
    };
    const size = { width: side, height: side, seed: 'bench' };
    // The peer's callback does nothing, so it is not even charged for keeping its tiles.
    const rotMs = fastest(() => new rot.Map.EllerMaze(side, side).create(() => undefined));
    const sbj42Ms = fastest(() => sbj42.generate(side >> 1, side >> 1, {}));
    add('carve', 'eller', () => carve('eller', side), 'rot-js', rotMs);
    add('carve', 'backtracker', () => carve('backtracker', side), '@sbj42/maze-generator', sbj42Ms);
    add(
      'generateSchema',
      'eller',
      () => generateSchema({ ...size, algorithm: 'eller' }),
      'rot-js',
      rotMs,
    );
    for (const algorithm of ['backtracker', 'eller'] as const) {
      const schema = generateSchema({ ...size, algorithm });
      add('solve', algorithm, () => bestRoute(schema), ...(await fastestSolver(schema)));
    }
  }
  printTable('The engine and its peers, in ms', rows);
}

/** Mazes of cells: beside a peer, at a million cells, and what a level costs the Worker. */
import { generateMaze, MAZE_ALGORITHMS, TILINGS } from '#library/index.ts';
import type { MazeOptions } from '#library/index.ts';
import { fastest } from '../fastest.ts';
import { measureNode } from '../fresh-process.ts';
import { median, printTable } from '../measure.ts';
import { loadPeer } from '../peers/load.ts';
import { startWorker, type BenchWorker } from '../worker.ts';

const LEAST_RATIO = 4;
const MILLION = { seconds: 3, megabytes: 400 };
/** The most that a level may take above /health, in ms. */
const WORKER_TARGETS = new Map([
  [1, 3],
  [5, 3],
  [10, 3],
  [20, 10],
]);
const SEEDS = 41;

const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');

async function besidePeer(): Promise<void> {
  const peer = await loadPeer('@mitchallen/maze-generator');
  const side = { columns: 50, rows: 50 };
  const jobs: [string, Partial<MazeOptions>, () => unknown][] = [
    [
      '50 x 50 hexagons',
      { tiling: 'hexagon', ...side },
      () => peer.Hexagon({ x: 50, y: 50 }).generate(),
    ],
    [
      '50 x 50 triangles',
      { tiling: 'triangle', ...side },
      () => peer.Triangle({ x: 50, y: 50 }).generate(),
    ],
    ['25 rings', { tiling: 'polar', rings: 25 }, () => peer.Circle({ rings: 25 }).generate()],
  ];
  const rows = jobs.map(([maze, options, theirs]) => {
    let seed = 0;
    const ours = fastest(() => generateMaze({ ...options, seed: String(seed++) }));
    const peerMs = fastest(theirs);
    const ratio = peerMs / ours;
    return {
      maze,
      ours,
      peer: peerMs,
      ratio,
      [`at least ${LEAST_RATIO}`]: verdict(ratio >= LEAST_RATIO),
    };
  });
  printTable('generateMaze beside @mitchallen/maze-generator, in ms', rows);
}

function aMillionCells(): void {
  const side = { columns: 1000, rows: 1000 };
  const engine = new URL('../../src/engine/cells/generate.ts', import.meta.url).href;
  const jobs: Partial<MazeOptions>[] = [
    ...TILINGS.map((tiling) => (tiling === 'polar' ? { tiling, rings: 540 } : { tiling, ...side })),
    ...MAZE_ALGORITHMS.slice(1).map((algorithm) => ({ algorithm, ...side })),
    { weave: 100, ...side },
  ];
  const rows = jobs.map((options) => {
    const script = `const { generateMaze } = await import(${JSON.stringify(engine)});
      console.log(String(generateMaze(${JSON.stringify(options)}).slots.length));`;
    const { output, seconds, megabytes } = measureNode(['--input-type=module', '-e', script]);
    const target = verdict(seconds < MILLION.seconds && megabytes < MILLION.megabytes);
    const maze = options.tiling ?? options.algorithm ?? 'weave';
    return { maze, cells: Number(output), seconds, MB: megabytes, target };
  });
  printTable(
    `A whole process, which may take ${MILLION.seconds} s and ${MILLION.megabytes} MB`,
    rows,
  );
}

/** The median over many seeds, less the median of /health. The two are called in turn. */
async function aboveHealth({ call }: BenchWorker, path: string): Promise<number> {
  const [floors, times]: number[][] = [[], []];
  for (let seed = 0; seed < SEEDS; seed++) {
    floors.push((await call('GET', '/health')).ms);
    times.push((await call('GET', `${path}&seed=${seed}`)).ms);
  }
  return median(times) - median(floors);
}

async function onWorkerd(): Promise<void> {
  await using worker = await startWorker();
  const rows = [];
  for (const tiling of TILINGS) {
    for (const format of ['json', 'svg']) {
      const timeOf = (level: number): Promise<number> =>
        aboveHealth(worker, `/mazes/${tiling}.${format}?level=${level}`);
      await timeOf(15);
      const row: Record<string, string | number> = { tiling, format };
      let isMet = true;
      for (const [level, most] of WORKER_TARGETS) {
        const ms = await timeOf(level);
        row[`level ${level}`] = ms;
        isMet &&= ms <= most;
      }
      rows.push({ ...row, target: verdict(isMet) });
    }
  }
  printTable(
    'A level on a warm Worker: median ms above /health. At most 3, and 10 at level 20',
    rows,
  );

  const others = [];
  for (const path of [
    'square.png?level=10',
    'square.png?level=20',
    'square.svg?level=10&shape=cat',
    'square.svg?level=20&weave=100',
  ]) {
    others.push({ path, ms: await aboveHealth(worker, `/mazes/${path}`) });
  }
  printTable('Expensive options: median ms above /health', others);
}

export async function run(): Promise<void> {
  aMillionCells();
  await besidePeer();
  await onWorkerd();
}

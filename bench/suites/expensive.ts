/**
 * Holds the estimates of work to the clock, over random options: the worst requests that stay in
 * the Worker must fit its 10 ms, and no estimate may be far below the truth.
 */
import { MAZE_ALGORITHMS } from '#engine/cells/algorithms/index.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import { ENDS } from '#engine/cells/options.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import { TILINGS } from '#engine/cells/tilings/index.ts';
import { Random } from '#engine/random.ts';
import { ALGORITHMS } from '#engine/tiles/generate/algorithms/index.ts';
import { SHAPES } from '#engine/tiles/generate/shapes.ts';
import { FORMAT_NAMES, FORMATS } from '#formats/write/formats.ts';
import { makeMazeFile, mazeFileWork } from '#functions/mazes/service.ts';
import { customFileWork, makeCustom } from '#functions/schemas/service.ts';
import { Problem } from '#functions/shared/problem.ts';
import { WORKER_BUDGET } from '#functions/shared/vocabulary.ts';
import { printTable, quantile } from '../measure.ts';

const COUNT = { cheap: 2000, expensive: 150 };
/** Thin strokes that need bridges, as a word's do. */
const STRIPES = encodeMask({
  width: 75,
  height: 23,
  pixels: Uint8Array.from({ length: 75 * 23 }, (_, at) => Number((at % 75) % 8 < 4)),
});

interface Request {
  readonly path: string;
  readonly work: number;
  readonly answer: () => unknown;
}

const random = new Random('expensive');
const pick = <Value>(values: readonly Value[]): Value => values[random.below(values.length)];
const sometimes = <Value>(values: readonly Value[]): Value | undefined =>
  random.below(3) === 0 ? pick(values) : undefined;

function pathOf(file: string, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${file}?${given.map(([name, value]) => `${name}=${String(value).slice(0, 13)}`).join('&')}`;
}

function mazeRequest(seed: string): Request {
  const [tiling, format] = [pick(TILINGS), pick(['json', 'svg', 'png'] as const)];
  const sides = [3, 5, 12, 25, 40, 60, 300, 1200];
  const size =
    tiling === 'polar'
      ? { rings: 3 + random.below(28) }
      : { columns: pick(sides), rows: pick(sides) };
  const query = {
    ...(random.below(2) ? size : { level: 1 + random.below(20), aspect: sometimes([25, 400]) }),
    ...sometimes([{ mask: STRIPES }, { shape: pick(MAZE_SHAPES) }, { shape: pick(MAZE_SHAPES) }]),
    algorithm: pick([undefined, pick(MAZE_ALGORITHMS)]),
    loops: sometimes([20, 100]),
    doors: sometimes([2, 20]),
    weave: tiling === 'square' ? sometimes([30, 100]) : undefined,
    ends: sometimes(ENDS),
    seed,
    solution: true,
  };
  return {
    path: pathOf(`/mazes/${tiling}.${format}`, query),
    work: mazeFileWork(tiling, format, query),
    answer: () => makeMazeFile(tiling, format, query),
  };
}

function schemaRequest(seed: string): Request {
  const [format, sides] = [pick(FORMAT_NAMES), [5, 21, 61, 101, 151, 201]];
  const query = {
    width: pick(sides),
    height: pick(sides),
    algorithm: pick(ALGORITHMS),
    shape: sometimes(SHAPES),
    loops: sometimes([20, 100]),
    doors: sometimes([8]),
    minSteps: sometimes([200, 5000]),
    effort: sometimes([true]) ?? false,
    seed,
    solution: true,
  };
  return {
    path: pathOf(`/schemas/custom.${format}`, query),
    work: customFileWork(format, query),
    answer: () => FORMATS[format].write(makeCustom(query).schema, query),
  };
}

/** The fastest of some calls, which leaves out the compiler and other processes. */
function millisecondsOf({ answer }: Request, calls: number): number {
  const times = Array.from({ length: calls }, () => {
    const start = performance.now();
    try {
      answer();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
    return performance.now() - start;
  });
  return Math.min(...times);
}

function rowOf(
  requestOf: (seed: string) => Request,
  isCheap: boolean,
): Record<string, string | number> {
  const timed = [];
  for (let seed = 0; timed.length < COUNT[isCheap ? 'cheap' : 'expensive']; seed++) {
    const request = requestOf(String(seed));
    if (request.work <= WORKER_BUDGET !== isCheap) continue;
    const first = millisecondsOf(request, 1);
    // Only a slow one is worth timing again.
    const again = first > 2 && first < 100 ? millisecondsOf(request, isCheap ? 6 : 1) : first;
    timed.push({ ...request, ms: Math.min(first, again) });
  }
  const times = timed.map(({ ms }) => ms);
  const [worst] = timed.toSorted((a, b) => b.ms - a.ms);
  return {
    'Answered by': isCheap ? 'Worker' : 'Object',
    Requests: timed.length,
    'Median ms': quantile(times, 0.5),
    'Worst ms': worst.ms,
    'Target ms': isCheap ? 8 : 30_000,
    'Over twice the estimate': timed.filter(({ ms, work }) => ms > 2 && ms > work / 500).length,
    'The worst': worst.path,
  };
}

export function run(): void {
  // A first pass, so that the compiler's work is not timed.
  for (const kind of [mazeRequest, schemaRequest]) rowOf(kind, true);
  const rows = [mazeRequest, schemaRequest].flatMap((kind) => [
    rowOf(kind, true),
    rowOf(kind, false),
  ]);
  printTable('Making and writing a maze, by where it is answered', rows);
}

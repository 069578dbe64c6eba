/** What a schema costs the Worker in each format, on workerd. The floor is /health. */
import {
  ALGORITHMS,
  generateSchema,
  LEVEL_COUNT,
  OPTION_LIMITS,
  OptionError,
  optionsToQuery,
} from '#library/index.ts';
import type { SchemaOptions } from '#library/index.ts';
import { FORMAT_NAMES } from '#formats/write/formats.ts';
import { median, printTable } from '../measure.ts';
import { startWorker, type BenchWorker } from '../worker.ts';

const WARM_UP_CALLS = 100;
const CALLS = 21;
const COLD_WORKERS = 3;
const SEEDS = ['a', 'b', 'c', 'd'];

/** The fastest call of a path less the fastest of /health. The two are called in turn. */
async function aboveHealth({ call }: BenchWorker, path: string, calls: number): Promise<number> {
  let [floor, best] = [Infinity, Infinity];
  for (let index = 0; index < calls; index++) {
    floor = Math.min(floor, (await call('GET', '/health')).ms);
    best = Math.min(best, (await call('GET', path)).ms);
  }
  return best - floor;
}

/** The slowest of the paths, once they are warm. */
async function worstOf(worker: BenchWorker, paths: string[]): Promise<number> {
  await aboveHealth(worker, paths[0], WARM_UP_CALLS);
  let worst = -Infinity;
  for (const path of paths) worst = Math.max(worst, await aboveHealth(worker, path, CALLS));
  return worst;
}

/** Asks for the longest route that can be had, which makes the generator search. */
function hardest(options: Partial<SchemaOptions>): Partial<SchemaOptions> {
  try {
    generateSchema({ ...options, minSteps: OPTION_LIMITS.maxMinSteps });
  } catch (error) {
    if (error instanceof OptionError) return { ...options, minSteps: error.most };
  }
  throw new Error('A route of millions of steps was not refused.');
}

const customPath = (options: Partial<SchemaOptions>, format: string): string =>
  `/schemas/custom.${format}?${optionsToQuery(options)}&solution=true`;
const pngOf = (options: Partial<SchemaOptions>): string => customPath(options, 'png');

/** The first call of a path, as the median of several new Workers. */
async function coldOf(path: string): Promise<number> {
  const times = [];
  for (let index = 0; index < COLD_WORKERS; index++) {
    await using fresh = await startWorker();
    await aboveHealth(fresh, '/health', CALLS);
    times.push(await aboveHealth(fresh, path, 1));
  }
  return median(times);
}

export async function run(): Promise<void> {
  const side = OPTION_LIMITS.maxApiSide;
  const largest = { width: side, height: side };
  await using worker = await startWorker();
  const levels = [];
  for (let level = 1; level <= LEVEL_COUNT; level++) {
    const row: Record<string, number> = { level };
    for (const name of FORMAT_NAMES) {
      const paths = SEEDS.map((seed) => `/schemas/${level}.${name}?seed=${seed}&solution=true`);
      row[name] = await worstOf(worker, paths);
    }
    levels.push(row);
  }
  printTable('A level with its solution, in ms above /health', levels);

  const customs = [];
  for (const algorithm of ALGORITHMS) {
    const plain = SEEDS.map((seed) => ({ ...largest, algorithm, seed }));
    const searched = plain.map((options) => hardest({ ...options, doors: 8, loops: 100 }));
    customs.push({
      algorithm,
      plain: await worstOf(worker, plain.map(pngOf)),
      'with doors, loops and minSteps': await worstOf(worker, searched.map(pngOf)),
    });
  }
  printTable(`A ${side} x ${side} PNG with its solution, in ms above /health`, customs);

  const firsts = [];
  for (const format of FORMAT_NAMES) {
    firsts.push({
      format,
      'level 10': await coldOf(`/schemas/10.${format}?seed=a&solution=true`),
      [`Wilson at ${side}`]: await coldOf(customPath({ ...largest, algorithm: 'wilson' }, format)),
    });
  }
  printTable('The first schema of a new Worker, in ms above /health', firsts);
}

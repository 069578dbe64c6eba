/** What a learning maze costs at its default size, beside a plain maze of as many cells. */
import { formatLearningSvg, generateLearningMaze, generateMaze } from '#library/index.ts';
import { LEARNING_TOPICS } from '#library/index.ts';
import { printTable } from '../measure.ts';

const SEEDS = 200;
const TARGET_MS = 5;

/** The mean CPU time, which other processes do not add to. */
function meanMs(work: (seed: string) => unknown): number {
  for (let seed = 0; seed < SEEDS / 10; seed++) work(`warm ${seed}`);
  const before = process.cpuUsage();
  for (let seed = 0; seed < SEEDS; seed++) work(String(seed));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / SEEDS;
}

export function run(): void {
  const rows = LEARNING_TOPICS.map(({ kind, topic, options }) => {
    const examples = Object.entries(options).map(
      ([name, setting]) => [name, setting.type === 'text' ? setting.example : undefined] as const,
    );
    const wish = { kind, topic, ...Object.fromEntries(examples) };
    const learning = generateLearningMaze(wish);
    const { columns, rows } = learning.size;
    return {
      topic: `${kind} ${topic}`,
      cells: columns * rows,
      squares: meanMs((seed) => generateLearningMaze({ ...wish, seed })),
      hexagons: meanMs((seed) => generateLearningMaze({ ...wish, tiling: 'hexagon', seed })),
      'its SVG': meanMs(() => formatLearningSvg(learning)),
      'a plain maze': meanMs((seed) => generateMaze({ columns, rows, seed })),
    };
  });
  printTable(`Milliseconds of CPU a maze, as the mean of ${SEEDS} seeds`, rows);
  const slow = rows.find(({ squares, hexagons }) => Math.max(squares, hexagons) > TARGET_MS);
  if (slow) throw new Error(`A maze of ${slow.topic} takes more than ${TARGET_MS} ms.`);
}

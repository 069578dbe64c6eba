/** Making a level, beside the floor: one carving of its size, with no doors and no guarantee. */
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { carve } from '#engine/tiles/generate/carve.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { levelRules } from '#engine/tiles/levels.ts';
import { Random } from '#engine/random.ts';
import { median, printTable, quantile, timesOf } from '../measure.ts';

const WARM_CALLS = 5000;
const FRESH_PROCESSES = 61;

/** Times an expression as the first call of fresh processes. It is bundled, as the Worker is. */
function coldTimesOf(expression: string): number[] {
  const contents = `
    import { carve } from '#engine/tiles/generate/carve.ts';
    import { generateLevel } from '#engine/tiles/generate/level.ts';
    import { Random } from '#engine/random.ts';
    const seed = process.argv[2];
    const start = performance.now();
    ${expression};
    const ms = performance.now() - start;
    console.log(String(ms));`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const input = buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text;
  return Array.from({ length: FRESH_PROCESSES }, (_, seed) =>
    Number(execFileSync(process.execPath, ['-', String(seed)], { input, encoding: 'utf8' })),
  );
}

export function run(): void {
  const rows = [1, 5, 10].map((level) => {
    const { size } = levelRules(level);
    const warm = timesOf(WARM_CALLS, (seed) => generateLevel(level, String(seed)));
    const cold = coldTimesOf(`generateLevel(${level}, seed)`);
    return {
      level,
      warm: median(warm),
      'warm, 99th percentile': quantile(warm, 0.99),
      'warm floor': median(timesOf(WARM_CALLS, (seed) => carve(size, new Random(String(seed))))),
      cold: median(cold),
      'cold, 90th percentile': quantile(cold, 0.9),
      'cold floor': median(coldTimesOf(`carve(${size}, new Random(seed))`)),
    };
  });
  printTable('Generating a level, in ms', rows);
}

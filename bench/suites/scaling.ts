/** Whether the time per tile holds from 1,001 to 4,001 a side, and the solver's memory. */
import { execFileSync } from 'node:child_process';
import { ALGORITHMS, bestRoute, generateSchema, parseSchema } from '#library/index.ts';
import type { Schema } from '#library/index.ts';
import { FORMAT_NAMES, FORMATS } from '#formats/write/formats.ts';
import { fastest, fillAndScan } from '../fastest.ts';
import { printTable } from '../measure.ts';

const SMALL = 1001;
const LARGE = 4001;
const NS_PER_MS = 1e6;

/** Each job sets itself up for a schema, and gives the work to time. */
type Job = [name: string, prepare: (schema: Schema) => () => unknown];

const JOBS: Job[] = [
  ['floor: fill and scan', (schema) => () => fillAndScan(schema.width)],
  ['solve', (schema) => () => bestRoute(schema)],
  ...(['txt', 'json', 'csv'] as const).map((name): Job => [
    `read ${FORMATS[name].label}`,
    (schema) => {
      const bytes = Buffer.from(FORMATS[name].write(schema));
      return () => parseSchema(bytes);
    },
  ]),
  ...FORMAT_NAMES.map((name): Job => [
    `write ${FORMATS[name].label}`,
    (schema) => () => FORMATS[name].write(schema, { solution: true }),
  ]),
];

/** One corridor that winds through every other row: the longest route that a grid can have. */
const SERPENT = `
  for (let y = 1; y < side; y += 2) {
    tiles.fill(1, y * side, (y + 1) * side);
    tiles[y * side + (y % 4 === 1 ? side - 1 : 0)] = 0;
  }`;

/** How far solving raises the peak memory of a fresh process that holds only the schema. */
function solverBytesPerTile(draw: string): number {
  const route = new URL('../../src/engine/tiles/route.ts', import.meta.url).href;
  const script = `
    const { bestRoute } = await import(${JSON.stringify(route)});
    const side = ${LARGE};
    const tiles = new Uint8Array(side * side).fill(0);
    ${draw}
    tiles[tiles.length - 1] = 3;
    const before = process.memoryUsage.rss();
    if (!bestRoute({ width: side, height: side, tiles, start: { x: 0, y: 0 } })) process.exit(1);
    console.log(String((process.resourceUsage().maxRSS * 1024 - before) / tiles.length));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
}

export function run(): void {
  // This comes first, since a child's peak memory starts at its parent's.
  printTable(`Solving ${LARGE} x ${LARGE}: peak memory, in bytes a tile`, [
    { 'open floor': solverBytesPerTile(''), 'one winding corridor': solverBytesPerTile(SERPENT) },
  ]);

  const schemas = [SMALL, LARGE].map((side) => generateSchema({ width: side, height: side }));
  const rows = JOBS.map(([job, prepare]) => {
    const [small, large] = schemas.map(
      (schema) => (fastest(prepare(schema)) * NS_PER_MS) / schema.tiles.length,
    );
    return { job, [`at ${SMALL}`]: small, [`at ${LARGE}`]: large, ratio: large / small };
  });
  printTable('Time per tile, in ns', rows);

  const times = ALGORITHMS.map((algorithm): [string, number] => [
    algorithm,
    fastest(() => generateSchema({ width: SMALL, height: SMALL, algorithm })),
  ]);
  printTable(`generateSchema at ${SMALL} x ${SMALL}, in ms`, [Object.fromEntries(times)]);
}

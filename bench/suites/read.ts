/** Reading each family, beside the least that any reader must do. */
import { generateSchema } from '../../src/engine/labyrinth/generate/custom.ts';
import { parseSchema } from '../../src/engine/labyrinth/read/read.ts';
import { toSolvedObject } from '../../src/engine/labyrinth/read/solve.ts';
import {
  formatCsv,
  formatSchema,
  toSchemaObject,
} from '../../src/engine/labyrinth/schema-object.ts';
import type { Schema } from '../../src/engine/labyrinth/schema.ts';
import { printTable, timesOf } from '../measure.ts';

const MAX_API_BYTES = 256 * 1024;
const NANOSECONDS_PER_MS = 1e6;

function lineDrawing(schema: Schema): string {
  const rows = toSchemaObject(schema).rows.map((row, y) =>
    row.replace(/[#.]/g, (tile, x: number) => {
      if (tile === '.') return ' ';
      return y % 2 === 1 ? '|' : '+-'[x % 2];
    }),
  );
  return rows.join('\n');
}

const FILES: Record<string, (schema: Schema) => string> = {
  'our text': formatSchema,
  'blocks in UTF-8': (schema) => formatSchema(schema).replaceAll('#', '█').replaceAll('.', ' '),
  CSV: formatCsv,
  JSON: (schema) => JSON.stringify(toSchemaObject(schema)),
  'line drawing': lineDrawing,
};

const mazeOf = (side: number): Schema => generateSchema({ width: side, height: side });
const best = (count: number, work: () => unknown): number => Math.min(...timesOf(count, work));

/** The runtime's own decoder, and one look at each character. */
function decodeAndScan(bytes: Uint8Array): number {
  const text = new TextDecoder().decode(bytes);
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum ^= text.charCodeAt(index);
  return sum;
}

export function run(): void {
  const schemas = [mazeOf(1001), mazeOf(4001)];
  const perTile = Object.entries(FILES).map(([file, write]) => {
    const [small, large] = schemas.map((schema, at) => {
      const bytes = new TextEncoder().encode(write(schema));
      const time = (work: () => unknown): number =>
        (best(at === 0 ? 15 : 3, work) * NANOSECONDS_PER_MS) / schema.tiles.length;
      return { read: time(() => parseSchema(bytes)), floor: time(() => decodeAndScan(bytes)) };
    });
    return {
      file,
      '1,001 a side': small.read,
      '4,001 a side': large.read,
      growth: large.read / small.read,
      'floor at 4,001': large.floor,
    };
  });
  printTable('Reading from bytes, nanoseconds a tile', perTile);

  const largest = Object.entries(FILES).map(([file, write]) => {
    let side = 511;
    while (Buffer.byteLength(write(mazeOf(side))) > MAX_API_BYTES) side -= 2;
    const bytes = new TextEncoder().encode(write(mazeOf(side)));
    const answer = (): string =>
      JSON.stringify(toSolvedObject(parseSchema(new TextDecoder().decode(bytes))));
    return { file, side, ms: best(100, answer) };
  });
  printTable('The work of the largest POST /solve: read, solve and write JSON', largest);
}

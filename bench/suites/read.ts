/** Reading each family, beside the least that any reader must do. */
import { MAX_FILE_KIB } from '#functions/shared/vocabulary.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { MAX_PIXELS } from '#formats/pictures/pixels.ts';
import { decodePng } from '#formats/pictures/png.ts';
import { FORMATS } from '#formats/write/formats.ts';
import { parseSchema, readGrid } from '#formats/read/read.ts';
import { toSolvedObject } from '#formats/read/solve.ts';
import { formatCsv, formatSchema, toSchemaObject } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { median, printTable, timesOf } from '../measure.ts';
import { startWorker } from '../worker.ts';

const CALLS = 80;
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

/** The floor is the decoder alone. */
function timePictures(side: number): Record<string, number> {
  const schema = mazeOf(side);
  const png = FORMATS.png.write(schema) as Uint8Array;
  const foreign = decodePng(png, MAX_PIXELS);
  // Any other ink sends it the long way, through the search for a grid.
  foreign.data.fill(255, 0, 4);
  return {
    side,
    pixels: foreign.width * foreign.height,
    'decoding, ms': best(3, () => decodePng(png, MAX_PIXELS)),
    'ours, with decoding': best(3, () => parseSchema(png)),
    'finding a grid': best(3, () => readGrid(foreign)),
  };
}

export async function run(): Promise<void> {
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

  printTable(
    'Reading our PNG, and the same maze as another program draws it',
    [201, 1001].map(timePictures),
  );

  await using worker = await startWorker();
  const largest = [];
  for (const [file, write] of Object.entries(FILES)) {
    let side = 511;
    while (Buffer.byteLength(write(mazeOf(side))) > MAX_FILE_KIB * 1024) side -= 2;
    const body = write(mazeOf(side));
    const times: Record<string, number[]> = { solve: [], limiter: [], health: [], echo: [] };
    for (let call = 0; call < CALLS; call++) {
      times.health.push((await worker.call('GET', '/health')).ms);
      const { ms, limiterMs } = await worker.call('POST', '/solve', undefined, body);
      times.solve.push(ms);
      times.limiter.push(limiterMs);
      times.echo.push((await worker.call('POST', '/echo', undefined, body)).ms);
    }
    const floor = Math.min(...times.health);
    const work = (): string => JSON.stringify(toSolvedObject(parseSchema(body)));
    largest.push({
      file,
      side,
      'first call': times.solve[0] - floor,
      warm: Math.min(...times.solve) - floor,
      'warm, median': median(times.solve) - median(times.health),
      'rate limiter, median': median(times.limiter),
      'an echo of the file, median': median(times.echo) - median(times.health),
      'its work alone, on Node': best(CALLS, work),
    });
  }
  printTable('The largest POST /solve on workerd, in ms above /health', largest);
}

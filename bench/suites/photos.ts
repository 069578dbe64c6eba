/** How often the tracer is right with no help, and what a phone's photo costs. `PHOTOS=40` takes fewer. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TILINGS } from '#engine/cells/tilings/index.ts';
import { traceMaze } from '#formats/pictures/trace/traced-object.ts';
import { SchemaError } from '#formats/read/error.ts';
import { photoOf, type Photo } from '#tests/support/maze-photos.ts';
import { measureNode } from '../fresh-process.ts';
import { median, printTable } from '../measure.ts';

const COUNT = Number(process.env.PHOTOS ?? 500);
/** The tracer was tuned on photos below this number, so those are left out. */
const FIRST = 1000;
const OUTCOMES = [
  'right',
  'right, with a doubt',
  'wrong, with a doubt',
  'refused',
  'wrong, with no doubt',
] as const;

function outcomeOf({ pixels, faultOf }: Photo): (typeof OUTCOMES)[number] {
  try {
    const { route, warnings } = traceMaze(pixels);
    if (faultOf(route)) return warnings.length > 0 ? 'wrong, with a doubt' : 'wrong, with no doubt';
    return warnings.length > 0 ? 'right, with a doubt' : 'right';
  } catch (error) {
    if (error instanceof SchemaError) return 'refused';
    throw error;
  }
}

async function accuracy(): Promise<void> {
  const results: { index: number; tiling?: string; outcome: string; ms: number }[] = [];
  for (let index = FIRST; index < FIRST + COUNT; index++) {
    const photo = await photoOf(index);
    const before = process.cpuUsage();
    const outcome = outcomeOf(photo);
    results.push({
      index,
      tiling: photo.options.tiling,
      outcome,
      ms: process.cpuUsage(before).user / 1000,
    });
  }
  const rows = [...TILINGS, 'all'].map((name) => {
    const some = results.filter(({ tiling }) => name === 'all' || tiling === name);
    const counts = OUTCOMES.map(
      (one) => [one, some.filter(({ outcome }) => outcome === one).length] as const,
    );
    return {
      tiling: name,
      photos: some.length,
      ...Object.fromEntries(counts),
      'median CPU ms': median(some.map(({ ms }) => ms)),
    };
  });
  printTable('Tracing photos of 900 by 1,200 pixels, with no taps', rows);
  const missed = results.filter(({ outcome }) => !outcome.startsWith('right'));
  console.log(
    `\nMissed: ${missed.map(({ index, outcome }) => `${index} (${outcome})`).join(', ') || 'none'}`,
  );
}

/** Each in a process of its own, so that its code is cold. The floor is one pass over the pixels. */
async function largePhotos(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'photos-'));
  const file = join(folder, 'pixels');
  const tracer = import.meta.resolve('#formats/pictures/trace/traced-object.ts');
  const script = `import { readFileSync } from 'node:fs';
    import { traceMaze } from ${JSON.stringify(tracer)};
    const data = readFileSync(${JSON.stringify(file)});
    const cost = (work) => { const before = process.cpuUsage(); work(); return process.cpuUsage(before).user / 1000; };
    const traced = cost(() => traceMaze({ width: 3000, height: 4000, data }));
    const floor = cost(() => { let sum = 0; for (let at = 0; at < data.length; at++) sum += data[at]; return sum; });
    console.log(JSON.stringify({ traced, floor }));`;
  const rows = [];
  for (let index = FIRST; index < FIRST + TILINGS.length; index++) {
    const photo = await photoOf(index, 4000);
    writeFileSync(file, photo.pixels.data);
    const { output, megabytes } = measureNode(['--input-type=module', '--eval', script]);
    const { traced, floor } = JSON.parse(output) as Record<string, number>;
    rows.push({
      tiling: photo.options.tiling ?? '',
      outcome: outcomeOf(photo),
      'CPU ms': traced,
      'summing its bytes, ms': floor,
      'peak MB, with Node and the pixels': megabytes,
    });
  }
  rmSync(folder, { recursive: true });
  printTable('Tracing a photo of 12 megapixels, after decoding', rows);
}

export async function run(): Promise<void> {
  await accuracy();
  await largePhotos();
}

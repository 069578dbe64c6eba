/** 100,000 mazes of level 3 from the built command line. The floor is to write the same bytes. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildCommandLine } from '../../scripts/build.ts';
import { measureNode } from '../fresh-process.ts';
import { printTable } from '../measure.ts';

const COUNT = 100_000;
const TARGET = { seconds: 60, megabytes: 400 };
const COMMAND = join(import.meta.dirname, '../../lib/cli/main.js');
const KINDS = { schemas: [], 'mazes of hexagons': ['--tiling', 'hexagon'] };

export async function run(): Promise<void> {
  await buildCommandLine();
  const folder = mkdtempSync(join(tmpdir(), 'data-sets-'));
  const path = join(folder, 'mazes.jsonl');
  const order = `generate --level 3 --count ${COUNT} --unique --seed bench`.split(' ');
  const rows = Object.entries(KINDS).map(([kind, flags]) => {
    const { seconds, megabytes } = measureNode([COMMAND, ...order, ...flags, '--out', path]);
    const bytes = readFileSync(path);
    const start = performance.now();
    writeFileSync(path, bytes);
    return {
      kind,
      'floor, s': (performance.now() - start) / 1000,
      lines: bytes.toString('latin1').split('\n').length - 1,
      seconds,
      MB: megabytes,
      target: seconds < TARGET.seconds && megabytes < TARGET.megabytes ? 'met' : 'MISSED',
    };
  });
  rmSync(folder, { recursive: true });
  printTable(`generate --unique as jsonl, in ${TARGET.seconds} s and ${TARGET.megabytes} MB`, rows);
}

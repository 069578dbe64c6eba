import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readInput, writeOutput, writePieces } from './files.ts';

let folder: string;
let file: string;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'labyrinth-arcade-'));
  file = join(folder, 'old.txt');
  fs.writeFileSync(file, 'old', { mode: 0o600 });
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test.for(["writeOutput(file, 'x'.repeat(9999))", "writePieces(file, ['x', 'x'.repeat(9999)])"])(
  'on a full disk, %s leaves the old file whole',
  (write) => {
    const script = `import { writeOutput, writePieces } from '${import.meta.dirname}/files.ts';
      const file = process.argv[1]; await ${write};`;
    const node = [process.execPath, '--input-type=module', '-e', script, file];
    const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...node]);
    expect(String(stderr)).toContain(`Can't write ${file}: file too large.`);
    expect([fs.readdirSync(folder), fs.readFileSync(file, 'utf8')]).toEqual([['old.txt'], 'old']);
  },
);

test('a replaced file keeps its mode, and a link to it stays a link', async () => {
  const link = join(folder, 'link');
  fs.symlinkSync(file, link);
  await writeOutput(link, 'new');
  expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
});

test('pieces that end in an error are kept, but none leave the old file', async () => {
  function* failing(...pieces: string[]) {
    yield* pieces;
    throw new Error('No more.');
  }
  await expect(writePieces(file, failing())).rejects.toThrow('No more.');
  expect(fs.readFileSync(file, 'utf8')).toBe('old');
  await expect(writePieces(file, failing('a', 'b'))).rejects.toThrow('No more.');
  expect(fs.readFileSync(file, 'utf8')).toBe('ab');
});

test('an input is never an output, under any name', async () => {
  fs.symlinkSync(file, join(folder, 'link'));
  await readInput(file);
  for (const name of ['old.txt', './old.txt', 'link']) {
    await expect(writeOutput(`${folder}/${name}`, 'new')).rejects.toThrow('is an input');
  }
  expect(fs.readFileSync(file, 'utf8')).toBe('old');
});

import { expect } from '@playwright/test';
import { encode } from 'fast-png';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as engine from '#library/index.ts';
import { LUCIA } from '../golden/mazes.ts';
import { test } from './cli.ts';

const linesOf = (text) => text.trimEnd().split('\n').map(JSON.parse);

test('a maze of cells is the library’s, as JSON, a picture or tiles', ({ cli, folder }) => {
  const wish = { tiling: 'hexagon', level: 12, shape: 'cat', doors: 2, seed: 'abc' };
  const flags = 'generate --tiling Hexagon --level 12 --shape cat --doors 2 --seed abc --solution';
  const maze = engine.generateMaze(wish);
  expect(JSON.parse(cli(flags).out)).toEqual(engine.toMazeObject(maze, { solution: true }));
  cli(`${flags} --out cat.svg`);
  expect(readFileSync(join(folder, 'cat.svg'), 'utf8')).toBe(
    engine.formatMazeSvg(maze, { solution: true }),
  );
  const tiles = engine.mazeToSchema(engine.generateMaze({ columns: 6, rows: 4, seed: 'abc' }));
  const square = 'generate --columns 6 --rows 4 --seed abc';
  expect(cli(square).out).toBe(engine.formatSchema(tiles));
  expect(cli(`${square} --format csv`).out).toBe(engine.formatCsv(tiles));
});

test('a word and a picture become masks, and an all-white picture is refused', ({
  cli,
  folder,
}) => {
  const maskOf = (flags) => JSON.parse(cli(`generate ${flags} --format jsonl`).out).options.mask;
  expect(engine.decodeMask(maskOf('--text LUCÍA')).width).toBeGreaterThan(50);
  const write = (name, shadeAt) => {
    const data = Uint8Array.from({ length: 60 * 40 }, (_, at) => shadeAt(at % 60, at / 60));
    writeFileSync(join(folder, name), encode({ width: 60, height: 40, channels: 1, data }));
  };
  write('block.png', (x, y) => (x >= 10 && x < 40 && y >= 10 && y < 30 ? 0 : 255));
  expect(engine.decodeMask(maskOf('--picture block.png'))).toMatchObject({ width: 30, height: 20 });
  write('white.png', () => 255);
  expect(cli('generate --picture white.png').said).toContain('The picture is all white.');
});

test('jsonl has a line a maze, whose options make it again', ({ cli, folder }) => {
  const { said } = cli('generate --level 2 --last-level 4 --count 6 --seed a --out set.jsonl');
  expect(said).toContain('Wrote 6 mazes to set.jsonl.');
  const levels = linesOf(readFileSync(join(folder, 'set.jsonl'), 'utf8'));
  expect(levels.map(({ level }) => level)).toEqual([2, 2, 3, 3, 4, 4]);
  const schema = engine.generateLevel(4, 'a-6');
  expect(levels[5]).toMatchObject({
    ...engine.toSchemaObject(schema, { solution: true }),
    options: { level: 4, seed: 'a-6' },
    figures: { effort: engine.schemaEffort(schema) },
  });

  const [, custom] = linesOf(cli('generate --width 9 --loops 50 --count 2 --format jsonl').out);
  expect(custom.rows).toEqual(engine.toSchemaObject(engine.generateSchema(custom.options)).rows);
  const [, { options, ...rings }] = linesOf(cli('generate --rings 3 --count 2 --format jsonl').out);
  expect(rings).toEqual(engine.toMazeObject(engine.generateMaze(options), { solution: true }));
});

test('--last-level rises in any format, and mazes of cells rise in effort', ({ cli, folder }) => {
  cli('generate --last-level 3 --format svg --out set');
  expect(readdirSync(join(folder, 'set'))).toEqual(['maze-1.svg', 'maze-2.svg', 'maze-3.svg']);
  const { out } = cli('generate --tiling triangle --level 4 --last-level 6 --count 15 --seed a');
  const efforts = linesOf(out).map(({ figures }) => figures.effort);
  expect(efforts).toHaveLength(15);
  expect(efforts).toEqual([...new Set(efforts)].sort((one, other) => one - other));
});

test('--unique repeats no maze, and says how many there are', ({ cli }) => {
  const flags = 'generate --width 7 --height 5 --count 20 --seed a --format json';
  const different = ({ out }) => new Set(linesOf(out).map(({ rows }) => rows.join())).size;
  expect(different(cli(flags))).toBeLessThan(20);
  expect(different(cli(`${flags} --unique`))).toBe(20);
  // Any of four walls may stand, and there are two places for the exit.
  const all = cli('generate --columns 2 --rows 2 --count 9 --unique --format jsonl');
  expect(all).toMatchObject({ status: 1, said: expect.stringContaining('only 8 different mazes') });
  expect(linesOf(all.out)).toHaveLength(8);
});

for (const [flags, status, words] of [
  ['--tiling polar --weave 9', 2, 'Only a square maze can weave'],
  ['--tiling hexagon --format csv', 2, 'Only a square maze with no weave'],
  ['--shape cat --width 9', 2, 'whose size is --columns and --rows'],
  ['--text 🦖', 2, '"🦖", which the fonts lack'],
  [`--mask ${LUCIA.slice(0, 30)}`, 2, 'The mask is damaged'],
  ['--text Max --columns 5', 1, 'rows would do'],
  ['--level 5 --last-level 4', 2, '--last-level must be a whole number from 5 to 10'],
]) {
  test(`generate ${flags} is refused, and leaves the file as it was`, ({ cli, folder }) => {
    writeFileSync(join(folder, 'set.jsonl'), 'kept');
    const said = expect.stringContaining(words);
    expect(cli(`generate ${flags} --out set.jsonl`)).toMatchObject({ status, said });
    expect(readFileSync(join(folder, 'set.jsonl'), 'utf8')).toBe('kept');
  });
}

test('an input is not written over, and the rest of an earlier set is named', ({ cli }) => {
  cli('generate --level 1 --out photo.png');
  expect(cli('generate --picture photo.png --out ./photo.png')).toMatchObject({
    status: 2,
    said: expect.stringContaining('photo.png is an input of this command'),
  });
  expect(cli('generate --level 1 --count 4 --out set').said).not.toContain('Warning');
  expect(cli('generate --level 1 --count 2 --out set').said).toContain(
    'set also holds 2 files of an earlier set: maze-3.txt to maze-4.txt.',
  );
});

import { expect } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { generateLearningMaze, toLearningObject } from '#library/index.ts';
import { test } from './cli.ts';

test('learn lists the topics, and makes the library’s maze', ({ cli }) => {
  expect(cli('learn').out).toMatch(/learn trail --topic multiples.*\n {2}--of <2..100>/);
  const maze = generateLearningMaze({ kind: 'trail', of: 7, tiling: 'hexagon', seed: 'abc' });
  const { out } = cli('learn trail --of 7 --tiling hexagon --seed abc --solution');
  expect(JSON.parse(out)).toEqual(toLearningObject(maze, { solution: true }));
  expect(cli('learn trail --of 1')).toMatchObject({
    status: 2,
    said: expect.stringMatching(/--of must be/),
  });
});

test('learn prints a file’s good rows, and names the bad one', async ({ cli, folder }) => {
  writeFileSync(join(folder, 'q.csv'), 'Peru;Lima\nKenya\nJapan;Tokyo;Kyoto\n');
  const { status, said } = cli('learn quiz --file q.csv --title Capitals --count 2 --out q.pdf');
  expect([status, said]).toEqual([0, expect.stringContaining('Left out row 2. It has no answer.')]);
  const { text } = await extractText(new Uint8Array(readFileSync(join(folder, 'q.pdf'))));
  expect(text).toHaveLength(3);
  expect(text[1]).toMatch(/Capitals[^]*Kyoto/);
});

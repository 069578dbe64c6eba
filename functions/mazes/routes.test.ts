import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { formatMazeSvg, formatSchema, generateMaze } from '#library/index.ts';
import { mazeToSchema, TILINGS, toMazeObject } from '#library/index.ts';
import { LUCIA } from '#tests/golden/mazes.ts';
import { expectProblem, get } from '../testing/client.ts';
import { brokenDatabase } from '../testing/database.ts';
import { MazeBody } from './contract.ts';

test.for(TILINGS)('a %s maze is the library’s, in every format', async (tiling) => {
  const maze = generateMaze({ tiling, level: 7, shape: 'cat', doors: 2, seed: 'Zoë' });
  const fetch = (extension) =>
    get(`/mazes/${tiling}${extension}?level=7&shape=cat&doors=2&seed=Zo%C3%AB&solution=true`, {
      bindings: brokenDatabase(),
    });
  const { body } = await fetch('');
  expect(body).toEqual(toMazeObject(maze, { solution: true }));
  expect(MazeBody.strict().parse(body)).toEqual(body);
  expect((await fetch('.json')).body).toEqual(body);
  const svg = await fetch('.svg');
  expect(svg.headers.get('Content-Type')).toBe('image/svg+xml');
  expect(svg.body).toBe(formatMazeSvg(maze, { solution: true }));
  expect(decode((await fetch('.png')).bytes).width).toBeGreaterThan(500);
});

test('a square maze comes as tiles too, and a name by its mask', async () => {
  const maze = generateMaze({ mask: LUCIA, seed: 'abc' });
  const { body } = await get(`/mazes/square.txt?mask=${LUCIA}&seed=abc`);
  expect(body).toBe(formatSchema(mazeToSchema(maze)));
});

test('with a seed it is cached, and without one it gives its permanent URL', async () => {
  const picked = await get('/mazes/square?weave=60&ends=inside&solution=true');
  expect(picked.headers.get('Cache-Control')).toBe('no-store');
  const path = picked.headers.get('Content-Location').split('/api/v1')[1];
  const again = await get(path);
  expect(again.body).toEqual(picked.body);
  expect(again.headers.get('Cache-Control')).toBe('public, max-age=86400');
  const headers = { 'If-None-Match': again.headers.get('ETag') };
  expect((await get(path, { headers })).status).toBe(304);
});

test.for([
  ['octagon', 400, 'invalid_parameter', /tiling must be one of square, hexagon/],
  ['square.gif', 400, 'invalid_parameter', /extension must be one of/],
  ['square?level=21', 400, 'invalid_parameter', /level must be a whole number from 1 to 20/],
  ['square?rows=5&rows=6', 400, 'invalid_parameter', /rows must be/],
  ['polar?weave=50', 400, 'invalid_parameter', /Only a square maze can weave/],
  ['hexagon.txt', 400, 'invalid_parameter', /Only a square maze with no weave/],
  [`square?mask=${LUCIA.slice(0, -3)}`, 400, 'invalid_parameter', /mask is damaged/],
  ['square?columns=61&rows=60', 422, 'too_many_cells', /3660 cells, and the most is 3600/],
  ['polar?rings=1000&shape=cat', 422, 'too_many_cells', /the most is 3600/],
  ['square?columns=2&rows=2&doors=9', 422, 'too_many_doors', /at most 3 doors/],
])('%s is refused with its cause', async ([path, status, code, detail]) => {
  expectProblem(await get(`/mazes/${path}`), status, code, detail);
});

test.for([
  ['columns=10', 'size_too_small'],
  ['level=2', 'level_out_of_reach'],
])('a name at %s is refused with what works instead', async ([wish, code]) => {
  const path = `/mazes/hexagon?mask=${LUCIA}&seed=abc`;
  const refusal = await get(`${path}&${wish}`);
  expectProblem(refusal, 422, code);
  expect((await get(`${path}&${new URLSearchParams(refusal.body.instead)}`)).status).toBe(200);
});

test('the largest maze is served', async () => {
  expect((await get('/mazes/triangle?columns=60&rows=60')).body.cells).toHaveLength(3600);
});

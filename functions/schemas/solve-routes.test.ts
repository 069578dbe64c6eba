import { expect, test } from 'vitest';
import { FORMATS } from '#formats/write/formats.ts';
import { generateLevel, generateSchema, toSchemaObject } from '#library/index.ts';
import { call, expectProblem, get } from '../testing/client.ts';

const MAZE = '#####\n#S#D#\n#...#\n#####\n';
const solve = (raw, type, query = '') =>
  call('POST', `/solve${query}`, { raw, headers: type && { 'Content-Type': type } });
const utf16 = (text) => new Uint8Array(Uint16Array.from(text, (unit) => unit.charCodeAt(0)).buffer);

function form(...files) {
  const data = new FormData();
  for (const file of files) data.append('maze', new File([file], 'maze.txt'));
  return data;
}

test.for([
  ['text', MAZE, 'text/plain'],
  ['a form by its label, as curl sends it', MAZE, 'application/x-www-form-urlencoded'],
  ['JSON by its label', MAZE, 'application/json'],
  ['UTF-16 with a mark', utf16(`\ufeff${MAZE}`)],
  ['UTF-16 with none', utf16(MAZE)],
  ['Windows-1252', Uint8Array.from(`${MAZE}\xa0`, (character) => character.charCodeAt(0))],
  ['an upload', form(MAZE)],
])('solves a file that is %s', async ([, raw, type]) => {
  const { status, body } = await solve(raw, type);
  expect(status).toBe(200);
  expect(body).toEqual({
    width: 5,
    height: 4,
    rows: ['#####', '#S#D#', '#...#', '#####'],
    start: { x: 1, y: 1 },
    doors: [{ x: 3, y: 1 }],
    bestSteps: 4,
    solution: 'DRRU',
    family: 'arcade',
    warnings: [],
  });
});

test('reads walls in the DOS code page', async () => {
  const bytes = Uint8Array.from(`${MAZE}\x1a`, (tile) =>
    tile === '#' ? 0xdb : tile.charCodeAt(0),
  );
  expect((await solve(bytes)).body).toMatchObject({ solution: 'DRRU', warnings: [] });
});

test('reads back what the API wrote', async () => {
  const { body: level } = await get('/schemas/10?seed=back&solution=true');
  for (const extension of ['txt', 'json']) {
    const { bytes } = await get(`/schemas/10.${extension}?seed=back&solution=true`);
    const { rows, solution } = (await solve(bytes)).body;
    expect({ rows, solution }).toEqual({ rows: level.rows, solution: level.solution });
  }
});

test('gives warnings, and cells for a line drawing, with the fields that OpenAPI names', async () => {
  const { body } = await solve('+--+--+\n       \n+--+--+\n');
  expect(body).toMatchObject({
    bestSteps: 4,
    bestCells: 2,
    warnings: [{ code: 'marks_from_gaps' }],
  });
  const { components, paths } = (await get('/openapi.json')).body;
  const documented = Object.keys(components.schemas.SolvedSchema.properties);
  expect(Object.keys(body).sort()).toEqual(documented.sort());
  expect(paths['/solve'].post.parameters.map(({ required }) => required)).toEqual(
    Array(6).fill(false),
  );
});

test('takes the start and doors from the query', async () => {
  const { body } = await solve(MAZE, undefined, '?start=3,2&door=1,1&door=1,2');
  expect(body).toMatchObject({ rows: ['#####', '#D#.#', '#D.S#', '#####'], solution: 'LL' });
  expect((await solve(MAZE, undefined, '?door=1,2')).body.solution).toBe('D');
  expectProblem(
    await solve(MAZE, undefined, '?start=3'),
    400,
    'invalid_parameter',
    /start must be X,Y/,
  );
  expectProblem(
    await solve(MAZE, undefined, '?start=0,0'),
    422,
    'unreadable_file',
    /x 0, y 0 is in a wall/,
  );
});

test('names the line and column of a fault', async () => {
  const answer = await solve(MAZE.replace('...', '.?.'));
  expectProblem(answer, 422, 'unreadable_file', /^Line 3, column 3: "\?" is not a tile/);
  expect(answer.body).toMatchObject({ reason: 'unknown_character', line: 3, column: 3 });
});

test.for([
  ['nothing', undefined, 422, 'unreadable_file', /empty/],
  [
    'a picture',
    Uint8Array.of(0x89, 80, 78, 71, 13, 10, 26, 10, 0),
    422,
    'unreadable_file',
    /picture/,
  ],
  ['a closed maze', MAZE.replace('...', '.#.'), 422, 'no_route', /no route from the start/],
  [
    'too many doors',
    `S${'D'.repeat(99)}\n`.concat(`.${'D'.repeat(99)}\n`.repeat(60)),
    422,
    'unreadable_file',
    /5,000 doors/,
  ],
  ['two uploads', form(MAZE, MAZE), 400, 'invalid_body', /exactly one file/],
])('refuses %s', async ([, raw, status, code, detail]) => {
  expectProblem(await solve(raw), status, code, detail);
});

test('says what curl -d did to the file', async () => {
  const answer = await solve(MAZE.replaceAll('\n', ''), 'application/x-www-form-urlencoded');
  expectProblem(answer, 422, 'no_route', /--data-binary/);
});

test('takes 256 KiB, and not a byte more', async () => {
  const floor = `${'.'.repeat(511)}\n`.repeat(512);
  const largest = `S${floor.slice(1, -2)}D\n`;
  expect(largest.length).toBe(256 * 1024);
  expect((await solve(largest)).body.bestSteps).toBe(510 + 511);
  expectProblem(await solve(`${largest}\n`), 413, 'body_too_large', /256 KiB/);
});

test('refuses a small file that would be padded to 16 million tiles', async () => {
  const answer = await solve(`${'#'.repeat(4001)}\n${'#\n'.repeat(4000)}`);
  expectProblem(answer, 422, 'unreadable_file', /limit of 524,288 tiles/);
});

test('takes a legend, and names the one that would do', async () => {
  const file = '⬛⬛⬛⬛⬛⬛\n⬛m⬜⬜v⬛\n⬛⬛⬛⬛⬛⬛\n';
  const refused = await solve(file);
  expectProblem(refused, 422, 'unreadable_file', /Try: \?wall=%E2%AC%9B&startMark=m&doorMark=v$/);
  const { body } = await solve(file, undefined, refused.body.detail.split('Try: ')[1]);
  expect(body).toMatchObject({ family: 'legend', solution: 'RRR', warnings: [] });
});

test.for([
  ['empty', '?wall=', /^wall must be one or more symbols.*%23/],
  ['too long', `?floor=${'x'.repeat(501)}`, /^floor must be at most 500 characters/],
  ['given too often', `?${'wall=x&'.repeat(101)}`, /^wall must be given at most 100 times/],
])('names the part of a legend that is %s', async ([, query, detail]) => {
  expectProblem(await solve('#S.D#', undefined, query), 400, 'invalid_parameter', detail);
});

test('spells the option in a warning as a query', async () => {
  const { warnings } = (await solve('######\n#SG.E#\n######')).body;
  expect(warnings).toEqual([
    { code: 'mixed_doors', message: expect.stringMatching(/\?doorMark=E$/) },
  ]);
});

test.for(['png', 'svg', 'tmj'])('reads its own %s back', async (format) => {
  const schema = generateLevel(4, 'back');
  const { body } = await solve(FORMATS[format].write(schema));
  expect(body.rows).toEqual(toSchemaObject(schema).rows);
});

test.for([
  [
    'a large PNG',
    () => FORMATS.png.write(generateSchema({ width: 501, height: 501 })),
    /1,000,000 pixels/,
  ],
  ['a JPEG', () => Uint8Array.of(255, 216, 255, 224, 0, 16, 74, 70, 73, 70, 0), /has to be a PNG/],
  ['a link to a large maze', () => '/labyrinth/?custom&width=1001&seed=a', /201/],
])('refuses %s', async ([, make, detail]) => {
  expectProblem(await solve(make()), 422, 'unreadable_file', detail);
});

test('a bad door is named as it was given', async () => {
  const answer = await solve('S.D', undefined, '?door=2,0&door=x');
  expectProblem(answer, 400, 'invalid_parameter', /^door must be X,Y/);
});

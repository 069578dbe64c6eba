import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROWS, SAVINGS } from '#tests/support/maze-files.ts';
import { schemaOf } from '#tests/support/search.ts';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { messageIn } from './advice.ts';
import { parseSchema, readGrid } from './read.ts';
import { toSolvedObject } from './solve.ts';

const spell = (rows, symbols, between = '') =>
  rows.map((row) => [...row].map((tile) => symbols['#.SD'.indexOf(tile)]).join(between));
const rowsOf = (grid) => formatSchema(grid).trimEnd().split('\n');
const fileOf = (text) => text.replaceAll('/', '\n');

function read(text, options) {
  const { grid, warnings } = readGrid(fileOf(text), options);
  return [rowsOf(grid).join('/'), ...warnings.map(({ code }) => code)];
}

function faultOf(text, options) {
  try {
    toSolvedObject(parseSchema(fileOf(text), options));
  } catch (error) {
    return error;
  }
}

describe('any schema in random symbols, read with its legend, comes back the same', () => {
  const CHARACTERS = [
    ...'#.SDEGxXmv01239@$%&*+-=|/\\~^!?_:;,"\'[]{}<>()é墙█',
    '⬛',
    '⬜️',
    '🟩',
    '👍🏽',
    '🇫🇷',
    '👨‍👩‍👧',
  ];
  const FIELDS = [...'#.SEx0123', '-1', '10', '255', '0.5', 'wall', 'ok', '🧱', '👍🏽'];
  const painted = fc.integer({ min: 3, max: 12 }).chain((width) => {
    const row = fc.string({
      unit: fc.constantFrom(...'###...D'),
      minLength: width,
      maxLength: width,
    });
    return fc
      .array(row, { minLength: 3, maxLength: 12 })
      .map((rows) => rows.with(1, `SD#${rows[1].slice(3)}`));
  });
  const side = fc.integer({ min: 5, max: 24 });
  const generated = fc
    .record({ width: side, height: side, seed: fc.nat().map(String) })
    .map((options) => rowsOf(generateSchema(options)));
  const four = (symbols) => fc.shuffledSubarray(symbols, { minLength: 4, maxLength: 4 });

  test.for([
    ['characters', CHARACTERS, (rows, symbols) => spell(rows, symbols).join('\n')],
    ...[',', ';', '\t', ' ', ', '].map((between) => [
      `fields between ${JSON.stringify(between)}`,
      FIELDS,
      (rows, symbols) => spell(rows, symbols, between).join('\n'),
    ]),
    ['JSON strings', CHARACTERS, (rows, symbols) => JSON.stringify({ maze: spell(rows, symbols) })],
    [
      'JSON lists',
      FIELDS,
      (rows, symbols) => JSON.stringify(spell(rows, symbols, '|').map((row) => row.split('|'))),
    ],
  ])('as %s', async ([, pool, write]) => {
    const holds = (rows, symbols, named) => {
      const [wall, floor, startMark, doorMark] = symbols;
      const legend = { ...(named !== 'floor' && { wall }), ...(named !== 'wall' && { floor }) };
      const { schema } = parseSchema(write(rows, symbols), { ...legend, startMark, doorMark });
      expect(rowsOf(schema)).toEqual(rows);
    };
    const named = fc.constantFrom('wall', 'floor', 'both');
    const numRuns = 500;
    await fc.assert(fc.property(fc.oneof(painted, generated), four(pool), named, holds), {
      seed: 3,
      numRuns,
    });
  });
});

describe.for([
  ['letters', spell(ROWS, 'wq@$'), 'wq@$'],
  ['letters and spaces', spell(ROWS, 'w @$'), 'w @$'],
  ['spaced letters', spell(ROWS, 'w @$', ' '), 'w @$'],
  ['a table', spell(ROWS, ['-1', '7', '10', '20'], ','), ['-1', '7', '10', '20']],
  ['a spreadsheet', spell(ROWS, ['w', '', '@', '$'], ';'), 'w @$'],
])('a maze in %s', ([, lines, [wall, , startMark, doorMark]]) => {
  const savings = Object.entries(SAVINGS).filter(([name]) => name !== 'in upper case');
  test.for(savings)('reads the same when saved %s', ([, save]) => {
    expect(parseSchema(save(lines), { wall, startMark, doorMark }).schema).toEqual(schemaOf(ROWS));
  });
});

test.for([
  ['#%#%#/%S.E#/#%#%#', { wall: '#%' }, '#####/#S.D#/#####'],
  ['#%#%#/%S E#/#%#%#', { wall: '# %' }, '#####/#S.D#/#####'],
  ['1,2,12/12,5,6/1,1,2', { wall: '1,2', startMark: '5', doorMark: '6' }, '##./.SD/###'],
  ['1,2,12/12,5,6/1,1,2', { wall: 12, startMark: 5, doorMark: 6 }, '..#/#SD/...'],
  ['-1E+00,－１/−1,0', { wall: '-1' }, '##/#.'],
  ['NaN,1/1,0', { wall: '1' }, '.#/#.', 'unclear_tiles'],
  ['1.0 0.0/1.0 -1.0', { wall: ['-1', '0'] }, '.#/.#'],
  ['abcab/cS.Ea/bcabc', { floor: '.' }, '#####/#S.D#/#####'],
  ['12321/20003/12321', { floor: '0' }, '#####/#...#/#####'],
  ['XXXXX/XAOBX/XXXXX', { wall: 'X' }, '#####/#S.D#/#####'],
  ['#####/#E.S#/#####', { startMark: 'E', doorMark: 'S' }, '#####/#S.D#/#####'],
  ['######/#SG.E#/######', { doorMark: 'E' }, '######/#S..D#/######'],
  ['+-+-+-+/|m G v|/+-+-+-+', { startMark: 'm', doorMark: 'v' }, '#######/#S...D#/#######'],
  ['     / # # / ##$ /     ', { floor: '#', doorMark: '$' }, '#####/#.#.#/#..D#/#####'],
  ['#####/#S.E#/#####', { wall: '#@' }, '#####/#S.D#/#####', 'unused_symbol'],
  ['wwwww/w  /wwwww', { wall: 'w' }, '#####/#...S/#####', 'padded_rows', 'marks_from_gaps'],
  ['wwww//wwww', { wall: 'w' }, '####/S..D/####', 'blank_row', 'marks_from_gaps'],
  [
    ',0,1,2,3,4/0,2,1,1,1,1/1,0,0,0,0,1/2,1,1,1,1,1/3,1,0,0,0,0/4,1,1,1,1,3',
    { wall: '0' },
    'S..../####./...../.####/....D',
    'skipped_text',
  ],
])('%j with %j', ([file, legend, ...expected]) => {
  expect(read(file, legend)).toEqual(expected);
});

test('a symbol with two meanings, and rows of two lengths, are refused', () => {
  expect(faultOf('###/S.E', { wall: '#', floor: '#.' })).toMatchObject({ code: 'bad_legend' });
  expect(faultOf('wwwww/wS.E/wwwww', { wall: 'w' })).toMatchObject({
    code: 'ragged_rows',
    line: 2,
  });
});

test.for([
  ['xxxxx/xm vx/xxxxx', '--wall x --start-mark m --door-mark v', 2],
  ['⬛⬛⬛⬛⬛⬛/⬛🟩⬜⬜🟥⬛/⬛⬛⬛⬛⬛⬛', "--wall '⬛' --start-mark '🟩' --door-mark '🟥'", 3],
  ['-1 -1 -1 -1 -1/-1 8 0 9 -1/-1 -1 -1 -1 -1', '--wall -1 --start-mark 8 --door-mark 9', 2],
  ['["#####","#STE#","#####"]', "--wall '#' --start-mark S --door-mark E", 2],
  ['0 0 0 0 0/0 2 0 3 0/0 1 1 1 0/0 0 0 0 0', '--wall 0', 4],
  ['#####/SxxxE/#####', "--wall '#'", 4],
  ['00000/21113/00000', '--wall 0', 4],
  ['00100/00100/00100', '--wall 0', 2],
])('%j is refused with the flags that read it', ([file, flags, steps]) => {
  const fault = faultOf(file);
  expect(messageIn('flags', fault).split(' Try: ')[1]).toBe(flags);
  expect(toSolvedObject(parseSchema(fileOf(file), fault.suggestion)).bestSteps).toBe(steps);
});

test('each kind of user is told the option in their own spelling', () => {
  const fault = faultOf('#####/#S?E#/#####');
  expect(fault.message).toMatch(/Try: \{"wall":\["#"\],"startMark":\["S"\],"doorMark":\["E"\]\}$/);
  expect(messageIn('query', fault)).toMatch(/Try: \?wall=%23&startMark=S&doorMark=E$/);
  expect(messageIn('none', fault)).not.toContain('Try');
});

test.for([
  ['two door letters', '######/#SG.E#/######', 'mixed_doors', { doorMark: ['E'] }],
  ['two in a line drawing', '+-+-+-+/|S G E|/+-+-+-+', 'mixed_doors', { doorMark: ['E'] }],
  ['a border of floor', '...../.S.E./.###./.....', 'doubtful_walls', { wall: ['.'] }],
  [
    'pairs that fit both ways',
    '{"rows":["...","...","..."],"start":[0,1],"end":[2,1]}',
    'doubtful_order',
    { start: { x: 1, y: 0 }, doors: [{ x: 1, y: 2 }] },
  ],
])('%s give a warning that names the option', ([, file, code, suggestion]) => {
  expect(readGrid(fileOf(file)).warnings).toMatchObject([{ code, suggestion }]);
  expect(readGrid(fileOf(file), suggestion).warnings).toEqual([]);
});

test('pairs that give two answers are refused with both', () => {
  const fault = faultOf('{"maze":[[0,0,0],[0,1,0],[0,1,0],[0,0,0]],"start":[0,1],"goal":[2,2]}');
  expect(fault.code).toBe('ambiguous');
  expect(messageIn('flags', fault)).toMatch(
    /are 0,1 and 2,2, and the route takes 5 steps\. As \[row, column\] it takes 3\. Try: --start 1,0 --door 2,2$/,
  );
});

test('a given position that only fits the other way round says so', () => {
  const fault = faultOf('######/#....#/######', { start: { x: 1, y: 1 }, doors: [{ x: 1, y: 4 }] });
  expect(messageIn('flags', fault)).toContain('column first. Try: --start 1,1 --door 4,1');
});

test('an outer wall inside a margin of floor is no doubt', () => {
  expect(read('0000000/0111110/0120310/0111110/0000000')).toHaveLength(1);
});

test("given positions replace the file's own, even those in a wall", () => {
  const marks = { start: { x: 1, y: 0 }, doors: [{ x: 1, y: 1 }] };
  expect(read('{"maze":[[1,0],[1,0]],"start":[9,9],"end":[0,0]}', marks)).toEqual(['#S/#D']);
});

test('walls of + are doubted, and not walked through in silence', () => {
  const file = '+++++/+S+E+/+   +/+++++';
  const [{ code, suggestion }] = readGrid(fileOf(file)).warnings;
  expect(code).toBe('doubtful_walls');
  expect(read(file, suggestion)).toEqual(['#####/#S#D#/#...#/#####']);
  expect(read('...../.S.E./.....')).toHaveLength(1);
});

test('beside emoji, two spaces are one tile', () => {
  const file = '🧱🧱🧱🧱🧱/🧱🐭🧱🧀🧱/🧱      🧱/🧱🧱🧱🧱🧱';
  const legend = { wall: '🧱', startMark: '🐭', doorMark: '🧀' };
  expect(read(file, legend)).toEqual(['#####/#S#D#/#...#/#####']);
});

test.for([
  ['a lone X', '#####/#@.X#/#####'],
  [
    'JSON whose 1 is floor',
    '{"maze":[[0,0,0],[1,1,1],[0,0,0]],"start":{"x":0,"y":1},"end":{"x":2,"y":1}}',
  ],
])('the legend that is offered for %s solves it', ([, file]) => {
  const { suggestion } = faultOf(file);
  expect(toSolvedObject(parseSchema(fileOf(file), suggestion)).bestSteps).toBe(2);
});

test.for([
  [
    '[[false,false,false,false],[false,true,true,false],[false,false,false,false]]',
    '--wall false  or: --wall true',
  ],
  [
    '[[true,true,true,true],[false,false,false,false],[true,true,true,true]]',
    '--wall true  or: --wall false',
  ],
  ['ooooooo/ooooooo/oowwwoo/ooooooo/ooooooo', '--wall o  or: --wall w'],
  ['ooooo/wwwwo/ooooo/owwww/ooowo', '--wall o  or: --wall w'],
])('%j could have either symbol for wall, and both are offered', ([file, flags]) => {
  const fault = faultOf(file);
  expect(messageIn('flags', fault).split(' Try either: ')[1]).toBe(flags);
  expect([fault.suggestion, fault.readings.length]).toEqual([undefined, 2]);
});

test.for(['__7/__|/*_7', '__7_7/__|*|/*_7_|/*7*_7', '["__7","__|","*_7"]', '7_7_7/|_*_|/7_7_7'])(
  "%j lists each cell's walls, and gets no legend of tiles",
  (file) => {
    const fault = faultOf(file);
    expect([fault.suggestion, fault.message]).toEqual([
      undefined,
      expect.not.stringContaining('Try'),
    ]);
  },
);

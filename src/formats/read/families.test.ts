import { describe, expect, test } from 'vitest';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import { parseSchema, readGrid } from './read.ts';

/** Files and rows are written with `/` between their lines. */
const fileOf = (text) => text.replaceAll(/(?<!\/)\/(?!\/)/g, '\n');

function read(text) {
  const { grid, warnings } = readGrid(fileOf(text));
  return [formatSchema(grid).trim().replaceAll('\n', '/'), ...warnings.map(({ code }) => code)];
}

function faultOf(input, options) {
  try {
    parseSchema(typeof input === 'string' ? fileOf(input) : input, options);
  } catch (error) {
    return error;
  }
}

test.for([
  ['a drawn solution', '#####/#S+E#/#####', '#####/#S.D#/#####'],
  ['a solution in stars', '#####/#A*B#/#   #/#####', '#####/#S.D#/#...#/#####', 'mixed_walls'],
  ['stars that are walls', '#####/#A* #/#  B#/#####', '#####/#S#.#/#..D#/#####', 'mixed_walls'],
  ['stars for floor', '**X/X**/XX*', '..#/#../##.', 'mixed_walls'],
  ['trimmed rows', 'S  ##/##/###E', 'S..##/##.../###D.', 'padded_rows'],
  ['a row of nothing but floor', 'S##\n\n #E', 'S##/.../.#D', 'blank_row'],
  ['spaces below that lead on', 'S#E/ # / ', 'S#D/.#./...', 'blank_row'],
  ['spaces below that are not needed', 'S E/ # / ', 'S.D/.#.'],
  ['a header that is wrong', '4 4/####/#SE#/####', '####/#SD#/####', 'size_mismatch'],
  ['a header in cells', '2 1/+-+-+/|S E|/+-+-+', '#####/#S.D#/#####'],
  [
    'a banner',
    '########/# Maze #/########\n\n######/#S  E#/######',
    '######/#S..D#/######',
    'skipped_text',
  ],
  [
    'gaps for marks',
    '#  ###/#    #/#     /### ##',
    '#S.###/#....#/#....D/###D##',
    'marks_from_gaps',
  ],
  ['gaps in a table', '1011/1001/1101', '#S##/#..#/##D#', 'marks_from_gaps'],
  ['no outer wall and no marks', '0000/0110/0000', '..../.##./....'],
  ['ghosts and capsules', '%%%%%%%/%PoG..%/%%%%%%%', '#######/#S..DD#/#######'],
  [
    'sizes above packed digits',
    '3/5/11111/12031/11111/1 1',
    '#####/#S.D#/#####',
    'skipped_text',
    'skipped_text',
  ],
  [
    'labels from pandas',
    ',0,1,2,3,4/0,2,1,1,1,1/1,0,1,1,1,1/2,0,0,0,0,1/3,1,1,1,0,1/4,1,1,1,0,3',
    'S####/.####/....#/###.#/###.D',
    'skipped_text',
  ],
  ['a table that starts at B2', 'sep=;/;;;/;2;0;1/;1;0;3/;;;', 'S.#/#.D'],
  ['marks in the border', '+--+--+/s     |/+--+e +', '#####/S...#/###D#'],
  ['marks beside the border', '   +-+-+/ S      E/   +-+-+', '#####/S...D/#####'],
  [
    'cells two lines tall',
    '+--+--+/|S    |/|     |/+--+  +/|     |/| E   |/+--+--+',
    '#####/#S..#/###.#/#D..#/#####',
  ],
  ['compact box drawing', '╷ ┌─┐/│ ╵ │/└─╴ ╵', '#S###/#.#.#/#.#.#/#...#/###D#', 'marks_from_gaps'],
  [
    'an open corner',
    '  +-+-+/      |/+-+ + +/|      /+-+-+-+',
    'S.#####/......#/###.#.#/#.....D/#######',
    'marks_from_gaps',
  ],
  ['rows in quotes', '"#####",/"#S.D#",/"#####"', '#####/#S.D#/#####'],
  ['what numpy prints', '[[1 1 1]/ [2 0 3]]', '###/S.D'],
  ['labels from a spreadsheet', 'A,B,C,D,E/1,2,0,3,1/1,1,1,1,1', '#S.D#/#####', 'skipped_text'],
  ['a Moving AI map', 'type octile/height 2/width 4/map/@.GS/OTW.', '#.../###.'],
  [
    'marks beside JSON rows',
    '{"map":["  X"],"startingPosition":[1,0],"endingPosition":[0,0]}',
    'DS#',
  ],
  [
    'marks that disagree',
    '{"rows":["S.D"],"start":{"x":1,"y":0},"width":4}',
    'S.D',
    'size_mismatch',
    'marks_differ',
  ],
  ['JSON with comments and commas', '// mine\n{"schema": {"rows": ["S.D",],},}', 'S.D'],
  ['JSON indented with wide spaces', '{/\u2003"rows": ["S.D"]/}', 'S.D'],
  ['JSON with notes below', '["S.D"]/That was "it', 'S.D', 'skipped_text'],
  [
    'a maze with JSON below',
    '#####/#S.D#/#####\n\n{"by": "me"}',
    '#####/#S.D#/#####',
    'skipped_text',
  ],
])('reads %s', ([, file, ...expected]) => {
  expect(read(file)).toEqual(expected);
});

test.for([
  [' \n\n', 'empty_file'],
  ['Dear reader, this is a letter.', 'unknown_format'],
  ['{"walls": 3}', 'unknown_format'],
  ['##?##/#S.D#/#####', 'unknown_character', 1, 3],
  ['#####/#S.D#/#oops/#####', 'unknown_character', 3, 2],
  ['1,1,1/2,,3/1,0,1', 'unknown_character', 2, 3],
  ['NaN,1,1/2,0,3/1,1,1', 'unknown_character', 1, 1],
  ['#####/#S.D/#####', 'ragged_rows', 2, 5],
  ['1,1,1/2,0,3,1/1,1,1', 'ragged_rows', 2, 7],
  ['1,1,1/2,0,3/1,1', 'ragged_rows', 3, 4],
  ['{"rows": [/"#S#",/"#D",/"###"]}', 'ragged_rows', 3, 4],
  ['{"rows": [/"S.D"/"###"]}', 'invalid_json', 3, 1],
  ['{"rows": ["S.D"', 'invalid_json', 1, 16],
  ['{rows: ["S.D"]}', 'invalid_json', 1, 2],
  ['[["S",".","D"]', 'invalid_json', 1, 15],
  ['[[2,0,3],/[1,1],/[1,1,1]]', 'ragged_rows', 2, 5],
  ['[[2,0,3],/[1,[1],1]]', 'unknown_character', 2, 4],
  ['{"rows":[[1,1]],/"rows":[[2,7]]}', 'unknown_character', 2, 12],
  ['+--+--+/|S  | |/+--+--+', 'misaligned', 2, 5],
  ['+-+-+/|S  |/+ +-+/+-+ +/|E  |/+-+-+', 'misaligned', 4, 1],
  ['type octile/height 3/width 2/map/../..', 'wrong_size', 2, 1],
  ['Title/#####/#S.s#/##D##', 'two_starts', 3, 4],
  ['+---+---+/|S    S |/+-E-+---+', 'two_starts', 2, 7],
  ['####/#.D#/####', 'no_start'],
  ['#.##/#S.#/####', 'no_door'],
  ['%%%%%/%S..%/%%%%%', 'no_door'],
])('refuses %j as %s', ([file, code, line, column]) => {
  expect(faultOf(file)).toMatchObject({ name: 'SchemaError', code, line, column });
});

test.for([
  [{ start: { x: 0, y: 0 } }, 'The start at x 0, y 0 is in a wall.'],
  [{ doors: [{ x: 5, y: 1 }] }, 'outside the maze: x runs from 0 to 4, and y from 0 to 2.'],
  [{ start: { x: 1.5, y: 1 } }, 'outside the maze'],
  [{ doors: [{ x: 1, y: 1 }] }, 'is on the start'],
])('refuses the marks %j', ([marks, message]) => {
  expect(faultOf('#####/#S.D#/#####', marks)).toMatchObject({
    code: 'bad_position',
    message: expect.stringContaining(message),
  });
});

test.for([
  [Buffer.from('GIF89a\0\0'), 'a picture'],
  [Buffer.from('PK\x03\x04\x14\0'), 'a workbook'],
  ['%PDF-1.7', 'a PDF'],
  ['{\\rtf1 #####}', 'rich text'],
  [new Uint8Array(1000), 'a binary file'],
])('file %# is named for what it is', ([input, kind]) => {
  expect(faultOf(input)).toMatchObject({
    code: 'binary_file',
    message: expect.stringContaining(kind),
  });
});

test.for([
  ['never closed', '['.repeat(100_000)],
  ['valid', `[[2,3,${'['.repeat(100_000)}${']'.repeat(100_000)}]]`],
])('deep JSON that is %s gets a message', ([, file]) => {
  expect(faultOf(file)).toMatchObject({
    code: 'invalid_json',
    message: expect.stringContaining('nested more than 500 deep'),
  });
});

test('the invalid UTF-8 bytes E0 80 A3 are no wall', () => {
  const file = Buffer.from('#########\n#S..\xe0\x80\xa3.D#\n#########', 'latin1');
  expect(faultOf(file)).toMatchObject({ code: 'unknown_character', line: 2, column: 5 });
});

test.for([
  ['Latin-1', Buffer.from('Entr\xe9e\n#####\n#S\xa0D#\n#####', 'latin1')],
  [
    'big-endian UTF-16 with no mark',
    Buffer.from('Entrée\n#####\n#S D#\n#####', 'utf16le').swap16(),
  ],
  [
    'UTF-16 with a stray last byte',
    Buffer.concat([Buffer.from('Entrée\n#####\n#S D#\n#####', 'utf16le'), Buffer.of(10)]),
  ],
])('%s is read, with its title', ([, file]) => {
  const { grid, warnings } = readGrid(file);
  expect(formatSchema(grid)).toBe('#####\n#S.D#\n#####\n');
  expect(warnings[0].message).toContain('"Entrée"');
});

describe('the excerpt', () => {
  test('holds the character apart, and little of a long line', () => {
    const { excerpt } = faultOf(`S${'.'.repeat(99)}?${'.'.repeat(99)}D`);
    expect(excerpt).toEqual({ before: `…${'.'.repeat(36)}`, at: '?', after: `${'.'.repeat(35)}…` });
  });

  test('and the message hold no control character', () => {
    const { message, excerpt } = faultOf('#######/#S\x1b\u202e.D#/#######');
    expect(message).toContain('Line 2, column 3: The character U+001B is not a tile.');
    expect(excerpt).toEqual({ before: '#S', at: '\ufffd', after: '\ufffd.D#' });
  });
});

test('4,001 tiles a side are read, and 4,002 are not', () => {
  const row = `S${'.'.repeat(3999)}D`;
  expect(readGrid(row).grid.width).toBe(4001);
  expect(readGrid([...row].join('\n')).grid.height).toBe(4001);
  expect(faultOf(`${row}#`).message).toBe(
    'The maze is wider than the limit of 4,001 tiles a side.',
  );
  expect(faultOf([...`${row}#`].join('\n')).message).toContain('taller');
  expect(faultOf(new Uint8Array(64 * 1024 * 1024 + 1)).message).toContain('limit of 64 MiB');
});

test.for([0, 1, 2])('a long file in UTF-8 is read wherever its head is cut (%i)', (shift) => {
  const file = `${'\n'.repeat(shift)}${'█'.repeat(3000)}\nS${' '.repeat(2998)}E`;
  expect(readGrid(Buffer.from(file)).grid).toEqual(readGrid(file).grid);
});

/** One maze as each family draws it, and the ways in which people save a file. */

export const ROWS = ['#########', '#S..#...#', '###.#.#.#', '#.....#D#', '#########'];

const spell = (tiles, between = '') =>
  ROWS.map((row) => [...row].map((tile) => tiles['#.SD'.indexOf(tile)]).join(between));

/** `[name, family, lines]` */
export const SAMPLES = [
  ['our own', 'arcade', ROWS],
  ['# and spaces', 'block', spell('# AB')],
  ['# and dots', 'block', spell('#.SE')],
  ['X and underscores', 'block', spell('X_SG')],
  ['stars', 'block', spell('* SF')],
  ['percent signs', 'block', spell('%.SG')],
  ['full blocks', 'block', spell('█ AB')],
  ['spaced characters', 'block', spell('#.SE', ' ')],
  ['Pac-Man', 'pacman', spell('% P.')],
  ['commas', 'numbers', spell('1023', ',')],
  ['semicolons', 'numbers', spell('10SF', ';')],
  ['tabs', 'numbers', spell('10AB', '\t')],
  ['spaces', 'numbers', spell('1023', ' ')],
  ['packed digits', 'numbers', spell('1023')],
  ['trailing commas', 'numbers', spell('1023', ', ').map((row) => `${row},`)],
  ['quoted fields', 'numbers', spell(['"1"', '"0"', '"2"', '"3"'], ',')],
  ['decimal commas', 'numbers', spell(['1,0', '0,0', '2,0', '3,0'], ';')],
  [
    'numpy',
    'numbers',
    spell(
      [1, 0, 2, 3].map((n) => `${n}.000000000000000000e+00`),
      ' ',
    ),
  ],
  ['printed lists', 'numbers', spell('1023', ', ').map((row) => `[${row}]`)],
  ['a drawing in a spreadsheet', 'numbers', spell(['x', '', 'S', 'E'], ',')],
  [
    '2 characters a cell',
    'lines',
    ['+-+-+-+-+', '|S  |   |', '+-+ + + +', '|     |E|', '+-+-+-+-+'],
  ],
  [
    '3 characters a cell',
    'lines',
    ['+--+--+--+--+', '|p    |     |', '+--+  +  +  +', '|        | g|', '+--+--+--+--+'],
  ],
  [
    'micromouse',
    'lines',
    [
      'o---o---o---o---o',
      '| S     |       |',
      'o---o   o   o   o',
      '|           | G |',
      'o---o---o---o---o',
    ],
  ],
  ['box drawing', 'lines', ['┌───┬───┐', '│S  │   │', '├── │ │ │', '│     │E│', '└─────┴─┘']],
  [
    'double lines',
    'lines',
    [
      '╔═══════╦═══════╗',
      '║ S     ║       ║',
      '╠════   ║   ║   ║',
      '║           ║ E ║',
      '╚═══════════╩═══╝',
    ],
  ],
  ['our JSON', 'json', JSON.stringify({ rows: ROWS }, null, 2).split('\n')],
  ['mazebot', 'json', [JSON.stringify({ name: 'One', map: spell('X AB').map((row) => [...row]) })]],
  [
    'nested lists',
    'json',
    [
      '[',
      spell('1023', ',')
        .map((row) => `[${row}]`)
        .join(),
      ']',
    ],
  ],
];

const text = (lines, end = '\n') => lines.join(end) + end;
const utf16 = (lines) => Buffer.from(text(lines, '\r\n'), 'utf16le');
const DOS = {
  '█': 0xdb,
  '─': 0xc4,
  '│': 0xb3,
  '┌': 0xda,
  '┐': 0xbf,
  '└': 0xc0,
  '┘': 0xd9,
  '├': 0xc3,
  '┬': 0xc2,
  '┴': 0xc1,
  '═': 0xcd,
  '║': 0xba,
  '╔': 0xc9,
  '╗': 0xbb,
  '╚': 0xc8,
  '╝': 0xbc,
  '╠': 0xcc,
  '╦': 0xcb,
  '╩': 0xca,
};

/** None of these changes the maze. */
export const SAVINGS = {
  'as it is': text,
  'as UTF-8 bytes': (lines) => Buffer.from(text(lines)),
  'with a byte order mark': (lines) => Buffer.from(`\ufeff${text(lines)}`),
  'as UTF-16': (lines) => Buffer.concat([Buffer.of(0xff, 0xfe), utf16(lines)]),
  'as big-endian UTF-16': (lines) => Buffer.concat([Buffer.of(0xfe, 0xff), utf16(lines).swap16()]),
  'as UTF-16 with no mark': utf16,
  'by DOS': (lines) =>
    Uint8Array.from(`${text(lines, '\r\n')}\x1a`, (c) => DOS[c] ?? c.charCodeAt(0)),
  'with CRLF': (lines) => text(lines, '\r\n'),
  'with CR': (lines) => text(lines, '\r'),
  'by Python on Windows': (lines) => text(lines, '\r\r\n'),
  'with no last newline': (lines) => lines.join('\n'),
  'among blank lines': (lines) => text(['', '  ', ...lines, ' '.repeat(40), '']),
  'with an empty row inside': (lines) => text(lines.toSpliced(2, 0, '')),
  'with trailing spaces': (lines) => text(lines, '  \n'),
  indented: (lines) => text(lines.map((line) => `    ${line}`)),
  'indented by a tab': (lines) => text(lines.map((line) => `\t${line}`)),
  'from a web page': (lines) => text(lines).replaceAll(' ', '\xa0'),
  'in a Markdown fence': (lines) => text(['Here it is:', '', '```text', ...lines, '```']),
  'in lower case': (lines) => text(lines).toLowerCase(),
  'in upper case': (lines) => text(lines).toUpperCase(),
  'under a title': (lines) => text(['Labyrinthe n° 1 🙂', '=================', ...lines]),
  'under a comment': (lines) => text(['# Maze 12', '# S is the start', ...lines]),
  'under a size header': (lines) => text(['5 9', ...lines]),
  'above some notes': (lines) => text([...lines, '', 'Best: 12 steps', '1,1', '2,1']),
  'twice over': (lines) => text([...lines, '', ...lines]),
};

import { expect, test } from 'vitest';
import { acceptName } from './names.ts';

test.for([
  ...['A', 'x'.repeat(20), 'Ёжик', '迷路の達人', 'محمد', 'می‌خواهم', 'नमस्ते', '👩‍👩‍👧‍👦', '🇬🇷'.repeat(20)],
  ...[
    'Scunthorpe',
    'Cassandra',
    'Dickens',
    'Penistone',
    'Fukuda',
    'Cummings',
    'Anushka',
    'Hancock',
  ],
  ...['Dick Smith', 'Sussex', 'Analyst', 'Classic 69', 'Matsushita', 'Titus', 'Bích Ngọc', '455'],
])('%s is accepted', (name) => {
  expect(acceptName(name)).toBe(name.normalize('NFC'));
});

test.for([
  ['', /this has 0/],
  ['  \t ', /this has 0/],
  ['x'.repeat(21), /this has 21/],
  ['👩‍👩‍👧‍👦'.repeat(7), /160 bytes/],
  [`Z${'\u0301'.repeat(100)}`, /160 bytes/],
  ['two\nlines', /control character/],
  ['a\u0000b', /control character/],
  ['\u001b[31mred', /control character/],
  ['half\ud800', /control character/],
  ['a\u202Eb', /direction/],
  ['a\u2067b', /direction/],
  ['\u200B\u200D', /can be seen/],
  ['\u3164', /can be seen/],
  ['\u2800', /can be seen/],
])('%j is refused', ([name, cause]) => {
  expect(() => acceptName(name)).toThrow(cause);
});

test.for([
  'fuck',
  'FUCK you',
  'f.u.c.k',
  'fu\u200Bck',
  'sh1t',
  'BigShit',
  'asshole',
  'xXbitchXx',
  'ｆｕｃｋ',
])('%s is refused as obscene', (name) => {
  expect(() => acceptName(name)).toThrow(/could offend/);
});

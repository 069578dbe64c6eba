import { expect, test } from 'vitest';
import { classListText, readClassList } from './class-list.ts';

const NAMES = ['Lucía', 'Mary Jane', 'Zoë'];

test.for([
  ['lines', 'Lucía\nMary Jane\nZoë'],
  ['untidy lines', '\r\n  Luci\u0301a \r\n\r\nMary\u00a0 Jane\rZoë\u200b\n\n'],
  ['one line', 'Lucía, Mary Jane, Zoë,'],
  ['semicolons', 'Lucía; Mary Jane; Zoë'],
  ['numbered lines', '1. Lucía\n2) Mary Jane\n3 Zoë'],
  ['bullets', '• Lucía\n- Mary Jane\n* Zoë'],
  ['a heading', 'Name\nLucía\nMary Jane\nZoë'],
  ['a comment', '# Year 2\nLucía\nMary Jane\nZoë'],
  ['pasted cells', '1\tLucía\t2019-03-01\n2\tMary Jane\t2019-04-01\n3\tZoë\t2019-05-01'],
  ['addresses', 'Lucía,l@example.org\nMary Jane,m@example.org\nZoë,z@example.org'],
  [
    'an export',
    'Class,4b\n\nID,Surname,First_Name\n1,García,Lucía\n2,"Smith, Jr",Mary Jane\n3,Roe,"Zoë"',
  ],
  [
    'a German export',
    'sep=;\nName;Vorname\nGarcía;Lucía\nSmith;Mary Jane\nName;Vorname\nRoe;Zoë\n;',
  ],
  ['a semicolon in a note', 'First name,Notes\nLucía,"nuts; milk"\nMary Jane,\nZoë,'],
  ['a tab in a note', 'First name,Notes\nLucía,a\tb\nMary Jane,\nZoë,'],
  ['a total', 'First name,Age\nLucía,6\nMary Jane,6\nZoë,7\nTotal,19'],
  ['a few preferred names', 'Forename,Preferred name\nLucía,\nMary,Mary Jane\nZoë,'],
])('%s', ([, text]) => {
  expect(readClassList(text).names).toEqual(NAMES);
});

test.for([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${NAMES.join('\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${NAMES.join('\r\n')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(NAMES.join('\r\n'), 'latin1')],
])('a file in %s', ([, bytes]) => {
  expect(readClassList(classListText(bytes)).names).toEqual(NAMES);
});

test('a surname before a comma goes last, and can be left off', () => {
  const text = 'Student name\n"García, Lucía"\nNoah O\'Brien';
  expect(readClassList(text).names).toEqual(['Lucía García', "Noah O'Brien"]);
  expect(readClassList(text, { firstNames: true }).names).toEqual(['Lucía', 'Noah']);
});

test('of several columns with no heading, none is guessed', () => {
  const text = 'García, Lucía\nRoe, Zoë';
  const columns = [
    { number: 1, title: 'García, Roe' },
    { number: 2, title: 'Lucía, Zoë' },
  ];
  expect(readClassList(text)).toEqual({ columns, names: [] });
  expect(readClassList(text, { column: 2 }).names).toEqual(['Lucía', 'Zoë']);
  expect(readClassList(text, { column: 'all' }).names).toHaveLength(4);
});

test('with "lines", a comma is part of a name', () => {
  const { names } = readClassList('Ana\nSmith, John\nMartin King, Jr.', { column: 'lines' });
  expect(names).toEqual(['Ana', 'John Smith', 'Martin King Jr.']);
});

test('one heading over names with commas does not make the surnames the names', () => {
  const text = 'Name\nGarcía, Lucía\nSmith, John';
  expect(readClassList(text).column).toBeUndefined();
  expect(readClassList(text, { column: 'lines' }).names).toEqual(['Lucía García', 'John Smith']);
});

test('what is no class list is refused with the cause', () => {
  expect(() => classListText(Buffer.from('PK\x03\x04\0\0'))).toThrow('Save it as CSV or text');
  expect(() => classListText(new Uint8Array(300_000))).toThrow('up to 256 KB');
  expect(() => readClassList('"Ann\nBen')).toThrow('quotation mark');
});

test('no pupil is taken for a heading', () => {
  expect(readClassList('Ann\nChristian\nNick\nGiven').names).toHaveLength(4);
});

import { expect, test } from 'vitest';
import { readClassList } from './class-list.ts';
import { tableOf } from './table.ts';

const read = (text, choices) => readClassList(tableOf(text), choices);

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
  [
    'addresses after names',
    'Lucía <l@school.example>\nMary Jane (m@school.example)\nZoë z@school.example',
  ],
  ['a line from a mail program', 'Lucía <l@school.example>; "Jane, Mary" <m@school.example>; Zoë'],
  ['a title and a count', 'Class 3B\nTeacher: Ms Roe\nLucía\nMary Jane\nZoë\n24 pupils'],
  ['a title over a heading', 'Owls\nName\nLucía\nMary Jane\nZoë'],
  ['headings in an unknown language', 'Nr,Eesnimi\n1,Lucía\n2,Mary Jane\n3,Zoë'],
  [
    'a role that is a heading too',
    'First name, Last name, Role\nLucía,A,Student\nMary Jane,B,Student\nZoë,C,Student',
  ],
  ['a surname that is a heading too', 'First name,Last name\nLucía,Roe\nMary Jane,Child\nZoë,Name'],
  [
    'a doubtful heading among others',
    'Student,Reading group\nLucía,Owls\nMary Jane,Owls\nZoë,Larks',
  ],
  ['a doubtful heading first', 'Student,Coach\nLucía,Red\nMary Jane,Red\nZoë,Blue'],
  ['parents beside children', 'Parent,Child\nMs Roe,Lucía\nMr Fox,Mary Jane\nMs Ito,Zoë'],
  ['Turkish headings', 'Öğrenci Adı,Soyadı\nLucía,Kaya\nMary Jane,Ay\nZoë,Er'],
  ['titles with no figure', 'Oak Class\nSpring term\nGirls\nLucía\nMary Jane\nZoë'],
  ['a total', 'First name,Age\nLucía,6\nMary Jane,6\nZoë,7\nTotal,19'],
  ['a few preferred names', 'Forename,Preferred name\nLucía,\nMary,Mary Jane\nZoë,'],
])('%s', ([, text]) => {
  expect(read(text).names).toEqual(NAMES);
});

test('a surname before a comma goes last, and can be left off', () => {
  const text = 'Student name\n"García, Lucía"\nNoah O\'Brien';
  expect(read(text).names).toEqual(['Lucía García', "Noah O'Brien"]);
  expect(read(text, { firstNames: true }).names).toEqual(['Lucía', 'Noah']);
});

test('of several columns with no heading, none is guessed', () => {
  const text = 'García, Lucía\nRoe, Zoë';
  const columns = [
    { number: 1, title: 'García, Roe' },
    { number: 2, title: 'Lucía, Zoë' },
  ];
  expect(read(text)).toMatchObject({ columns, column: undefined, names: [] });
  expect(read(text, { column: 2 }).names).toEqual(['Lucía', 'Zoë']);
  expect(read(text, { column: 'all' }).names).toHaveLength(4);
});

test('with "lines", a comma is part of a name', () => {
  const { names } = read('Ana\nSmith, John\nMartin King, Jr.', { column: 'lines' });
  expect(names).toEqual(['Ana', 'John Smith', 'Martin King Jr.']);
});

test('one heading over names with commas does not make the surnames the names', () => {
  const text = 'Name\nGarcía, Lucía\nSmith, John';
  expect(read(text).column).toBeUndefined();
  expect(read(text, { column: 'lines' }).names).toEqual(['Lucía García', 'John Smith']);
});

test('no pupil is taken for a heading', () => {
  expect(read('Ann\nChristian\nNick\nGiven').names).toHaveLength(4);
});

test.for(['Julia,Child\nAna,Roe', 'Julia,Roe,Student\nAna,Roe,Student'])(
  '%j has no headings',
  (text) => {
    expect(read(text, { column: 1 }).names).toEqual(['Julia', 'Ana']);
  },
);

test('headings are no pupil when a column is chosen', () => {
  expect(read('STT,Họ và tên\n1,Nguyễn An\n2,Trần Bình', { column: 2 }).names).toEqual([
    'Nguyễn An',
    'Trần Bình',
  ]);
});

test('every row is accounted for, and a tick overrules the guess', () => {
  const text = 'Class 3B\n\nFirst name,Surname\nAna,Roe\n,Smith\nAna,Roe\nR2D2,Droid\n24 pupils';
  const account = ({ rows }) => rows.map(({ line, leftOut }) => `${line} ${leftOut ?? 'used'}`);
  const list = read(text);
  expect(account(list)).toEqual([
    '1 title',
    '3 heading',
    '4 used',
    '5 empty',
    '6 used',
    '7 remark',
    '8 remark',
  ]);
  const ticks = { [list.rows[4].key]: false, [list.rows[5].key]: true };
  const ticked = read(`\n${text}`, { ticks });
  expect(ticked.names).toEqual(['Ana', 'R2D2']);
  expect(ticked.rows[4].leftOut).toBe('unticked');
});

test.for([
  'First name,Last name\nBen,Okri\nBen,Oliver\nAda,',
  'Nom,Prénom\nOkri,Ben\nOliver,Ben\n,Ada',
  'Full name,Surname\nBen Okri,Okri\nBen Oliver,Oliver\nAda,',
])('surnames can be added from their own column of %j', (text) => {
  expect(read(text, { surnames: true }).names).toEqual(['Ben Okri', 'Ben Oliver', 'Ada']);
});

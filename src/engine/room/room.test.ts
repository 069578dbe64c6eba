import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { schemaCourse } from '../tiles/course.ts';
import { codeFrom, readCode } from './code.ts';
import { hueOf, newPlayerId } from './ids.ts';
import { missedBy } from '../play/mistakes.ts';
import { givenName, shortNames } from './names.ts';
import { wrongTurns } from './wrong-turns.ts';
import { depthGauge, shareOfRound } from './track.ts';

test.for([
  ['abc 234', 'ABC234'],
  [' a b c-2 3 4\n', 'ABC234'],
  ['ＡＢＣ２３４', 'ABC234'],
  ['ABC23', undefined],
  ['ABC2345', undefined],
  ['ABC230', undefined],
])('%j is read as the code %s', ([typed, code]) => {
  expect(readCode(typed)).toBe(code);
});

test('every code can be read back, and has no character that passes for another', () => {
  for (let byte = 0; byte < 256; byte++) {
    const code = codeFrom(new Uint8Array(16).fill(byte));
    expect(readCode(code)).toBe(code);
    expect(code).not.toMatch(/[0O1IL8SZG]/);
  }
});

test('in a class of 40 everyone is given an animal of their own', () => {
  const names = [];
  while (names.length < 40) names.push(givenName(names, `seed ${names.length}`));
  expect(new Set(names.map((name) => name.split(' ')[1])).size).toBe(40);
});

test('five players have hues far apart, and a newcomer takes the one that is free', () => {
  const ids = [];
  while (ids.length < 5) ids.push(newPlayerId(ids, 'abc'));
  const hues = ids.map(hueOf).sort((a, b) => a - b);
  expect(
    Math.min(...hues.map((hue, index) => (hue - hues.at(index - 1) + 360) % 360)),
  ).toBeGreaterThan(50);
  const newcomer = newPlayerId(ids.toSpliced(2, 1), 'def');
  expect([newcomer === ids[2], hueOf(newcomer)]).toEqual([false, hueOf(ids[2])]);
});

test('a wrong turn shows as far along as the right one', () => {
  const gauge = depthGauge(
    schemaCourse(schemaOf(['############', '#......S...D', '############'])),
    4,
  );
  const alongAt = ({ x, y }) => gauge(12 * y + x);
  expect([7, 9, 5, 1].map((x) => alongAt({ x, y: 1 }))).toEqual([0, 0.5, 0.5, 1]);
});

test("progress moves a player only within the server's level", () => {
  const share = (whereabouts, finished = false) =>
    shareOfRound({ fromLevel: 3, toLevel: 6 }, { level: 4, finished }, whereabouts);
  expect(share(undefined)).toBe(0.25);
  expect(share({ level: 4, along: 1 })).toBeCloseTo(0.475);
  expect(share({ level: 6, along: 1 })).toBe(0.25);
  expect(share(undefined, true)).toBe(1);
});

test('a seat shows a first name and as little of the family name as tells it apart', () => {
  const names = [
    'Ben Smith',
    'ben Stone',
    'Ben',
    'Okri, Ada',
    'Zoë van Élst',
    '李明',
    'Jo A Li',
    'Jo B Li',
  ];
  expect(shortNames(names)).toEqual([
    'Ben Sm.',
    'ben St.',
    'Ben',
    'Ada O.',
    'Zoë É.',
    '李明',
    'Jo A Li',
    'Jo B Li',
  ]);
  expect(shortNames(['Sam Li', 'Sam Lindqvist'])).toEqual(['Sam Li', 'Sam Lin.']);
});

test('a wrong turn counts once a player, and an equally short route is none', () => {
  const course = schemaCourse(schemaOf(['#######', '#..S.##', '###...D', '#######']));
  expect(wrongTurns(course, ['RDRR', 'DRRR', 'LRLLRRDRRR', 'L', ''])).toEqual([
    { from: { x: 3, y: 1 }, to: { x: 2, y: 1 }, players: 2 },
  ]);
});

test('the question that most players missed comes first, with its commonest wrong answer', () => {
  const wrong = (question, ...answers) => answers.map((answer) => ({ question, answer }));
  const players = [
    [...wrong('6 × 7', '36'), ...wrong('7 × 8', '49', '49', '49')],
    wrong('7 × 8', '54'),
    wrong('7 × 8', '54'),
    [],
  ];
  expect(missedBy(players)).toEqual([
    { question: '7 × 8', answer: '54', players: 3 },
    { question: '6 × 7', answer: '36', players: 1 },
  ]);
});

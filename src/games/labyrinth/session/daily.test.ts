import { expect, test } from 'vitest';
import { ageOfDaily } from './daily.ts';

const daily = {
  mode: 'ranked',
  daily: { date: '2027-01-31', isFirstAttempt: true },
  phase: { name: 'result' },
  results: [{ level: 1, points: 140, ranked: true }],
};
const recorded = { ...daily, phase: { name: 'over' }, record: {} };

test.for([
  ['2027-01-31T23:59:59.999Z', 'today', 'today'],
  ['2027-02-01T00:00:00.000Z', 'late', 'past'],
  ['2027-02-01T02:00:00.000Z', 'late', 'past'],
  ['2027-02-01T02:00:00.001Z', 'past', 'past'],
])('at %s a Daily under way is %s, and a recorded one %s', ([time, ...ages]) => {
  expect([daily, recorded].map((game) => ageOfDaily(game, Date.parse(time)))).toEqual(ages);
});

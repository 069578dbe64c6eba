import { expect, test } from 'vitest';
import { dailyText } from './daily-text.ts';

const solved = {
  outcome: 'solved',
  seed: 'secret',
  moves: 'RRDD',
  solution: 'RRDD',
  bestSteps: 21,
  elapsedMs: 1,
  points: 400,
};
const daily = {
  date: '2027-03-10',
  results: [
    { ...solved, steps: 21, bonus: 50 },
    { ...solved, steps: 23, bonus: 50 },
    { ...solved, steps: 41, bonus: -10 },
    { ...solved, outcome: 'timeout', steps: 0, bonus: 0, points: 0 },
  ],
  isFirstAttempt: true,
  streak: 3,
  link: 'LINK',
};

test('the text has a mark a level, and nothing of the mazes', () => {
  expect(dailyText(daily)).toBe(
    'Labyrinth, the ten of 2027-03-10\n⭐🟢🔶❌\n1,200 points, 3-day streak\nLINK',
  );
});

test('a later attempt says so', () => {
  expect(dailyText({ ...daily, isFirstAttempt: false, streak: 1 })).toContain(
    '\n1,200 points, unranked\n',
  );
});

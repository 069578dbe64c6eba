import { expect, test } from 'vitest';
import { calculateTheDifference, warnThePlayer } from '#library/index.ts';
import { perfectAverage, perfectGuesses, perfectTally } from './perfect-play.ts';
import { NUMBERS, possibleNumbers, randomNumber, readGuess } from './rules.ts';
import { countRound, statisticsOf } from './statistics.ts';

const TOO_FAR = 'You are too far from the number';
const FAR = 'You are far from the number';
const CLOSE = 'You are close to the number';

test('each difference gets its warning, from above and from below', () => {
  const warnings = ['', CLOSE, CLOSE, FAR, FAR, TOO_FAR, TOO_FAR, TOO_FAR, TOO_FAR, TOO_FAR];
  expect(NUMBERS.map((guess) => warnThePlayer(guess, 1))).toEqual(warnings);
  expect(NUMBERS.map((guess) => warnThePlayer(guess, 10))).toEqual(warnings.toReversed());
  expect([calculateTheDifference(2, 9), calculateTheDifference(9, 2)]).toEqual([7, 7]);
});

test.for(['0', '11', '2.5', '2,5', '-3', 'five', '', '1e1'])('"%s" is no guess', (text) => {
  expect(() => readGuess(text)).toThrow('A guess is a whole number from 1 to 10');
});

test('the number can be any from 1 to 10', () => {
  const drawn = new Set(Array.from({ length: 200 }, (_, seed) => randomNumber(String(seed))));
  expect(drawn).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
});

test('each answer narrows what is possible', () => {
  expect(possibleNumbers([], 8)).toHaveLength(10);
  expect(possibleNumbers([5], 8)).toEqual([1, 2, 8, 9]);
  expect(possibleNumbers([5, 10], 8)).toEqual([8, 9]);
  expect(possibleNumbers([5, 10, 8], 8)).toEqual([8]);
});

test('perfect play finds each number, in 2.6 guesses on average', () => {
  for (const number of NUMBERS) expect(perfectGuesses(number).at(-1)).toBe(number);
  expect(perfectAverage()).toBe(2.6);
  expect(statisticsOf(perfectTally())).toEqual({ rounds: 10, best: 1, average: 2.6 });
});

test('a tally gives best and average', () => {
  expect(statisticsOf([])).toBeUndefined();
  expect(statisticsOf([4, 2, 12, 2].reduce(countRound, []))).toEqual({
    rounds: 4,
    best: 2,
    average: 5,
  });
});

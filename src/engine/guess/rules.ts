import { Random } from '../random.ts';
import { wholeNumberRule } from '../typed-text.ts';

export const LOWEST_NUMBER = 1;
export const HIGHEST_NUMBER = 10;
export const NUMBERS = Array.from(
  { length: HIGHEST_NUMBER - LOWEST_NUMBER + 1 },
  (_, index) => LOWEST_NUMBER + index,
);

export interface Warning {
  name: 'too far' | 'far' | 'close';
  minDifference: number;
  /** The differences that it stands for, in words. */
  meaning: string;
  message: string;
}

/** From the farthest to the closest. */
export const WARNINGS: readonly Warning[] = [
  {
    name: 'too far',
    minDifference: 5,
    meaning: '5 or more',
    message: 'You are too far from the number',
  },
  { name: 'far', minDifference: 3, meaning: '3 or 4', message: 'You are far from the number' },
  { name: 'close', minDifference: 1, meaning: '1 or 2', message: 'You are close to the number' },
];

const GUESS = wholeNumberRule('A guess', LOWEST_NUMBER, HIGHEST_NUMBER);
const SECRET = wholeNumberRule('The number', LOWEST_NUMBER, HIGHEST_NUMBER);

/** Reads a typed guess. A RangeError says what is allowed. */
export const readGuess = (text: string): number => GUESS.read(text);

export function randomNumber(seed: string): number {
  return NUMBERS[new Random(`guess/${seed}`).below(NUMBERS.length)];
}

/** How far a guess is from the number. Throws a RangeError unless both are from 1 to 10. */
export function calculateTheDifference(guess: number, number: number): number {
  return Math.abs(GUESS.check(guess) - SECRET.check(number));
}

/** The right guess gets none. */
export function warningOf(guess: number, number: number): Warning | undefined {
  const difference = calculateTheDifference(guess, number);
  return WARNINGS.find(({ minDifference }) => difference >= minDifference);
}

/** The warning for a wrong guess. It is empty for the right one, which needs no warning. */
export function warnThePlayer(guess: number, number: number): string {
  return warningOf(guess, number)?.message ?? '';
}

/** The numbers that would have drawn the same answers to all these guesses. */
export function possibleNumbers(guesses: readonly number[], number: number): number[] {
  return NUMBERS.filter((candidate) =>
    guesses.every((guess) => warningOf(guess, candidate) === warningOf(guess, number)),
  );
}

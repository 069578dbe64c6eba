/** What the quizzes of numbers share: wrong answers whose size gives nothing away. */
import { OptionError } from '../option-error.ts';
import type { Random } from '../random.ts';
import { range, shuffled } from './chance.ts';
import type { Question, Questions } from './topic.ts';

export const QUIZ_INSTRUCTION = 'Answer each question, and follow the right answer to the star.';

/** An answer as it is written, and what it is worth. */
export interface Amount {
  readonly text: string;
  readonly value: number;
}

/** With a true minus sign. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : String(value));

/** Enough on either side of an answer for all the ways out of a hexagon. */
export const SLIPS_OF_COUNTING = range(1, 6).flatMap((by) => [by, -by]);

/**
 * The right answer is as often the smallest or the largest as any between. On each side of it the
 * real `mistakes` come first, and then the `spares` in their order.
 */
export function amountQuestion(
  text: string,
  answer: Amount,
  mistakes: readonly Amount[],
  spares: readonly Amount[],
): Question {
  function wrongAnswers(count: number, random: Random): string[] {
    const wrong = [...shuffled(mistakes, random), ...spares].filter(
      ({ value }, index, all) => all.findIndex((other) => other.value === value) === index,
    );
    const below = wrong.filter(({ value }) => value < answer.value);
    const above = wrong.filter(({ value }) => value > answer.value);
    const wanted = Math.max(random.below(count + 1), count - above.length);
    const smaller = below.slice(0, wanted);
    return [...smaller, ...above.slice(0, count - smaller.length)].map((amount) => amount.text);
  }
  return { text, answer: answer.text, wrongAnswers };
}

/** No wrong answer is under `least`, since a pupil who has not met negative numbers would see through it. */
export function wholeQuestion(
  text: string,
  answer: number,
  mistakes: readonly number[],
  least = 0,
): Question {
  const amount = (value: number): Amount => ({ text: signed(value), value });
  const amounts = (values: readonly number[]): Amount[] =>
    values.filter((value) => Number.isInteger(value) && value >= least).map(amount);
  const spares = SLIPS_OF_COUNTING.map((by) => answer + by);
  return amountQuestion(text, amount(answer), amounts(mistakes), amounts(spares));
}

const TRIES_FOR_A_NEW_ONE = 30;

/** Asks questions at random, and one that was asked already only when new ones run short. */
export function withoutRepeats(ask: (random: Random) => Question): Questions['asker'] {
  return (random) => {
    const asked = new Set<string>();
    return () => {
      let question = ask(random);
      for (let tries = 0; asked.has(question.text); tries++) {
        if (tries === TRIES_FOR_A_NEW_ONE) asked.clear();
        question = ask(random);
      }
      asked.add(question.text);
      return question;
    };
  };
}

/** Works on two numbers column by column, with nothing carried. */
export function byColumns(
  one: number,
  other: number,
  work: (upper: number, lower: number) => number,
): number {
  if (one === 0 && other === 0) return 0;
  const rest = byColumns(Math.floor(one / 10), Math.floor(other / 10), work);
  return 10 * rest + work(one % 10, other % 10);
}

export const sumWithoutCarry = (one: number, other: number): number =>
  byColumns(one, other, (upper, lower) => (upper + lower) % 10);

/** Addition and subtraction are both made from two parts and their total. */
export const SUM_SETTINGS = {
  min: { type: 'number', label: 'Smallest number', least: 0, most: 5000, default: 1 },
  max: { type: 'number', label: 'Largest number', least: 5, most: 10_000, default: 20 },
  carrying: {
    type: 'choice',
    label: 'Carrying',
    choices: ['mixed', 'with', 'without'],
    default: 'mixed',
  },
} as const;

const TRIES_FOR_PARTS = 5000;

export function partsOfSum(
  { min, max, carrying }: { min: number; max: number; carrying: string },
  random: Random,
): [number, number] {
  if (max < 2 * min) {
    const message = `Two numbers from ${min} add up to more than ${max}. A max of ${2 * min + 10} would do.`;
    throw new OptionError('invalid_option', 'max', message);
  }
  for (let tries = 0; tries < TRIES_FOR_PARTS; tries++) {
    const [one, other] = [0, 1].map(() => min + random.below(max - 2 * min + 1));
    const carries = sumWithoutCarry(one, other) !== one + other;
    const suits = carrying === 'mixed' || carries === (carrying === 'with');
    if (suits && one + other <= max) return [one, other];
  }
  const message = `There are too few sums ${carrying} carrying from ${min} to ${max}. A wider range would do, or mixed carrying.`;
  throw new OptionError('invalid_option', 'carrying', message);
}

/** Multiplication and division are both made from the facts of some tables. */
export const TABLE_SETTINGS = {
  tables: {
    type: 'numbers',
    label: 'Tables',
    least: 1,
    most: 20,
    default: '2,3,4,5,6,7,8,9,10,11,12',
  },
  max: { type: 'number', label: 'Up to how many times', least: 5, most: 20, default: 12 },
} as const;

/** What an age suggests. Everything can be changed afterwards. */
import type { TopicEntry } from '#engine/learning/list.ts';

export interface Age {
  readonly label: string;
  readonly years: readonly [number, number];
  /** Younger pupils get fewer cells, and so larger type. */
  readonly level: number;
  readonly first: Pick<TopicEntry, 'kind' | 'topic'>;
  /** By topic, where the defaults would not suit. */
  readonly settings: Readonly<Partial<Record<string, Record<string, string>>>>;
}

const sumsTo = (max: string): Age['settings'] => ({ addition: { max }, subtraction: { max } });
const numbersTo = (max: string): Age['settings'] => ({ even: { max }, odd: { max } });

export const AGES: readonly Age[] = [
  {
    label: '4–5',
    years: [4, 5],
    level: 2,
    first: { kind: 'trail', topic: 'counting' },
    settings: { ...sumsTo('10'), ...numbersTo('10'), spelling: { words: 'cat, dog, sun' } },
  },
  {
    label: '6–7',
    years: [6, 7],
    level: 5,
    first: { kind: 'quiz', topic: 'addition' },
    settings: {
      ...numbersTo('30'),
      counting: { step: '2' },
      multiples: { of: '5' },
      multiplication: { tables: '2,5,10' },
      division: { tables: '2,5,10' },
      spelling: { words: 'said, they, come, little' },
    },
  },
  {
    label: '8–9',
    years: [8, 9],
    level: 8,
    first: { kind: 'quiz', topic: 'multiplication' },
    settings: { ...sumsTo('100'), counting: { step: '25' }, primes: { max: '30' } },
  },
  {
    label: '10–11',
    years: [10, 11],
    level: 11,
    first: { kind: 'trail', topic: 'primes' },
    settings: { ...sumsTo('1000'), multiples: { of: '7' } },
  },
  {
    label: '12–14',
    years: [12, 14],
    level: 14,
    first: { kind: 'quiz', topic: 'equations' },
    settings: { negatives: { operations: 'mixed' }, primes: { max: '200' } },
  },
];

export function suits({ ages }: TopicEntry, age: Age | undefined): boolean {
  return !age || (ages[0] <= age.years[1] && ages[1] >= age.years[0]);
}

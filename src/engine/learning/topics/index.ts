import type { QuizTopic, TrailTopic } from '../topic.ts';
import { addition } from './addition.ts';
import { alphabet } from './alphabet.ts';
import { counting } from './counting.ts';
import { division } from './division.ts';
import { equalFractions } from './equal-fractions.ts';
import { equations } from './equations.ts';
import { even, odd } from './even-and-odd.ts';
import { factors } from './factors.ts';
import { fractionSums } from './fraction-sums.ts';
import { multiples } from './multiples.ts';
import { multiplication } from './multiplication.ts';
import { negatives } from './negatives.ts';
import { ownItems } from './own-items.ts';
import { ownQuestions } from './own-questions.ts';
import { primes } from './primes.ts';
import { spelling } from './spelling.ts';
import { subtraction } from './subtraction.ts';

export const LEARNING_KINDS = ['trail', 'quiz'] as const;
export type LearningKind = (typeof LEARNING_KINDS)[number];

/** By the value of the option `topic`. The first of each kind is its default. */
export const TOPICS: {
  readonly trail: Readonly<Record<string, TrailTopic>>;
  readonly quiz: Readonly<Record<string, QuizTopic>>;
} = {
  trail: {
    multiples,
    even,
    odd,
    primes,
    factors,
    fractions: equalFractions,
    counting,
    alphabet,
    spelling,
    own: ownItems,
  },
  quiz: {
    multiplication,
    division,
    addition,
    subtraction,
    negatives,
    fractions: fractionSums,
    equations,
    own: ownQuestions,
  },
};

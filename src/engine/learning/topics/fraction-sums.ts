import { amountQuestion, QUIZ_INSTRUCTION, SLIPS_OF_COUNTING } from '../arithmetic.ts';
import { withoutRepeats, type Amount } from '../arithmetic.ts';
import { between, pick, range } from '../chance.ts';
import { topic, type QuizTopic } from '../topic.ts';

/** Not cancelled down, since the one answer that was would stand out. */
const fraction = (top: number, bottom: number): Amount => ({
  text: `${top}/${bottom}`,
  value: top / bottom,
});
const isPositive = ({ value }: Amount): boolean => value > 0 && value < Infinity;

export const fractionSums: QuizTopic = topic({
  name: 'Adding and subtracting fractions',
  ages: [8, 13],
  settings: {
    max: { type: 'number', label: 'Largest denominator', least: 6, most: 24, default: 12 },
    denominators: {
      type: 'choice',
      label: 'Denominators',
      choices: ['same', 'different'],
      default: 'same',
    },
  },
  content({ max, denominators }) {
    // The second denominator divides the first, which is therefore the answer's.
    const pairs = range(4, max).flatMap((bottom) =>
      range(2, bottom)
        .filter((other) => bottom % other === 0 && (other === bottom) === (denominators === 'same'))
        .map((other) => [bottom, other]),
    );
    return {
      title: 'Adding and subtracting fractions',
      instruction: QUIZ_INSTRUCTION,
      asker: withoutRepeats((random) => {
        const [bottom, otherBottom] = pick(pairs, random);
        const [top, otherTop] = [bottom, otherBottom].map((under) => between(1, under - 1, random));
        const scaled = (otherTop * bottom) / otherBottom;
        const sign = top > scaled && random.below(4) > 0 ? -1 : 1;
        const answer = top + sign * scaled;
        const mistakes = [
          // The denominators added or subtracted too.
          fraction(top + sign * otherTop, bottom + sign * otherBottom),
          // The numerator not scaled with its denominator.
          fraction(top + sign * otherTop, bottom),
          fraction(top - sign * scaled, bottom),
        ];
        const spares = [
          ...SLIPS_OF_COUNTING.map((by) => fraction(answer + by, bottom)),
          ...range(1, 5).map((by) => fraction(answer, bottom + by)),
        ];
        return amountQuestion(
          `${top}/${bottom} ${sign > 0 ? '+' : '−'} ${otherTop}/${otherBottom}`,
          fraction(answer, bottom),
          mistakes.filter(isPositive),
          spares.filter(isPositive),
        );
      }),
    };
  },
});

import { QUIZ_INSTRUCTION, signed, wholeQuestion, withoutRepeats } from '../arithmetic.ts';
import { between, pick } from '../chance.ts';
import { topic, type QuizTopic } from '../topic.ts';

const SIGNS = [
  [-1, 1],
  [1, -1],
  [-1, -1],
];

export const negatives: QuizTopic = topic({
  name: 'Negative numbers',
  ages: [10, 14],
  settings: {
    max: { type: 'number', label: 'Largest number', least: 5, most: 100, default: 10 },
    operations: {
      type: 'choice',
      label: 'Operations',
      choices: ['add-and-subtract', 'multiply', 'mixed'],
      default: 'add-and-subtract',
    },
  },
  content({ max, operations }) {
    const marks = { 'add-and-subtract': ['+', '−'], multiply: ['×'], mixed: ['+', '−', '×'] };
    return {
      title: 'Negative numbers',
      instruction: QUIZ_INSTRUCTION,
      asker: withoutRepeats((random) => {
        const [one, other] = pick(SIGNS, random).map((sign) => sign * between(1, max, random));
        const mark = pick(marks[operations], random);
        const text = `${signed(one)} ${mark} ${other < 0 ? `(${signed(other)})` : other}`;
        const answer = mark === '×' ? one * other : mark === '+' ? one + other : one - other;
        // A sign lost, from the answer or from either number.
        const mistakes =
          mark === '×'
            ? [-answer, answer + one, answer - one, -answer + one]
            : [one + other, one - other, other - one, -one - other];
        return wholeQuestion(text, answer, mistakes, -Infinity);
      }),
    };
  },
});

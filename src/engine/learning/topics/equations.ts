import { wholeQuestion, withoutRepeats } from '../arithmetic.ts';
import { between } from '../chance.ts';
import { topic, type QuizTopic } from '../topic.ts';

export const equations: QuizTopic = topic({
  name: 'One-step equations',
  ages: [10, 14],
  settings: { max: { type: 'number', label: 'Largest number', least: 5, most: 50, default: 12 } },
  content: ({ max }) => ({
    title: 'One-step equations',
    instruction: 'Find x each time, and follow the right answer to the star.',
    asker: withoutRepeats((random) => {
      const [by, part] = [between(2, max, random), between(2, max, random)];
      const [sum, product] = [part + by, part * by];
      // The mistakes do the step again where they should undo it, or undo another one.
      switch (random.below(4)) {
        case 0:
          return wholeQuestion(`x + ${by} = ${sum}`, part, [sum + by, sum, by]);
        case 1:
          return wholeQuestion(`x − ${by} = ${part}`, sum, [Math.abs(part - by), part, product]);
        case 2:
          return wholeQuestion(`${by}x = ${product}`, part, [product - by, product + by, by]);
        default:
          return wholeQuestion(`x ÷ ${by} = ${part}`, product, [
            part / by,
            sum,
            product + by,
            product - by,
          ]);
      }
    }),
  }),
});

import { byColumns, partsOfSum, QUIZ_INSTRUCTION, SUM_SETTINGS } from '../arithmetic.ts';
import { wholeQuestion, withoutRepeats } from '../arithmetic.ts';
import { topic, type QuizTopic } from '../topic.ts';

export const subtraction: QuizTopic = topic({
  name: 'Subtraction',
  ages: [5, 10],
  settings: SUM_SETTINGS,
  content: (values) => ({
    title: `Subtracting within ${values.max}`,
    instruction: QUIZ_INSTRUCTION,
    asker: withoutRepeats((random) => {
      const [left, taken] = partsOfSum(values, random);
      const whole = left + taken;
      const smallerFromLarger = byColumns(whole, taken, (upper, lower) => Math.abs(upper - lower));
      // A ten that was borrowed and not paid back, or paid back twice.
      const borrows = [10, 100, 1000].filter((unit) => unit < whole);
      return wholeQuestion(`${whole} − ${taken}`, left, [
        smallerFromLarger,
        ...borrows.flatMap((unit) => [left + unit, left - unit]),
        left - 1,
        left + 1,
      ]);
    }),
  }),
});

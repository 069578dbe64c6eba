import { partsOfSum, QUIZ_INSTRUCTION, SUM_SETTINGS, sumWithoutCarry } from '../arithmetic.ts';
import { wholeQuestion, withoutRepeats } from '../arithmetic.ts';
import { topic, type QuizTopic } from '../topic.ts';

export const addition: QuizTopic = topic({
  name: 'Addition',
  ages: [5, 10],
  settings: SUM_SETTINGS,
  content: (values) => ({
    title: `Adding up to ${values.max}`,
    instruction: QUIZ_INSTRUCTION,
    asker: withoutRepeats((random) => {
      const [one, other] = partsOfSum(values, random);
      const sum = one + other;
      // A carry too many or too few, in each column that the sum has.
      const carries = [10, 100, 1000].filter((unit) => unit < sum);
      return wholeQuestion(`${one} + ${other}`, sum, [
        sumWithoutCarry(one, other),
        ...carries.flatMap((unit) => [sum - unit, sum + unit]),
        sum - 1,
        sum + 1,
      ]);
    }),
  }),
});

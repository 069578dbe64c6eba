import { QUIZ_INSTRUCTION, TABLE_SETTINGS, wholeQuestion, withoutRepeats } from '../arithmetic.ts';
import { between, pick } from '../chance.ts';
import { topic, type QuizTopic } from '../topic.ts';

export const multiplication: QuizTopic = topic({
  name: 'Times tables',
  ages: [6, 11],
  settings: TABLE_SETTINGS,
  content({ tables, max }) {
    const chosen = tables.split(',').map(Number);
    return {
      title: chosen.length === 1 ? `The ${tables} times table` : 'Times tables',
      instruction: QUIZ_INSTRUCTION,
      asker: withoutRepeats((random) => {
        const [table, times] = [pick(chosen, random), between(2, max, random)];
        const text = random.below(2) ? `${table} × ${times}` : `${times} × ${table}`;
        // The facts beside it in its own table, so that knowing the table's numbers is not enough,
        // and the same fact of the next table.
        return wholeQuestion(
          text,
          table * times,
          [-2, -1, 1, 2]
            .map((by) => table * (times + by))
            .concat((table - 1) * times, (table + 1) * times),
          1,
        );
      }),
    };
  },
});

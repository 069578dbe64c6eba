import { QUIZ_INSTRUCTION, TABLE_SETTINGS, wholeQuestion, withoutRepeats } from '../arithmetic.ts';
import { between, pick } from '../chance.ts';
import { topic, type QuizTopic } from '../topic.ts';

export const division: QuizTopic = topic({
  name: 'Division',
  ages: [7, 11],
  settings: TABLE_SETTINGS,
  content({ tables, max }) {
    const chosen = tables.split(',').map(Number);
    return {
      title: chosen.length === 1 ? `Dividing by ${tables}` : 'Division',
      instruction: QUIZ_INSTRUCTION,
      asker: withoutRepeats((random) => {
        const [table, times] = [pick(chosen, random), between(2, max, random)];
        const whole = table * times;
        // A fact beside it, the answer in the next table, and the divisor said again.
        const mistakes = [times - 1, times + 1, whole / (table - 1), whole / (table + 1), table];
        return wholeQuestion(`${whole} ÷ ${table}`, times, mistakes);
      }),
    };
  },
});

import { invalidOption, OptionError } from '#engine/option-error.ts';
import { QUIZ_INSTRUCTION } from '../arithmetic.ts';
import { dealer, shuffled } from '../chance.ts';
import { allKept, checkLine, rowsOfText, siftQuestions } from '../own-rows.ts';
import { isSameAsTyped, lengthOf, meaningOf } from '../own-text.ts';
import { topic, type Question, type Questions, type QuizTopic } from '../topic.ts';

/** A text longer than this needs a large cell. */
const SHORT = { question: 16, answer: 6 };
const FOR_HEXAGONS = { question: 40, answer: 8 };

function distinct(texts: string[], isSame: (one: string, other: string) => boolean): string[] {
  return texts.filter((one, at) => texts.findIndex((other) => isSame(one, other)) === at);
}

export const ownQuestions: QuizTopic = topic({
  name: 'Your own questions',
  ages: [4, 14],
  settings: {
    questions: {
      type: 'text',
      label: 'A line for each question, with tabs before its answer and any wrong answers',
      example: 'Peru\tLima\nKenya\tNairobi\tMombasa\nJapan\tTokyo\tKyoto\nNorway\tOslo',
    },
    title: { type: 'text', label: 'Title', default: 'Quiz' },
  },
  content(values): Questions {
    const rows = allKept('questions', siftQuestions(rowsOfText(values.questions)));
    if (rows.length === 0) throw invalidOption('questions', 'a list of at least one question');
    const meanings = new Map(
      rows.flatMap((row) => row.slice(1).map((text) => [text, meaningOf(text)])),
    );
    const meansSame = (one: string, other: string): boolean =>
      meanings.get(one) === meanings.get(other);
    const answers = rows.map((row) => row[1]);

    const questions = rows.map(([text, answer, ...wrong]): Question => {
      const others = answers.filter((other) => !meansSame(other, answer));
      if (wrong.length + others.length === 0) {
        const message = `"${text}" needs a wrong answer. Give it one, or add a question with another answer.`;
        throw new OptionError('invalid_option', 'questions', message);
      }
      return {
        text,
        answer,
        wrongAnswers(count, random) {
          const typed = distinct(shuffled(wrong, random), isSameAsTyped);
          const drawn = distinct(shuffled(others, random), meansSame).filter(
            (other) => !typed.some((one) => meansSame(one, other)),
          );
          return [...typed, ...drawn].slice(0, count);
        },
      };
    });
    const exceeds = (most: typeof SHORT): boolean =>
      rows.some((row) =>
        row.some((text, at) => lengthOf(text) > (at ? most.answer : most.question)),
      );
    return {
      title: checkLine('title', values.title),
      instruction: QUIZ_INSTRUCTION,
      asker: (random) => dealer(questions, random),
      // A route takes half of the cells at most, so it asks nothing twice.
      mostCells: 2 * rows.length + 2,
      wantedSteps: rows.length,
      mostSide: exceeds(SHORT) ? 5 : 7,
      needsSquares: exceeds(FOR_HEXAGONS),
    };
  },
});

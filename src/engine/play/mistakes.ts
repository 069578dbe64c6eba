/** What the slips on a route say about a pupil. It needs only the maze as it is sent. */
import type { FloorPlan } from './floor-plan.ts';
import type { Puzzle } from './puzzle.ts';
import { routeOf, slipsOn } from './route.ts';

export interface Mistake {
  /** Absent where the pupil only tells items that fit from those that don't. */
  question?: string;
  /** The wrong one that was given, or the item that was stepped on. */
  answer: string;
  /** The right answer to the question. */
  right?: string;
}

/** What is asked at a cell, beyond the instruction. It may be nothing. */
export function questionAt(plan: FloorPlan, cell: number): string {
  return (plan.answers ? plan.labels : plan.questions)?.[cell] ?? '';
}

/** What a step says: the answer on its way, or else the item that it leads to. */
export function answerOn({ answers, labels }: FloorPlan, from: number, to: number): string {
  const answer = answers?.find((way) => way.from === from && way.to === to);
  return answer?.text ?? labels?.[to] ?? '';
}

/** What a best route's next step says. */
export function rightAnswerAt({ course }: Puzzle, plan: FloorPlan, cell: number): string {
  const [move] = course.routeFrom(cell);
  const exit = course.exitsOf(cell).find((exit) => exit.move === move);
  return exit ? answerOn(plan, cell, exit.to) : '';
}

/** One for each slip, in order. */
export function mistakesOn(puzzle: Puzzle, moves: string): Mistake[] {
  const { plan } = puzzle;
  if (!plan?.slips) return [];
  const rights = new Map<number, string>();
  return slipsOn(puzzle, routeOf(puzzle, moves)).map(({ from, to }) => {
    const [question, answer] = [questionAt(plan, from), answerOn(plan, from, to)];
    if (!question) return { answer };
    rights.set(from, rights.get(from) ?? rightAnswerAt(puzzle, plan, from));
    return { question, answer, right: rights.get(from) };
  });
}

/** What a mistake was about. One question may have several right answers, as "c_t" has in a spelling list. */
export function subjectOf({ question, answer, right }: Mistake): string {
  return question === undefined ? answer : `${question}\t${right ?? ''}`;
}

/** From each player's mistakes: what most of them got wrong, with its commonest wrong answer. */
export function missedBy(players: readonly Mistake[][]): (Mistake & { players: number })[] {
  const countWho = (erred: (mistake: Mistake) => boolean): number =>
    players.filter((mistakes) => mistakes.some(erred)).length;
  const all = players.flat();
  return [...new Set(all.map(subjectOf))]
    .map((subject) => {
      const isOn = (mistake: Mistake): boolean => subjectOf(mistake) === subject;
      const byAnswer = new Map(all.filter(isOn).map((mistake) => [mistake.answer, mistake]));
      const givers = ({ answer }: Mistake): number =>
        countWho((mistake) => isOn(mistake) && mistake.answer === answer);
      const [commonest] = [...byAnswer.values()].sort((a, b) => givers(b) - givers(a));
      return { ...commonest, players: countWho(isOn) };
    })
    .sort((a, b) => b.players - a.players);
}

/** What the slips on a route say about a pupil. It needs only the maze as it is sent. */
import type { FloorPlan } from './floor-plan.ts';
import type { Puzzle } from './puzzle.ts';
import { slipsOn, type Route } from './route.ts';

export interface Mistake {
  /** Where the pupil only sorts items that fit from those that don't, it is the title. */
  readonly question: string;
  /** Absent there, since many answers are right. */
  readonly answer?: string;
  readonly given: string;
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

/** In order. The same wrong step taken again is the same mistake. */
export function mistakesOn(puzzle: Puzzle, route: Route): Mistake[] {
  const { plan } = puzzle;
  if (!plan?.slips) return [];
  const slips = new Map(slipsOn(puzzle, route).map((slip) => [`${slip.from} ${slip.to}`, slip]));
  return Array.from(slips.values(), ({ from, to }) => {
    const [question, given] = [questionAt(plan, from), answerOn(plan, from, to)];
    if (!question) return { question: plan.title ?? '', given };
    return { question, answer: rightAnswerAt(puzzle, plan, from), given };
  });
}

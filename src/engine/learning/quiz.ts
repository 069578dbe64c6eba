/** Gives each cell a question, and each of its ways out an answer. */
import type { Random } from '../random.ts';
import { range, shuffled } from './chance.ts';
import type { Questions } from './topic.ts';
import { stepsAlong, type Filling, type Grid } from './trail.ts';

export interface Answer {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** The door asks nothing. */
export const DOOR_LABEL = '★';

/**
 * After a slip the right answers wander on, and then meet the route no further along than where it
 * was left. So a slip is not obvious at once, and is never a short cut.
 */
function rightWays({ neighbours, route }: Grid, random: Random): Map<number, number> {
  const ways = new Map(stepsAlong([route]));
  const door = route[route.length - 1];
  function leadTo(cell: number): void {
    for (const other of shuffled(neighbours[cell], random)) {
      if (ways.has(other) || other === door) continue;
      ways.set(other, cell);
      leadTo(other);
    }
  }
  route.slice(0, -1).forEach(leadTo);
  return ways;
}

export function fillQuiz(
  grid: Grid,
  content: Questions,
  random: Random,
): Filling & { answers: Answer[] } {
  const { cells, neighbours, route } = grid;
  const ways = rightWays(grid, random);
  const ask = content.asker(random);
  const labels = range(1, cells.count).map(() => DOOR_LABEL);
  const answers: Answer[] = [];
  // The route comes first, so that it has the questions that were not asked yet.
  for (const [from, right] of ways) {
    const { text, answer, wrongAnswers } = ask();
    labels[from] = text;
    const others = shuffled(neighbours[from], random).filter((to) => to !== right);
    const wrong = shuffled(wrongAnswers(others.length, random), random);
    // With too few answers some ways stay shut, and first the way back, which would fool nobody.
    const back = route[route.indexOf(from) - 1];
    others.sort((one, other) => Number(one === back) - Number(other === back));
    answers.push({ from, to: right, text: answer });
    answers.push(...wrong.map((text, nth) => ({ from, to: others[nth], text })));
  }
  // In the order of the cells, which gives nothing away.
  answers.sort((one, other) => one.from - other.from || one.to - other.to);
  return { labels, answers, steps: [...ways] };
}

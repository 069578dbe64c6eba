/** The wrong answers that players gave in a learning maze. */
import type { Puzzle } from '../play/puzzle.ts';
import { routeOf, slipsOn } from '../play/route.ts';

/** On a trail there is no question, and the answer is the item that was stepped on. */
export interface Mistake {
  question?: string;
  answer: string;
}

export function mistakesOn(puzzle: Puzzle, moves: string): Mistake[] {
  const { slips, labels = [], answers } = puzzle.plan ?? {};
  if (!slips) return [];
  return slipsOn(puzzle, routeOf(puzzle, moves)).map(({ from, to }) => {
    const given = answers?.find((answer) => answer.from === from && answer.to === to);
    return given ? { question: labels[from], answer: given.text } : { answer: labels[to] };
  });
}

/** From each player's mistakes: what most of them got wrong, with its commonest wrong answer. */
export function missedBy(players: readonly Mistake[][]): (Mistake & { players: number })[] {
  const subjectOf = ({ question, answer }: Mistake): string => question ?? answer;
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

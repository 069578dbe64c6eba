import type { Course, Spot } from './course.ts';

export interface Arrival {
  readonly spot: Spot;
  readonly steps: number;
  /** How it was reached. The first spot has neither. */
  readonly move?: string;
  readonly from?: Arrival;
}

/**
 * Every spot that can be reached, nearest first, by Dijkstra's search. Weights are small whole
 * numbers, so the queue is a list for each distance.
 */
export function* arrivalsFrom(exitsOf: Course['exitsOf'], start: Spot): Generator<Arrival> {
  const queue: (Arrival[] | undefined)[] = [[{ spot: start, steps: 0 }]];
  const reached = new Set<Spot>();
  for (const arrivals of queue) {
    for (const from of arrivals ?? []) {
      if (reached.has(from.spot)) continue;
      reached.add(from.spot);
      yield from;
      for (const { move, weight, to } of exitsOf(from.spot)) {
        const steps = from.steps + weight;
        if (!reached.has(to)) (queue[steps] ??= []).push({ spot: to, steps, move, from });
      }
    }
  }
}

export function movesTo(arrival: Arrival): string {
  const moves = [];
  for (let at = arrival; at.from; at = at.from) moves.push(at.move);
  return moves.reverse().join('');
}

/** The moves of a route to a door in the fewest steps, or none if there is no route. */
export function bestMoves(
  { exitsOf, isDoor }: Pick<Course, 'exitsOf' | 'isDoor'>,
  from: Spot,
): string {
  for (const arrival of arrivalsFrom(exitsOf, from)) {
    if (isDoor(arrival.spot)) return movesTo(arrival);
  }
  return '';
}

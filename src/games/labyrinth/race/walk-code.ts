/**
 * Walks with their true timing, as a short text for a link; docs/labyrinth.md describes the format.
 * It holds no points. Whoever opens the link replays the walks, and scores them as any others.
 */
import type { Course, Exit, Spot } from '#engine/play/course.ts';
import { BOT_MS_PER_STEP } from '#engine/play/pace.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { levelResult, totalsOf, type LevelResult } from '#engine/play/result.ts';
import { fromBase64, toBase64Url } from '#formats/base64.ts';
import { LinkError } from '#formats/recipes/kind.ts';

/** A level as someone walked it. */
export interface Walked extends LevelResult {
  /** The moves made. Without it they are those of the result. */
  readonly trail?: string;
  /** When each was made, from the level's start. Without it the pace was even. */
  readonly times?: readonly number[];
  readonly assisted?: boolean;
}

export interface Ghost {
  readonly name: string;
  readonly results: readonly Walked[];
}

/** A longer walk keeps no times and makes no link. */
export const MAX_TIMED_MOVES = 12_000;
const MAX_LEVELS = 100;
const MAX_EXITS = 8;
const HELPED = '~';
const UNSOLVED = '0';
const DAMAGED = 'Its walk is damaged, or was cut short when it was copied.';

export const trailOf = ({ trail, moves }: Pick<Walked, 'trail' | 'moves'>): string =>
  trail ?? moves;

export function timesOf(walked: Pick<Walked, 'trail' | 'moves' | 'times' | 'elapsedMs'>): number[] {
  const { times, elapsedMs } = walked;
  const { length } = trailOf(walked);
  // The last step takes up any difference between this device's clock and a referee's.
  return Array.from({ length }, (_, nth) =>
    Math.round(
      Math.min(elapsedMs, (nth < length - 1 && times?.[nth]) || (elapsedMs * (nth + 1)) / length),
    ),
  );
}

/** By the cell that they lead to, which is the same whoever built the course. */
function exitsInOrder(course: Course, spot: Spot): Exit[] {
  const cellOf = ({ slip, to }: Exit): number => slip ?? course.cellOf(to);
  return [...course.exitsOf(spot)].sort((one, other) => cellOf(one) - cellOf(other));
}

function encodeWalk({ course }: Puzzle, walked: Walked): string {
  const times = timesOf(walked);
  const bytes: number[] = [];
  let spot = course.start;
  for (const [nth, move] of Array.from(trailOf(walked)).entries()) {
    const exits = exitsInOrder(course, spot);
    const rank = exits.findIndex((exit) => exit.move === move);
    spot = exits[rank].to;
    let value = Math.max(0, times[nth] - (times[nth - 1] ?? 0)) * MAX_EXITS + rank;
    for (; value >= 128; value = Math.floor(value / 128)) bytes.push(128 + (value % 128));
    bytes.push(value);
  }
  return (walked.assisted ? HELPED : '') + toBase64Url(Uint8Array.from(bytes));
}

/** The levels count from 1. One that was not solved is sent with no steps. */
export function encodeWalks(
  results: readonly Walked[],
  puzzleAt: (level: number) => Puzzle,
): string {
  const codes = results.map((walked, nth) =>
    walked.outcome === 'solved' ? encodeWalk(puzzleAt(nth + 1), walked) : UNSOLVED,
  );
  return ['1', ...codes].join('.');
}

function replay(puzzle: Puzzle, code: string, level: number, total: number): Walked {
  const { course } = puzzle;
  const times: number[] = [];
  let [spot, trail, value, scale] = [course.start, '', 0, 1];
  for (const byte of fromBase64(code.replace(HELPED, ''))) {
    [value, scale] = [value + (byte % 128) * scale, scale * 128];
    if (byte >= 128) continue;
    const exit = exitsInOrder(course, spot).at(value % MAX_EXITS);
    if (!exit || course.isDoor(spot) || value >= 2 ** 40 || times.length >= MAX_TIMED_MOVES)
      throw new LinkError(DAMAGED);
    times.push((times.at(-1) ?? 0) + Math.floor(value / MAX_EXITS));
    [spot, trail, value, scale] = [exit.to, trail + exit.move, 0, 1];
  }

  const [elapsedMs, assisted] = [times.at(-1) ?? 0, code.startsWith(HELPED)];
  if (code && !course.isDoor(spot)) throw new LinkError(DAMAGED);
  if (!assisted && elapsedMs < BOT_MS_PER_STEP * (trail.length - 1))
    throw new LinkError('Its walk is faster than a pawn can move.');
  const outcome = code ? 'solved' : 'gave-up';
  const result = levelResult(puzzle, { level, seed: '', outcome, moves: trail, elapsedMs }, total);
  return { ...result, trail, times, assisted };
}

/** Throws a `LinkError`. */
export function replayWalks(
  code: string,
  puzzleAt: (level: number) => Puzzle,
  mostLevels = MAX_LEVELS,
): Walked[] {
  const [version, ...codes] = code.split('.');
  const isWellSpelt = (one: string): boolean =>
    one === UNSOLVED || /^~?(?=.)(?:[\w-]{4})*(?:[\w-]{2,3})?$/.test(one);
  if (
    version !== '1' ||
    codes.length === 0 ||
    codes.length > mostLevels ||
    !codes.every(isWellSpelt)
  )
    throw new LinkError(DAMAGED);
  const results: Walked[] = [];
  for (const [nth, one] of codes.entries())
    results.push(
      replay(puzzleAt(nth + 1), one === UNSOLVED ? '' : one, nth + 1, totalsOf(results).points),
    );
  return results;
}

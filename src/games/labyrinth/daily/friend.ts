/** A shared link carries its sender's walk, which shows only after the receiver has played. */
import { dailyLink } from '#client/addresses.ts';
import { attempt } from '#client/attempt.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import type { LevelResult } from '#engine/play/result.ts';
import { movesOn } from '#engine/play/route.ts';
import { ghostIn, withWalk } from '../race/challenge-link.ts';
import { encodeWalks, trailOf, type Ghost, type Walked } from '../race/walk-code.ts';

/** A longer walk would make a link that fills the chat. */
const MAX_SHARED_MOVES = 400;

export function linkToShare(date: string, puzzle?: Puzzle, walked?: Walked, name?: string): string {
  const link = location.origin + dailyLink(date);
  if (!puzzle || !walked || trailOf(walked).length > MAX_SHARED_MOVES) return link;
  return withWalk(
    link,
    'walk',
    encodeWalks([walked], () => puzzle),
    name,
  );
}

export function friendIn(
  params: URLSearchParams,
  puzzle: Puzzle,
  own: readonly Walked[],
): { value?: Ghost; fault: string } {
  return attempt(() => {
    const ghost = ghostIn(params, 'walk', () => puzzle, 1);
    const theirs = ghost?.results[0];
    if (theirs?.outcome !== 'solved') return undefined;
    const isOwn = own.some(
      (walked) => trailOf(walked) === trailOf(theirs) && walked.elapsedMs === theirs.elapsedMs,
    );
    return isOwn ? undefined : ghost;
  });
}

export function ghostOfRecord(name: string, result: LevelResult, puzzle: Puzzle): Ghost {
  return { name, results: [{ ...result, trail: movesOn(puzzle, result.cells ?? []) }] };
}

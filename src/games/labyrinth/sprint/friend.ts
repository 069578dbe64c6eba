/** A sprint in a link: its seed, and the walks of whoever sent it. */
import { SPRINT_PATH } from '#client/addresses.ts';
import { SPRINT_MS } from '#engine/cells/sprint.ts';
import { ghostIn, withWalk } from '../race/challenge-link.ts';
import { encodeWalks, type Ghost } from '../race/walk-code.ts';
import { sprintPuzzle, type SprintGame } from '../series/sprint.ts';

export interface Friend {
  readonly mazes: number;
  readonly ghost?: Ghost;
}

export const sprintLink = (seed: string): string =>
  `${SPRINT_PATH}?seed=${encodeURIComponent(seed)}`;

/** A sprint that lacks some of its walks can give only its count. */
export function challengeOf({ seed, score, results }: SprintGame): string {
  if (!score) return '';
  if (results.length < score.mazes) return `&beat=${score.mazes}`;
  return withWalk(
    '',
    'walk',
    encodeWalks(results, (level) => sprintPuzzle(seed, level)),
  );
}

/** The part of a link that `challengeOf` made. */
export function challengeIn(params: URLSearchParams): string | undefined {
  const [walk, beat] = [params.get('walk'), params.get('beat') ?? ''];
  if (walk) return withWalk('', 'walk', walk);
  return /^[1-9]\d{0,2}$/.test(beat) ? `&beat=${beat}` : undefined;
}

/** Throws a `LinkError` for a damaged walk. */
export function friendOf(seed: string, challenge: string): Friend {
  const params = new URLSearchParams(challenge.slice(1));
  const ghost = ghostIn(params, 'walk', (level) => sprintPuzzle(seed, level));
  if (!ghost) return { mazes: Number(params.get('beat')) };
  let usedMs = 0;
  const late = ghost.results.findIndex(
    ({ outcome, elapsedMs, assisted }) =>
      outcome !== 'solved' || assisted === true || (usedMs += elapsedMs) > SPRINT_MS,
  );
  return { ghost, mazes: late < 0 ? ghost.results.length : late };
}

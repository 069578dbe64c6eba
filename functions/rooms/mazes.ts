/** A round's mazes: made once from their links, and rebuilt from what was stored. */
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';
import { levelPuzzle } from '#engine/play/attempt.ts';
import { receive } from '#engine/play/receive.ts';
import { routeOf } from '#engine/play/route.ts';
import { allowedMsFor } from '#engine/play/score.ts';
import type { RoundMaze } from '#engine/room/attempt.ts';
import type { Round } from '#engine/room/round.ts';
import type { Difficulty } from '#engine/room/settings.ts';
import { InputError } from '#engine/typed-text.ts';
import { mazeWork } from '#engine/work.ts';
import { API_LIMITS, openLink } from '#formats/recipes/index.ts';
import { levelRecipe } from '#formats/recipes/level.kind.ts';
import { paramsOf } from '#formats/recipes/params.ts';
import { kindOf } from '#formats/recipes/table.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret } from '../shared/secrets.ts';
import type { MazeRow, RoomStore } from './store.ts';

/** Some options can be met with one seed and not with another. */
const SEEDS_TRIED = 4;
/** In the units of `#engine/work.ts`: half of the 30 s that an object has for a call. */
const MAX_WORK = 15_000_000;
const SHIFTS: Record<Difficulty, number> = { easier: -1, usual: 0, harder: 1 };

/** Only a maze of cells can take long. A word is cut like any mask. */
function workOn(params: URLSearchParams): number {
  const kind = kindOf(params);
  if (kind !== 'cells' && kind !== 'word') return 0;
  const options = mazeOptionsFromQuery(params, { seed: 'any' });
  return mazeWork(kind === 'word' ? { ...options, mask: 'word' } : options);
}

/** Each seed that it tries is taken from the budget. */
async function makeMaze(link: string, budget: { work: number }, shift = 0): Promise<MazeRow> {
  const params = paramsOf(link);
  const work = workOn(params);
  if (work > budget.work) {
    throw new InputError('With those before it, it takes too long to make. Choose plainer mazes.');
  }
  for (let tried = 1; ; tried++) {
    budget.work -= work;
    try {
      const order = { limits: API_LIMITS, seed: randomSecret(), shift };
      const { recipe, puzzle, seed = '' } = await openLink(link, order);
      return { link: recipe, seed, sent: puzzle.send() };
    } catch (error) {
      const mayRetry = !params.has('seed') && tried < SEEDS_TRIED && work <= budget.work;
      if (!(error instanceof InputError && mayRetry)) throw error;
    }
  }
}

/** Refuses the first link that gives no maze, by its place in the list. */
export async function makeMazes(links: readonly string[]): Promise<MazeRow[]> {
  const rows: MazeRow[] = [];
  const budget = { work: MAX_WORK };
  for (const [index, link] of links.entries()) {
    try {
      rows.push(await makeMaze(link, budget));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const detail = `Link ${index + 1} of mazes can't be used. ${error.message}`;
      throw new Problem('invalid_body', detail, { index });
    }
  }
  return rows;
}

/**
 * Makes an easier or harder maze when the first player needs it, since the host may choose who gets
 * one after the round has begun. Where there can be none, the usual maze stands in.
 */
export async function provideMaze(
  store: RoomStore,
  round: Round,
  level: number,
  difficulty: Difficulty,
): Promise<void> {
  if (difficulty === 'usual' || store.maze(round.number, level, difficulty)) return;
  const { link, seed, sent } = mazeOf(store, round, level);
  const row = await makeMaze(link, { work: MAX_WORK }, SHIFTS[difficulty]).catch(
    (error: unknown) => {
      if (error instanceof InputError) return { link, seed, sent };
      throw error;
    },
  );
  store.saveMaze(round.number, level, difficulty, row);
}

export function mazeOf(
  store: RoomStore,
  round: Round,
  level: number,
  difficulty: Difficulty = 'usual',
): RoundMaze & MazeRow {
  if (store.builtMazes.round !== round.number)
    store.builtMazes = { round: round.number, byName: new Map() };
  const name = `${level} ${difficulty}`;
  const maze = store.builtMazes.byName.get(name) ?? build(store, round, level, difficulty);
  store.builtMazes.byName.set(name, maze);
  return maze;
}

function build(
  store: RoomStore,
  round: Round,
  level: number,
  difficulty: Difficulty,
): RoundMaze & MazeRow {
  const isStored = difficulty !== 'usual' || round.settings.mazeCount !== undefined;
  const stored = isStored ? store.maze(round.number, level, difficulty) : undefined;
  const seed = round.seeds[level - round.settings.fromLevel];
  const puzzle = stored ? receive(stored.sent) : levelPuzzle(level, seed);
  const row = stored ?? { link: levelRecipe(level, seed), seed, sent: puzzle.send() };
  // Full marks are the same for everyone, and nobody has less time than on the usual maze.
  const weight = difficulty === 'usual' ? puzzle.weight() : mazeOf(store, round, level).weight;
  return { ...row, puzzle, weight, allowedMs: allowedMsFor(Math.max(weight, puzzle.weight())) };
}

/** A walk as the API spells it. */
export function walkBody(
  { puzzle }: RoundMaze,
  moves: string,
): { moves: string; cells?: number[] } {
  const route = routeOf(puzzle, moves);
  return typeof route === 'string' ? { moves } : { moves: '', cells: route };
}

/** One maze of any kind, with no time limit. The address names the maze, so only the walk is saved. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import { walkOn } from '#engine/play/course.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { Random } from '#engine/random.ts';
import { formatSchema } from '#engine/tiles/schema-object.ts';
import type { Made } from '#formats/recipes/kind.ts';
import type { Ghost } from '../race/walk-code.ts';
import { localReferee } from '../referees/local.ts';
import { Game, Outcome, TimedWalk, type PlayedLevel } from '../session/game-data.ts';
import { former, GameStore } from '../session/game-store.ts';
import { movesMade, movesOf, NEW_GAME, playOf } from '../session/game.ts';
import type { Series } from './series.ts';

const SingleGame = v.intersect([Game, v.object({ id: v.string() })]);
export type SingleGame = v.InferOutput<typeof SingleGame>;

/** The browser's own hashes are missing on a classroom's server that has no HTTPS. */
export function hashOf(text: string): string {
  const hash = new Random(text);
  return `${hash.next().toString(36)}-${hash.next().toString(36)}`;
}

/** Tiles go by what they are, so that one maze has one walk and one best however it came. */
export function mazeId({ recipe, puzzle: { schema } }: Made): string {
  return hashOf(schema ? formatSchema(schema).slice(0, -1) : recipe);
}

export const singleGame = (id: string): SingleGame => ({ ...NEW_GAME, timed: false, id });

const FormerWalk = v.object({ ...TimedWalk.entries, id: v.string(), outcome: v.optional(Outcome) });
const UntimedWalk = v.object({
  ...v.omit(TimedWalk, ['clock']).entries,
  id: v.string(),
  isDone: v.boolean(),
});

function gameOfWalk({ id, outcome, ...play }: v.InferOutput<typeof FormerWalk>): SingleGame {
  const ending = outcome && ({ name: 'finishing', play, outcome, endsGame: false } as const);
  return { ...singleGame(id), phase: ending ?? { name: 'playing', play } };
}

/** Its id was a query, or a stage such as "hive/3". It had no clock, so a step counts as a second. */
function gameOfUntimedWalk({ id, isDone, ...walk }: v.InferOutput<typeof UntimedWalk>): SingleGame {
  return gameOfWalk({
    ...walk,
    id: hashOf(`?${id.replace(/^(\w+)\/(\d+)$/, 'world=$1&stage=$2')}`),
    clock: { bankedMs: 1000 * walk.history.done.join('').length, since: null },
    outcome: isDone ? 'solved' : undefined,
  });
}

export const singleGames = new GameStore<SingleGame>({
  name: 'single',
  schema: SingleGame,
  idOf: ({ id }) => id,
  size: 48,
  stakeOf: (game) => Number(game.phase.name === 'playing' && movesMade(game) > 0),
  formerly: () => [
    former(
      saved('labyrinth/opened', v.array(FormerWalk), { migrations: [(onlyWalk) => [onlyWalk]] }),
      (walks) => walks.map(gameOfWalk).reverse(),
    ),
    former(saved('labyrinth/walks', v.array(UntimedWalk)), (walks) => walks.map(gameOfUntimedWalk)),
  ],
});

/** Whether its walk can be made on this maze. Two mazes may share a hash. */
export function fits(game: SingleGame, { course }: Puzzle): boolean {
  const play = playOf(game);
  const moves = play ? movesOf(play) : (game.results.at(0)?.trail ?? '');
  const trail = walkOn(course, moves);
  const isSolved = game.phase.name === 'finishing' && game.phase.outcome === 'solved';
  return (
    trail.length === moves.length + 1 && (!isSolved || course.isDoor(trail[moves.length].spot))
  );
}

interface Rules {
  readonly hasHelp: boolean;
  readonly ghost?: Ghost;
  readonly countBest?: (latest: PlayedLevel) => boolean;
}

export function singleSeries(puzzle: Puzzle, { hasHelp, ghost, countBest }: Rules): Series {
  const puzzleAt = (): Puzzle => puzzle;
  return {
    referee: localReferee({ puzzleAt, countBest }),
    label: 'Best route',
    hasHelp: hasHelp && !ghost,
    puzzleAt,
    ghost,
  };
}

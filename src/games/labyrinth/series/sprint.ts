/** As many mazes as can be solved in three minutes. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import { mazePuzzle } from '#engine/cells/puzzle.ts';
import { SPRINT_MS, sprintMaze } from '#engine/cells/sprint.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import type { Ghost } from '../race/walk-code.ts';
import { localReferee } from '../referees/local.ts';
import type { LocalReferee } from '../referees/referee.ts';
import { Game } from '../session/game-data.ts';
import { former, GameStore } from '../session/game-store.ts';
import { beginLevel, NEW_GAME } from '../session/game.ts';
import { addSprintScore, savedSprintBest, SprintScore } from '../sprint/best.ts';
import type { Series } from './series.ts';

const Sprint = v.object({
  seed: v.string(),
  /** The clock runs from here, whatever becomes of the page. */
  startedAt: v.number(),
  /** Absent until a maze is solved. */
  score: v.optional(SprintScore),
  bestBefore: v.optional(SprintScore),
  /** The device would not store the score as a best. */
  isUnkept: v.optional(v.boolean()),
  /** The parameters of the friend's link that it answers. */
  challenge: v.optional(v.string()),
});
const SprintGame = v.intersect([Game, Sprint]);
export type SprintGame = v.InferOutput<typeof SprintGame>;

export function sprintGame(seed: string, challenge?: string): SprintGame {
  const bestBefore = savedSprintBest.load();
  return { ...NEW_GAME, seed, startedAt: Date.now(), bestBefore, challenge };
}

/** Each maze has the time that those before it left. */
function begin(game: SprintGame, moves = ''): SprintGame {
  const usedMs = game.score?.ms ?? 0;
  const clock = { bankedMs: 0, since: game.startedAt + usedMs };
  return beginLevel(game, { allowedMs: SPRINT_MS - usedMs }, clock, moves);
}

export const sprintGames = new GameStore<SprintGame>({
  name: 'sprint',
  schema: SprintGame,
  idOf: ({ seed }) => encodeURIComponent(seed),
  size: 5,
  formerly: () => [
    former(
      saved('labyrinth/sprint', v.object({ ...Sprint.entries, moves: v.string() })),
      ({ moves, ...sprint }) => [
        begin({ ...NEW_GAME, ...sprint, level: (sprint.score?.mazes ?? 0) + 1 }, moves),
      ],
    ),
  ],
});

const puzzles = new Map<string, Puzzle>();

export function sprintPuzzle(seed: string, level: number): Puzzle {
  const puzzle = puzzles.get(`${level}/${seed}`) ?? mazePuzzle(sprintMaze(seed, level));
  puzzles.set(`${level}/${seed}`, puzzle);
  return puzzle;
}

export function sprintSeries(sprint: SprintGame, ghost?: Ghost): Series {
  const puzzleAt = (level: number): Puzzle => sprintPuzzle(sprint.seed, level);
  const referee: LocalReferee = {
    isRemote: false,
    start: () => (game) => ({ ...game, phase: begin(sprint).phase }),
    finish(game, ending) {
      if (ending.outcome !== 'solved') return (game) => ({ ...game, phase: { name: 'over' } });
      const score = { mazes: game.level, ms: (sprint.score?.ms ?? 0) + ending.play.clock.bankedMs };
      const isUnkept = !addSprintScore(score);
      const scored = localReferee({ puzzleAt }).finish(game, ending);
      const next = { level: game.level + 1, phase: { name: 'starting' } } as const;
      return (game) => ({ ...scored(game), ...next, score, isUnkept });
    },
  };
  return { referee, label: 'Solved', hasHelp: false, isNonstop: true, puzzleAt, ghost };
}

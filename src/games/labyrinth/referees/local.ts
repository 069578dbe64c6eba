import type { Puzzle } from '#engine/play/puzzle.ts';
import { receive } from '#engine/play/receive.ts';
import { levelResult, totalsOf } from '#engine/play/result.ts';
import type { SentMaze } from '#engine/play/sent-maze.ts';
import { addResult, beginLevel, movesOf, type PlayedLevel } from '../session/game.ts';
import { playedLevel, type LocalReferee } from './referee.ts';

/** A level's maze comes from `mazeAt` and is saved with the game, or from `puzzleAt` and is not. */
interface Rules {
  mazeAt?: (level: number) => SentMaze;
  puzzleAt?: (level: number) => Puzzle;
  lastLevel?: number;
  /** Counts a level towards the personal bests, and says whether it set one. */
  countBest?: (latest: PlayedLevel) => boolean;
}

/** Does in the browser what the server does for a ranked game. */
export function localReferee({ mazeAt, puzzleAt, lastLevel, countBest }: Rules): LocalReferee {
  return {
    isRemote: false,
    start({ level }) {
      const maze = mazeAt?.(level) ?? {};
      return (game) => beginLevel(game, maze, { bankedMs: 0, since: Date.now() });
    },
    finish({ level, results }, ending) {
      const { play, outcome } = ending;
      const seed = play.schema?.seed ?? '';
      const end = { level, seed, outcome, moves: movesOf(play), elapsedMs: play.clock.bankedMs };
      const result = levelResult(puzzleAt?.(level) ?? receive(play), end, totalsOf(results).points);
      const played = playedLevel(result, ending, false);
      const personalBest = countBest?.(played);
      return (game) => addResult(game, { ...played, personalBest }, lastLevel);
    },
  };
}

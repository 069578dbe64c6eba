/** The ways to play the ten levels: ranked, on without the server, in practice and against a run. */
import { LABYRINTH_PATH } from '#client/addresses.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { levelSchema } from '#engine/play/attempt.ts';
import { localReferee } from '../referees/local.ts';
import { rankedReferee } from '../referees/ranked.ts';
import { DAILY_AGAIN_LINK, DAILY_LINK, practiceLink } from '../session/links.ts';
import { countPracticeBest } from '../session/personal-bests.ts';
import { logOwnGame, type SavedGame } from '../session/saved-games.ts';
import { lastLevelOfPractice, type PracticeGame } from './practice-game.ts';
import { entersBoard, isRepeatedDaily, lastLevelOf, type RunGame } from './run-game.ts';
import type { Series } from './series.ts';

function practiceSeries(game: PracticeGame): Series {
  const { ghost, seed, results } = game;
  const lastLevel = lastLevelOfPractice(game);
  return {
    referee: localReferee({
      mazeAt: (level) => ({ schema: levelSchema(level, ghost?.results[level - 1].seed ?? seed) }),
      lastLevel,
      countBest: (latest) => countPracticeBest(results, latest),
    }),
    label: ghost ? `vs ${ghost.name}` : 'Practice',
    lastLevel,
    hasHelp: !ghost,
    ghost,
  };
}

function runSeries(game: RunGame): Series {
  const isRanked = game.mode === 'ranked';
  const lastLevel = lastLevelOf(game);
  return {
    referee: isRanked
      ? rankedReferee(game, LEVEL_COUNT)
      : localReferee({ mazeAt: (level) => ({ schema: levelSchema(level, game.seed) }), lastLevel }),
    label: !isRanked || !entersBoard(game) ? 'Unranked' : game.daily ? "Today's ten" : 'Level',
    lastLevel,
    hasHelp: false,
  };
}

export function tenLevels(game: SavedGame): Series {
  const series = game.mode === 'practice' ? practiceSeries(game) : runSeries(game);
  return { ...series, log: () => logOwnGame(game) };
}

/** The address that opens the game again. */
export function addressOf(game: SavedGame): string {
  if (game.mode === 'practice') return practiceLink(game);
  return isRepeatedDaily(game) ? DAILY_AGAIN_LINK : game.daily ? DAILY_LINK : LABYRINTH_PATH;
}

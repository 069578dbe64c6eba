/** What a game has achieved: the moment that marks it, and the line that heads its summary. */
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { totalsOf } from '#engine/play/result.ts';
import { formatCount } from '#formats/words.ts';
import type { RunGame } from '../series/run-game.ts';
import { raceScore, verdictOf } from '../race/score.ts';
import { canGoOn, type PlayedLevel } from '../session/game.ts';
import type { SavedGame } from '../session/saved-games.ts';

export interface Feat {
  name: 'perfect' | 'best' | 'finished' | 'first';
  title: string;
  detail: string;
}

const FIRST_PLACE_WORDS = {
  all: 'of all time',
  week: 'of the week',
  daily: "in Today's ten",
  today: 'on the Daily',
};

const isPerfect = ({ outcome, steps, bestSteps, assisted }: PlayedLevel): boolean =>
  outcome === 'solved' && steps === bestSteps && !assisted;

/** A board's place is that of the player's best, so it is this game's only if that is their best. */
function firstPlaceOf({ record, daily }: RunGame): string | undefined {
  if (record?.division !== 'people' || !(record.personalBest || daily)) return undefined;
  const first = record.places.find(({ rank }) => rank === 1);
  return first && FIRST_PLACE_WORDS[first.board];
}

const isBestGame = ({ record, daily }: RunGame): boolean => Boolean(record?.personalBest && !daily);

function featOfRecord(game: RunGame): Feat | undefined {
  const board = firstPlaceOf(game);
  if (board) return { name: 'first', title: 'First place!', detail: `Top score ${board}` };
  if (!isBestGame(game)) return undefined;
  return { name: 'best', title: 'New best!', detail: 'You have never scored more' };
}

function featOfLevel(result: PlayedLevel): Feat | undefined {
  if (isPerfect(result)) {
    const detail = result.personalBest ? 'And your best yet' : 'Not one step too many';
    return { name: 'perfect', title: 'Perfect!', detail };
  }
  if (!result.personalBest) return undefined;
  return { name: 'best', title: 'New best!', detail: 'You have never scored more here' };
}

/** The feat of what has just ended: a level, the game, or the saving of its record. */
export function featOf(game: SavedGame, lastLevel?: number): Feat | undefined {
  if ('run' in game && game.record) return featOfRecord(game);
  const last = game.results.at(-1);
  if (!last) return undefined;
  if (game.phase.name === 'result') return featOfLevel(last);
  const { levels } = totalsOf(game.results);
  if (game.phase.name !== 'over' || canGoOn(game, lastLevel) || levels === 0) return undefined;
  const detail =
    levels === LEVEL_COUNT ? 'Every door found' : `${formatCount(levels, 'door')} found`;
  return { name: 'finished', title: 'Finished!', detail };
}

export function headlineOf(game: SavedGame): string {
  const { results } = game;
  if (game.mode === 'practice' && game.ghost) {
    const points = results.map((result) => result.points);
    return verdictOf(raceScore(points, game.ghost), game.ghost.name);
  }
  const board = 'run' in game && !game.isGone && firstPlaceOf(game);
  if (board) return `First place ${board}`;
  const perfect = results.filter(isPerfect).length;
  if (perfect === LEVEL_COUNT) return 'Ten perfect routes';
  if ('run' in game && isBestGame(game)) return 'Your best game yet';
  const solved = results.filter(({ outcome }) => outcome === 'solved');
  if (solved.length === LEVEL_COUNT) return 'All ten doors found';
  if (perfect > 1) return `${perfect} perfect routes`;
  const furthest = solved.at(-1);
  return furthest ? `You beat level ${furthest.level}` : 'No door this time';
}

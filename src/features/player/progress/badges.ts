/** A badge is worked out from the progress each time, so it needs no saving and travels with the file. */
import { MAP_STAGES, WORLDS } from '#engine/stages/worlds.ts';
import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
import { addDays } from '#formats/calendar.ts';
import { playedDates } from '#games/labyrinth/daily/log.ts';
import {
  bestRanked,
  isContest,
  MAP_STAGE_COUNT,
  MAP_STAR_COUNT,
  mapStars,
  most,
  starsIn,
  sum,
} from './figures.ts';
import type { Progress } from './progress.ts';

export interface Badge {
  readonly name: string;
  readonly feat: string;
  /** SVG path data, to be stroked in a box of 24. */
  readonly icon: string;
  /** It is earned when the count reaches the goal. */
  readonly goal: number;
  readonly count: (progress: Progress) => number;
}

const finished = (stars: readonly number[]): number => stars.filter(Boolean).length;

/** Unlike a streak, this forgives no day. */
function mostDaysRunning(dates: Set<string>): number {
  const runs = new Map<string, number>();
  for (const date of [...dates].sort()) runs.set(date, (runs.get(addDays(date, -1)) ?? 0) + 1);
  return most([...runs.values()]);
}

export const BADGES: readonly Badge[] = [
  {
    name: 'Not a step wasted',
    feat: 'Solve a level by a best route.',
    icon: 'M4 20v-7h8V6h8m-3-3 3 3-3 3',
    goal: 1,
    count: ({ games }) => sum(games.map(({ perfect }) => perfect)),
  },
  {
    name: 'All ten',
    feat: 'Solve all ten levels in one game.',
    icon: 'M3 20h4v-4h4v-4h4V8h4V4h2',
    goal: LEVEL_COUNT,
    count: ({ games }) => most(games.map(({ solved }) => solved)),
  },
  {
    name: 'A hundred doors',
    feat: 'Solve a hundred levels.',
    icon: 'M6 21V10a6 6 0 0 1 12 0v11M3 21h18M14.5 13v2',
    goal: 100,
    count: ({ games }) => sum(games.map(({ solved }) => solved)),
  },
  {
    name: 'High flyer',
    feat: "Score 6,000 in a ranked game or Today's ten.",
    icon: 'M3 11l18-7-6 17-4-7zM11 14l10-10',
    goal: 6000,
    count: ({ games }) => bestRanked(games),
  },
  {
    name: 'Flawless',
    feat: "Walk ten best routes in one ranked game or Today's ten.",
    icon: 'M7 4h10l4 6-9 11-9-11zM3 10h18M9 10l3 11 3-11',
    goal: LEVEL_COUNT,
    count: ({ games }) =>
      most(
        games
          .filter((game) => isContest(game) && game.rankedPoints === undefined)
          .map(({ perfect }) => perfect),
      ),
  },
  {
    name: 'First place',
    feat: 'Save a record that tops a board.',
    icon: 'M5 19 3 7l5 4 4-7 4 7 5-4-2 12z',
    goal: 1,
    count: ({ games }) => games.filter(({ rank }) => rank === 1).length,
  },
  {
    name: 'A week running',
    feat: 'Play the Daily on seven days in a row.',
    icon: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 2c1-3 0-6 2-9z',
    goal: 7,
    count: ({ dailies = {}, games }) => mostDaysRunning(playedDates(dailies, games)),
  },
  {
    name: 'Regular',
    feat: 'Play thirty Dailies.',
    icon: 'M4 6h16v14H4zM8 3v4M16 3v4M8.5 13.5l2.5 2.5 4.5-5',
    goal: 30,
    count: ({ dailies = {}, games }) => playedDates(dailies, games).size,
  },
  {
    name: 'World walker',
    feat: 'Finish a whole world of the Expedition.',
    icon: 'M6 21V4h13l-3 4 3 4H6',
    goal: MAP_STAGES,
    count: ({ stages }) => most(WORLDS.map((world) => finished(starsIn(stages, world)))),
  },
  {
    name: 'Grand tour',
    feat: "Finish every stage on the Expedition's map.",
    icon: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
    goal: MAP_STAGE_COUNT,
    count: ({ stages }) => finished(mapStars(stages)),
  },
  {
    name: 'Starry sky',
    feat: 'Earn every star on the map.',
    icon: 'm12 3 2.7 5.8 6.3.8-4.7 4.3 1.3 6.3-5.6-3.1-5.6 3.1 1.3-6.3L3 9.6l6.3-.8z',
    goal: MAP_STAR_COUNT,
    count: ({ stages }) => sum(mapStars(stages)),
  },
  {
    name: 'Sprinter',
    feat: 'Finish ten mazes in one Sprint.',
    icon: 'M13 3 5 14h6l-1 7 9-11h-6z',
    goal: 10,
    count: ({ sprint }) => sprint?.mazes ?? 0,
  },
];

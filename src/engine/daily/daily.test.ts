import { expect, test } from 'vitest';
import { solveStage } from '#tests/support/stage-search.ts';
import { hasCrossings } from '../cells/maze.ts';
import { walkOn } from '../play/course.ts';
import { stageCourse } from '../stages/course.ts';
import { generateDaily } from './generate.ts';
import { bandOf, dailyPoints, overParOf, percentBeaten } from './score.ts';
import { streakOf } from './streak.ts';
import { twistOf, TWISTS } from './twists.ts';

const kindsIn = ({ features }) => new Set([...features.values()].map(({ kind }) => kind));
const SHOWS = {
  hexagons: ({ maze }) => maze.options.tiling === 'hexagon',
  rings: ({ maze }) => maze.options.tiling === 'polar',
  bridges: ({ maze }) => hasCrossings(maze),
  mud: (daily) => kindsIn(daily).has('mud'),
  keys: (daily) => solveStage(daily).keys.length === 2,
  doors: ({ maze }) => maze.doors.length === 4 && maze.outline !== undefined,
  darkness: (daily) => daily.isDark && kindsIn(daily).has('gate'),
};

test('a year of Dailies: each has its twist, a fair length, and a tempting way that is worse', () => {
  const pars = Object.fromEntries(TWISTS.map((twist) => [twist, 0]));
  for (let number = 1; number <= 365; number++) {
    const daily = generateDaily(number, `year/${number}`);
    const course = stageCourse(daily);
    const tempted = walkOn(course, daily.temptingMoves);
    const { steps } = solveStage(daily);
    expect({
      number,
      par: daily.par,
      showsTwist: SHOWS[twistOf(number)](daily),
      isFairLength: steps >= 40 && steps <= 200,
      temptsToADoor: course.isDoor(tempted.at(-1).spot),
      neverTurnsBack: new Set(tempted.map(({ spot }) => spot)).size === tempted.length,
      isClearlyWorse: tempted.at(-1).steps >= Math.max(steps + 6, steps * 1.15),
    }).toEqual({
      number,
      par: steps,
      showsTwist: true,
      isFairLength: true,
      temptsToADoor: true,
      neverTurnsBack: true,
      isClearlyWorse: true,
    });
    pars[twistOf(number)] += steps;
  }
  expect(Math.min(...Object.values(pars))).toBe(pars.hexagons);
  expect(pars.darkness).toBeGreaterThan(2 * pars.hexagons);
}, 120_000);

test('number 1 is a Tuesday, and the secret decides the maze', () => {
  expect([1, 6, 7].map(twistOf)).toEqual(['rings', 'darkness', 'hexagons']);
  expect(generateDaily(7, 'a').maze.open).toEqual(generateDaily(7, 'a').maze.open);
  expect(generateDaily(7, 'a').maze.open).not.toEqual(generateDaily(7, 'b').maze.open);
});

test('one step outweighs any time, and time breaks a tie', () => {
  expect([dailyPoints(0, 0), dailyPoints(0, 3_600_000)]).toEqual([12_927, 12_800]);
  for (let over = 0; over < 99; over++) {
    expect(dailyPoints(over, 3_600_000)).toBeGreaterThan(dailyPoints(over + 1, 0));
    expect(dailyPoints(over, 60_000)).toBeGreaterThan(dailyPoints(over, 62_000));
    expect(overParOf(dailyPoints(over, 0))).toBe(over);
  }
  expect(dailyPoints(5000, 3_600_000)).toBe(128);
  expect([0, 1, 4, 5, 39, 99].map(bandOf)).toEqual([0, 1, 1, 2, 4, 5]);
});

test('a percentage needs twenty others, and is never rounded up', () => {
  expect([percentBeaten(19, 19), percentBeaten(0, 20), percentBeaten(999, 1000)]).toEqual([
    undefined,
    0,
    99,
  ]);
});

/** A letter for each day from a Monday, with x for played. The last is today. */
test.for([
  ['', '.', 0, 0],
  ['today is not missed yet', 'xxx.', 3, 3],
  ['yesterday is forgiven', 'xxx..', 3, 3],
  ['two in a week are not', 'xxx...', 0, 3],
  ['nor are two apart', 'x.xxx.x', 1, 4],
  ['each week forgives one', 'x.xxxxx xxx.xx', 11, 11],
  ['a Sunday and a Monday', 'xxxxxx. .x', 7, 7],
  ['a new streak has its own forgiveness', 'x..x.x', 2, 2],
  ['a long absence', 'xx..... ....... x', 1, 2],
])('the streak: %s', ([, days, length, best]) => {
  const letters = [...days.replaceAll(' ', '')];
  const played = letters.flatMap((letter, index) => (letter === 'x' ? index - 7 : []));
  expect(streakOf(played, letters.length - 8)).toMatchObject({ length, best });
});

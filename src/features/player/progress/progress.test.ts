import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loggedDaily, loggedGame, worldsWith } from '#tests/support/progress.ts';
import { stubStorage } from '#tests/support/storage.ts';
import { WORLDS } from '#engine/stages/worlds.ts';
import { BADGES } from './badges.ts';
import { monthAfter, weeksOf } from '#games/labyrinth/daily/months.ts';
import { logEarlierGames, logServerRuns } from './earlier-games.ts';
import { endlessStagesIn, figuresByLevel } from './figures.ts';
import { readProgress, writeProgress } from './progress-file.ts';
import { addProgress, savedProgress } from './progress.ts';

const NONE = { games: [], stages: {} };
const days = (count) => Array.from({ length: count }, (_, at) => at + 1);
const games = (...list) => ({ games: list });
const shortOf = (stages, best) => ({
  stages: { ...stages, 'hive/6': best, 'hive/7': { stars: 3, steps: 9 } },
});

/** For each badge, what just earns it and what just does not. */
const FEATS = {
  'Not a step wasted': [games(loggedGame(1, { perfect: 1 })), games(loggedGame(1))],
  'All ten': [
    games(loggedGame(1, { solved: 10 })),
    games(loggedGame(1, { solved: 9 }), loggedGame(2, { solved: 9 })),
  ],
  'A hundred doors': [100, 99].map((count) => games(...days(count).map((day) => loggedGame(day)))),
  'High flyer': [
    games(loggedDaily(1, { points: 6000 })),
    games(
      loggedGame(1, { points: 5999 }),
      loggedGame(2, { kind: 'practice', points: 8000 }),
      loggedGame(3, { kind: 'daily', points: 8000 }),
      loggedGame(4, { points: 8000, rankedPoints: 5999 }),
    ),
  ],
  Flawless: [
    games(loggedGame(1, { perfect: 10 })),
    games(loggedGame(1, { perfect: 9 }), loggedGame(2, { kind: 'practice', perfect: 10 })),
  ],
  'First place': [1, 2].map((rank) => games(loggedGame(1, { rank }))),
  'A week running': [
    games(...days(7).map((day) => loggedDaily(day + 28))),
    games(...days(13).map((day) => loggedDaily(day, { solved: Number(day !== 7) }))),
  ],
  Regular: [
    games(...days(30).map((day) => loggedDaily(2 * day))),
    games(...days(30).map((day) => loggedDaily(Math.min(day, 29)))),
  ],
  'World walker': [{ stages: worldsWith(['hive'], 1) }, shortOf(worldsWith(['hive'], 1))],
  'Grand tour': [{ stages: worldsWith(WORLDS, 1) }, shortOf(worldsWith(WORLDS, 3))],
  'Starry sky': [
    { stages: worldsWith(WORLDS, 3) },
    shortOf(worldsWith(WORLDS, 3), { stars: 2, steps: 9 }),
  ],
  Sprinter: [10, 9].map((mazes) => ({ sprint: { mazes, ms: 1 } })),
};

test.each(BADGES)('$name is earned by its feat, and not by less', ({ name, count, goal }) => {
  expect(count(NONE)).toBe(0);
  expect(FEATS[name].map((feat) => count({ ...NONE, ...feat }) >= goal)).toEqual([true, false]);
});

test('accuracy and pace are those of all the steps taken on a level', () => {
  const walk = (steps, elapsedMs) => ({ levels: [{ level: 2, steps, bestSteps: 20, elapsedMs }] });
  const figures = figuresByLevel([loggedGame(1, walk(20, 4000)), loggedGame(2, walk(30, 16_000))]);
  expect(figures.slice(0, 2)).toEqual([{ level: 1 }, { level: 2, accuracy: 80, pace: 2.5 }]);
  expect(
    endlessStagesIn({ ...worldsWith(['hive'], 1), 'hive/7': { stars: 1, steps: 1 } }, 'hive'),
  ).toBe(1);
});

test('the calendar starts on Monday, and knows leap days and the turn of the year', () => {
  expect(weeksOf('2026-11')[0]).toEqual([...Array(6), '2026-11-01']);
  expect(weeksOf('2026-11')[5][0]).toBe('2026-11-30');
  expect(weeksOf('2028-02').flat().filter(Boolean)).toHaveLength(29);
  expect([monthAfter('2026-12', 1), monthAfter('2027-01', -1)]).toEqual(['2027-01', '2026-12']);
});

test('the games of a released browser count, once however often the page is opened', () => {
  const released = JSON.parse(readFileSync('tests/fixtures/browser-1.json', 'utf8'));
  stubStorage(Object.entries(released).map(([key, value]) => [key, JSON.stringify(value)]));
  const { records } = released['labyrinth-arcade/player'].value;
  logEarlierGames();
  const logged = savedProgress().games;
  logEarlierGames();
  expect(savedProgress().games).toEqual(logged);
  for (const { id, points, savedAt } of records)
    expect(logged).toContainEqual(expect.objectContaining({ id, points, playedAt: savedAt }));
  expect(logged.filter(({ date }) => date)).toMatchObject([
    { date: '2026-12-25', points: 147, perfect: 1, rank: 6 },
  ]);
  expect(logged.filter(({ kind }) => kind === 'practice')).toMatchObject([{ points: 148 }]);
});

test("the server's runs add the games of other devices, and change none that is known", () => {
  stubStorage();
  addProgress({ games: [loggedGame(1)], stages: {} });
  const run = (id, changes) => ({
    id,
    mode: 'tournament',
    date: '2026-12-02',
    ranked: true,
    points: 300,
    levels: 2,
    ...changes,
  });
  const runs = [
    run('again', { mode: 'daily', ranked: false }),
    run('first', { mode: 'daily' }),
    run('empty', { points: 0 }),
    run('game-1'),
  ];
  for (let time = 0; time < 2; time++) logServerRuns(runs);
  expect(savedProgress().games.map(({ id, points, date }) => [id, points, date])).toEqual([
    ['game-1', 100, undefined],
    ['first', 300, '2026-12-02'],
    ['again', 300, undefined],
  ]);
});

describe('the file', () => {
  const here = {
    games: [loggedGame(1), loggedGame(3, { points: 500 })],
    stages: { ...worldsWith(['hive'], 3), ...worldsWith(['rings'], 1) },
    sprint: { mazes: 4, ms: 100 },
  };
  const there = {
    games: [loggedDaily(2), loggedGame(3, { rank: 1 })],
    stages: worldsWith(['hive', 'rings', 'night'], 2),
    sprint: { mazes: 6, ms: 900 },
    dailies: { '2026-12-03': { overPar: 4, elapsedMs: 61_000, isRanked: true } },
  };
  const text = writeProgress({ name: 'Zoë', ...there });
  const read = (content) => readProgress(new Blob([content]));

  test('merges to the same in either direction, loses nothing, and can be loaded twice', async () => {
    for (const [first, second] of [
      [here, there],
      [there, here],
    ]) {
      stubStorage();
      addProgress(first);
      const added = await read(writeProgress({ name: '', ...second }));
      expect([addProgress(added), addProgress(added)]).toEqual([true, true]);
      expect(savedProgress()).toEqual({
        games: [loggedGame(1), loggedDaily(2), loggedGame(3, { points: 500, rank: 1 })],
        stages: { ...worldsWith(['hive'], 3), ...worldsWith(['rings', 'night'], 2) },
        sprint: there.sprint,
        dailies: there.dailies,
      });
    }
  });

  test('reads the same after an editor has saved it', async () => {
    const indented = JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n');
    for (const content of [
      `\ufeff${indented}`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(text, 'latin1'),
    ])
      expect(await read(content)).toEqual({ name: 'Zoë', ...there });
  });

  test('is read whatever the name, since the first release took any', async () => {
    const progress = { name: 'x'.repeat(60), ...here };
    expect(await read(writeProgress(progress))).toEqual(progress);
  });

  test.each([
    ['is empty', ''],
    ['is over 5 MB', ' '.repeat(6e6)],
    ['not a file of saved progress', '{"rows":["#S.D"]}'],
    ['not a file of saved progress', '['.repeat(1e5)],
    ['not a file of saved progress', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 0)],
    ['cut short or damaged', text.slice(0, -20)],
    ['newer release', text.replace('"version":1', '"version":2')],
    ['damaged at games.0.points', text.replace('"points":100', '"points":-1')],
    ['damaged at games.0.date', text.replace('2026-12-02', '2026-13-45')],
    ['damaged at stages.hive/1.stars', text.replace('"stars":2', '"stars":4')],
  ])('is refused as: %s', async (reason, content) => {
    await expect(read(content)).rejects.toThrow(reason);
  });
});

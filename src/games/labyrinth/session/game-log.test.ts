import { beforeEach, expect, test } from 'vitest';
import { stubStorage } from '#tests/support/storage.ts';
import { DETAILED_GAMES, logGame, savedGameLog } from './game-log.ts';

const result = (level, changes) => ({
  ...{ level, seed: 'abc', outcome: 'solved', steps: 20, bestSteps: 20 },
  ...{ elapsedMs: 5000, points: 100, assisted: false, ...changes },
});

beforeEach(() => {
  stubStorage();
});

test('a game that is logged after each level and on its record counts once, from its first time', () => {
  const game = { run: { id: 'r1' }, daily: { date: '2026-12-25', isFirstAttempt: true } };
  const results = [
    result(1),
    result(2, { steps: 30 }),
    result(3, { outcome: 'timeout', points: 0 }),
  ];
  logGame({ ...game, results: [] }, 1);
  logGame({ ...game, results: results.slice(0, 1) }, 2);
  logGame({ ...game, results }, 3);
  logGame({ ...game, results, record: { places: [{ rank: 7 }, { rank: 1 }] } }, 4);
  logGame({ ...game, results: results.slice(0, 1) }, 5);
  expect(savedGameLog.load()).toMatchObject([
    { kind: 'daily', date: '2026-12-25', playedAt: 2, points: 200, solved: 2, perfect: 1, rank: 1 },
  ]);
});

test('a level with help earns nothing, and a second try at the Daily marks no day', () => {
  logGame({ results: [result(1), result(2, { assisted: true })] }, 1);
  logGame({ results: [result(1, { elapsedMs: 4000 })] }, 2);
  const daily = { date: '2026-12-25', isFirstAttempt: false };
  logGame({ results: [result(1)], run: { id: 'r1' }, daily }, 3);
  expect(savedGameLog.load().map(({ kind, date, points }) => [kind, date, points])).toEqual([
    ['practice', undefined, 100],
    ['practice', undefined, 100],
    ['daily', undefined, 100],
  ]);
});

test('old games keep their totals, and only the latest keep their levels', () => {
  for (let at = DETAILED_GAMES + 5; at > 0; at--)
    logGame({ results: [result(1)], run: { id: `r${at}` } }, at);
  const log = savedGameLog.load();
  expect(log.map(({ perfect }) => perfect)).toEqual(Array(DETAILED_GAMES + 5).fill(1));
  expect(log.filter(({ levels }) => levels.length === 0).map(({ playedAt }) => playedAt)).toEqual([
    1, 2, 3, 4, 5,
  ]);
});

test('a run that went on without the server keeps apart the points that were checked', () => {
  const results = [result(1, { ranked: true }), result(2, { ranked: false })];
  logGame({ run: { id: 'r1' }, results: results.slice(0, 1) }, 1);
  expect(savedGameLog.load()[0].rankedPoints).toBeUndefined();
  logGame({ run: { id: 'r1' }, results }, 2);
  logGame({ run: {}, results: results.slice(1) }, 3);
  expect(savedGameLog.load()).toMatchObject([
    { points: 200, rankedPoints: 100 },
    { points: 100, rankedPoints: 0 },
  ]);
});

import { expect, test } from 'vitest';
import { featOf, headlineOf } from './feats.ts';

const perfect = { outcome: 'solved', steps: 12, bestSteps: 12, points: 100, elapsedMs: 1 };
const solved = { ...perfect, steps: 14 };
const failed = { ...perfect, outcome: 'gave-up', steps: 0, points: 0 };
const ten = (level) => Array(10).fill(level);
const record = (rank, personalBest, division = 'people') => ({
  record: { division, personalBest, places: [{ board: 'all', rank }] },
});

const gameOf = (phase, levels, more) => ({
  mode: 'ranked',
  run: {},
  phase: { name: phase },
  results: levels.map((level, index) => ({ ...level, level: index + 1 })),
  ...more,
});

test.for([
  ['perfect', perfect],
  [undefined, solved],
  [undefined, { ...perfect, assisted: true }],
  ['best', { ...solved, personalBest: true }],
])('a level has the moment %s', ([name, level]) => {
  expect(featOf(gameOf('result', [level]), 10)?.name).toBe(name);
});

test.for([
  ['Ten perfect routes', 'finished', ten(perfect)],
  ['All ten doors found', 'finished', ten(solved)],
  ['No door this time', undefined, ten(failed)],
  ['2 perfect routes', undefined, [perfect, perfect, failed]],
  ['You beat level 2', undefined, [solved, perfect, failed]],
  ['First place of all time', 'first', [solved], record(1, true)],
  ['Your best game yet', 'best', [solved], record(2, true)],
  ['Your best game yet', 'best', [solved], record(1, true, 'bots')],
  ['You beat level 1', undefined, [solved], record(1, false)],
])('a game is headed "%s", with the moment %s', ([headline, name, levels, more]) => {
  const game = gameOf('over', levels, more);
  expect([headlineOf(game), featOf(game, 10)?.name]).toEqual([headline, name]);
});

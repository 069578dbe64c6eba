import { expect, test } from 'vitest';
import { newGame } from './game.ts';
import { recentGames, saveGame } from './saved-games.ts';
import { layoutName } from './words.ts';

const MOVE = { pawn: 64, speed: 1, direction: 'north' };

test('untouched layouts push out one another, and no game that holds work', () => {
  const gameOf = (seed, changes) => ({ ...newGame({ size: 32, seed }), ...changes });
  saveGame(gameOf('half played', { history: { done: [MOVE], undone: [] } }));
  saveGame(gameOf('undone', { history: { done: [], undone: [MOVE] } }));
  saveGame(gameOf('hinted', { hinted: true }));
  for (const seed of 'abcdefghij') saveGame(gameOf(seed));
  expect(recentGames().map(({ layout }) => layout.seed)).toEqual([
    ...'jihgfe',
    'hinted',
    'undone',
    'half played',
  ]);
});

test.for([
  ['daily-2028-02-29', 'Daily layout, 29 Feb 2028'],
  ['daily-2026-02-29', 'Layout of 32'],
  ['daily-2026-13-45', 'Layout of 32'],
])('the seed %s is titled "%s"', ([seed, title]) => {
  expect(layoutName({ size: 32, seed })).toBe(title);
});

import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';

const STORED = JSON.parse(readFileSync('tests/fixtures/browser-1.json', 'utf8'));
const released = (slot) => STORED[`labyrinth-arcade/labyrinth/${slot}`].value;
let games, storage;

beforeEach(async () => {
  storage = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => storage.set(key, text),
  });
  vi.resetModules();
  games = await import('./saved-games.ts');
});

const run = (token, more) => ({ ...released('game'), run: { token }, ...more });
const practice = (id) => ({ ...released('practice'), id });
const shelved = () => games.shelvedGames().map((game) => game.id ?? game.run.token);

test("the first release's one shelved game is on the shelf", () => {
  const key = 'labyrinth-arcade/labyrinth/shelved';
  storage.set(key, JSON.stringify(STORED[key]));
  expect(games.shelvedGames()).toEqual([released('shelved')]);
});

test('every replaced game that holds work is kept, and leaves the shelf when taken up', () => {
  const untouched = { results: [], phase: { name: 'starting' } };
  const saved = { record: released('daily').record, phase: { name: 'over' } };
  const played = [run('a'), run('b'), run('c', untouched), run('d', saved), run('e')];
  for (const game of played) games.keepGame(game);
  expect(shelved()).toEqual(['b', 'a']);
  games.keepGame(run('a'));
  expect(shelved()).toEqual(['e', 'b']);
});

test('no number of practices pushes an unsaved run off the shelf', () => {
  games.keepGame(run('unsaved'));
  games.keepGame(run('next'));
  for (let count = 0; count < 30; count++) games.keepGame(practice(`p${count}`));
  expect(shelved()).toHaveLength(games.SHELF_SIZE);
  expect(shelved()).toContain('unsaved');
  expect(shelved()[0]).toBe('p28');
});

test('a page that missed a move of another tab does not write over it', () => {
  games.keepGame(run('a'));
  const further = JSON.stringify({ version: 1, value: run('a', { level: 2 }) });
  storage.set('labyrinth-arcade/labyrinth/game', further);
  vi.stubGlobal('addEventListener', () => undefined);
  const follower = vi.fn();
  games.followGames(follower);
  games.keepGame(run('a'));
  expect(storage.get('labyrinth-arcade/labyrinth/game')).toBe(further);
  expect(follower).toHaveBeenCalledWith(run('a', { level: 2 }));
});

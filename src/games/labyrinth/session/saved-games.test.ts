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
    removeItem: (key) => storage.delete(key),
  });
  vi.resetModules();
  games = await import('./saved-games.ts');
});

const run = (token, more) => ({ ...released('game'), run: { token }, ...more });
const practice = (id) => ({ ...released('practice'), id });
const shelved = () =>
  games.gamesPutAside(games.savedGames.all()[0]).map((game) => game.id ?? game.run.token);

test("the first release's games all move into the store, once it has room for them", () => {
  const slots = ['game', 'shelved', 'daily', 'practice'];
  const keys = slots.map((slot) => `labyrinth-arcade/labyrinth/${slot}`);
  for (const key of keys) storage.set(key, JSON.stringify(STORED[key]));
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(games.savedGamesAt().all()).toEqual(slots.map(released));
  expect([...storage.keys()]).toEqual(keys);

  full.mockRestore();
  games.savedGamesAt().all();
  expect(keys.filter((key) => storage.has(key))).toEqual([]);
  expect(games.savedGamesAt().all()).toEqual(slots.map(released));
});

test('every replaced game that holds work is kept, and leaves the shelf when taken up', () => {
  const untouched = { results: [], phase: { name: 'starting' } };
  const saved = { record: released('daily').record, phase: { name: 'over' } };
  const played = [run('a'), run('b'), run('c', untouched), run('d', saved), run('e')];
  for (const game of played) games.savedGames.keep(game);
  expect(shelved()).toEqual(['b', 'a']);
  games.savedGames.keep(run('a'));
  expect(shelved()).toEqual(['e', 'b']);
});

test('no number of practices pushes an unsaved run off the shelf', () => {
  games.savedGames.keep(run('unsaved'));
  games.savedGames.keep(run('next'));
  for (let count = 0; count < 30; count++) games.savedGames.keep(practice(`p${count}`));
  expect(games.savedGames.all()).toHaveLength(games.KEPT_GAMES);
  expect(storage.size).toBe(games.KEPT_GAMES + 1);
  expect(shelved()).toContain('unsaved');
  expect(shelved()[0]).toBe('p28');
});

test('a page that missed a move of another tab does not write over it', () => {
  games.savedGames.keep(run('a'));
  const further = JSON.stringify({ version: 1, value: run('a', { level: 2 }) });
  storage.set('labyrinth-arcade/labyrinth/games/levels/a', further);
  vi.stubGlobal('addEventListener', () => undefined);
  const follower = vi.fn();
  games.savedGames.at('a').follow(follower);
  games.savedGames.keep(run('a'));
  expect(storage.get('labyrinth-arcade/labyrinth/games/levels/a')).toBe(further);
  expect(follower).toHaveBeenCalledWith(run('a', { level: 2 }));
});

test("going back to yesterday's Daily leaves today's in its place", async () => {
  const { savedDailies } = await import('./daily.ts');
  const dailyOf = (date) => run(date, { daily: { date, isFirstAttempt: true } });
  for (const date of ['2027-01-31', '2027-02-01', '2027-01-31'])
    games.savedGames.keep(dailyOf(date));
  const { today, late } = savedDailies(Date.parse('2027-02-01T01:00:00Z'));
  expect([today.daily.date, late.daily.date]).toEqual(['2027-02-01', '2027-01-31']);
});

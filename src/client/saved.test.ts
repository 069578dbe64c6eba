import { beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { saved } from './saved.ts';

const KEY = 'labyrinth-arcade/score';
const Score = z.object({ points: z.int(), name: z.string() });
const SCORE = { points: 7, name: '' };
const migrations = [
  (points) => ({ points: z.int().parse(points) }),
  (score) => ({ ...score, name: '' }),
];
const savedScore = () => saved('score', Score, { migrations });
const textOf = (version, value) => JSON.stringify({ version, value });

let items;
beforeEach(() => {
  items = new Map();
  vi.spyOn(console, 'warn').mockReturnValue();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
});

test.for([
  [1, 7],
  [2, { points: 7 }],
  [3, SCORE],
])('a value of version %i opens, and is saved as the latest', ([version, value]) => {
  items.set(KEY, textOf(version, value));
  const score = savedScore();
  expect(score.load()).toEqual(SCORE);
  expect(score.save(SCORE)).toBe(true);
  expect([...items]).toEqual([[KEY, textOf(3, SCORE)]]);
});

test("a newer release's value is left alone, also one that came after this page's own", () => {
  const score = savedScore();
  score.save(SCORE);
  items.set(KEY, textOf(4, 'newer'));
  expect(score.load()).toBeUndefined();
  expect(score.save(SCORE)).toBe(false);
  expect(score.load()).toEqual(SCORE);
  score.clear();
  expect(score.load()).toBeUndefined();
  expect([...items]).toEqual([[KEY, textOf(4, 'newer')]]);
});

test.for(['{"version":3,"val', textOf(3, {}), textOf(1, 'seven'), textOf(0, SCORE)])(
  'the damaged %s is copied aside, once',
  (text) => {
    items.set(KEY, text);
    const score = savedScore();
    expect(score.load()).toBeUndefined();
    expect([score.save(SCORE), score.save(SCORE)]).toEqual([true, true]);
    expect([...items.values()]).toEqual([textOf(3, SCORE), text]);
  },
);

test('a damaged value stays where there is no room for its copy', () => {
  items.set(KEY, 'damaged');
  localStorage.setItem = (key, text) => {
    if (!items.has(key)) throw new DOMException('Full', 'QuotaExceededError');
    items.set(key, text);
  };
  expect(savedScore().save(SCORE)).toBe(false);
  expect([...items]).toEqual([[KEY, 'damaged']]);
});

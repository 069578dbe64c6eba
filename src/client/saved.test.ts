import { beforeEach, expect, test, vi } from 'vitest';
import * as v from 'valibot';
import { Integer } from './whole-numbers.ts';
import { stubStorage } from '#tests/support/storage.ts';
import { saved } from './saved.ts';

const KEY = 'labyrinth-arcade/score';
const Score = v.object({ points: Integer, name: v.string() });
const SCORE = { points: 7, name: '' };
const migrations = [
  (points) => ({ points: v.parse(Integer, points) }),
  (score) => ({ ...score, name: '' }),
];
const savedScore = () => saved('score', Score, { migrations });
const textOf = (version, value) => JSON.stringify({ version, value });

let items;
beforeEach(() => {
  items = stubStorage();
  vi.spyOn(console, 'warn').mockReturnValue();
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

const OTHER = { points: 9, name: 'other tab' };
const addPoint = (score) => ({ ...score, points: score.points + 1 });

test('a page writes over nothing that it has not seen', () => {
  const [here, there] = [savedScore(), savedScore()];
  there.save(OTHER);
  expect(here.save(SCORE)).toBe(false);
  here.clear();
  expect(here.load()).toEqual(OTHER);
  expect(here.save(SCORE)).toBe(true);
});

test("an update builds on another page's value", () => {
  const [here, there] = [savedScore(), savedScore()];
  there.save(OTHER);
  expect([here.update(addPoint), there.update(addPoint)]).toEqual([true, true]);
  expect(here.load().points).toBe(11);
});

function follow(score) {
  const window = new EventTarget();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('removeEventListener', window.removeEventListener.bind(window));
  const given = [];
  const stop = score.follow((value) => given.push(value));
  return { given, stop, fire: (type) => window.dispatchEvent(new Event(type)) };
}

test.for(['storage', 'pageshow', 'visibilitychange'])(
  "on %s a follower is given other pages' changes, once, until it stops",
  (type) => {
    const [here, there] = [savedScore(), savedScore()];
    const { given, stop, fire } = follow(here);
    here.save(SCORE);
    fire(type);
    there.update(() => OTHER);
    fire(type);
    fire(type);
    there.clear();
    fire(type);
    stop();
    there.save(SCORE);
    fire(type);
    expect(given).toEqual([OTHER, undefined]);
  },
);

test('a working copy that is out of date is not saved, even if other code has loaded since', () => {
  const [here, there] = [savedScore(), savedScore()];
  const { given } = follow(here);
  there.save(OTHER);
  here.load();
  expect(here.save(SCORE)).toBe(false);
  expect(given).toEqual([OTHER]);
});

test('nothing is written back after an erase', () => {
  const score = savedScore();
  items.set('labyrinth-arcade.erasures', textOf(1, 1));
  expect([score.save(SCORE), score.update(() => SCORE)]).toEqual([false, false]);
  expect(items.has(KEY)).toBe(false);
});

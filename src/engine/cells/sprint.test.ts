import { expect, test } from 'vitest';
import { effortOf } from '../play/effort.ts';
import { sprintMaze } from './sprint.ts';

const mazesOf = (seed, count) =>
  Array.from({ length: count }, (_, index) => sprintMaze(seed, index + 1));

test.each(['abc', 'Zoë', 'x'.repeat(64)])(
  'the mazes of seed %s get harder, on every tiling',
  (seed) => {
    const mazes = mazesOf(seed, 14);
    const efforts = mazes.map(effortOf);
    efforts.slice(1).forEach((effort, index) => expect(effort).toBeGreaterThan(efforts[index]));
    expect(new Set(mazes.slice(0, 5).map(({ options }) => options.tiling)).size).toBe(4);
  },
);

test('a seed gives the same mazes again, and another seed others', () => {
  expect(mazesOf('abc', 5)).toEqual(mazesOf('abc', 5));
  expect(sprintMaze('abd', 5).open).not.toEqual(sprintMaze('abc', 5).open);
});

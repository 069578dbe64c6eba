import { describe, expect, test } from 'vitest';
import { toSvg } from '#engine/drawing/svg.ts';
import { pathData } from '#engine/drawing/paths.ts';
import { levelPuzzle } from '#engine/play/attempt.ts';
import { receive } from '#engine/play/receive.ts';
import { levelResult } from '#engine/play/result.ts';
import { faultOn, movesOn, routeOf } from '#engine/play/route.ts';
import { schemaPuzzle } from '#engine/tiles/puzzle.ts';
import { EVERY_KIND } from '#tests/support/every-kind.ts';
import { API_LIMITS, openLink, playLink } from './index.ts';
import { KIND_NAMES, kindOf } from './table.ts';
import { paramsOf } from './params.ts';

const SITE = 'https://example.org';

test('the shared suites have a maze of every kind', () => {
  const kinds = Object.values(EVERY_KIND).map((link) => kindOf(paramsOf(link)));
  expect(new Set(kinds)).toEqual(new Set(KIND_NAMES));
});

describe.for(Object.entries(EVERY_KIND))('%s', ([, link]) => {
  test('its recipe and the link of its page name the same maze, whatever seed stands by', async () => {
    const { recipe, puzzle } = await openLink(link);
    for (const again of [recipe, SITE + playLink(recipe), `${SITE}/embed/${recipe}`]) {
      const made = await openLink(again, { seed: 'other' });
      expect([made.recipe, made.puzzle.send()]).toEqual([recipe, puzzle.send()]);
    }
  });

  test('a referee rebuilds it from plain data, and scores the best route in full', async () => {
    const { puzzle } = await openLink(link, { limits: API_LIMITS });
    const sent = JSON.stringify(puzzle.send());
    expect(sent).not.toMatch(/"(seed|solution)"/);
    const theirs = receive(JSON.parse(sent));
    const route = routeOf(puzzle, puzzle.solution);
    expect(faultOn(theirs, route)).toBeUndefined();
    expect(faultOn(theirs, route.slice(0, -1)).reason).toBe('short_of_door');
    expect(faultOn(theirs, route.concat(route.at(-1))).reason).toBe('past_door');

    const moves = movesOn(theirs, route);
    const end = { level: 1, seed: '', outcome: 'solved', moves, elapsedMs: 0 };
    expect(levelResult(theirs, end, 0)).toMatchObject({
      steps: puzzle.bestSteps,
      points: 150 * puzzle.weight(),
    });
    const drawn = ({ draw }) => draw().layers.map(({ path }) => pathData(path));
    expect(drawn(theirs)).toEqual(drawn(puzzle));
  });

  test('it prints with and without its solution', async () => {
    const { puzzle } = await openLink(link);
    expect(toSvg(puzzle.print(), '')).not.toContain('id="solution"');
    expect(toSvg(puzzle.print({ solution: true }), '')).toContain('id="solution"');
  });
});

test.for([
  ['/api/v1/schemas/4.svg?seed=a', '?level=4&seed=a'],
  ['/api/v1/mazes/polar.png?level=3&seed=a', '?tiling=polar&level=3&seed=a'],
  ['/labyrinth/maze/?level=3&seed=a', '?tiling=square&level=3&seed=a'],
  ['/labyrinth/workshop/?tiling=hexagon&level=3', '?tiling=hexagon&level=3&seed=spare'],
  ['/labyrinth/?level=2&limit=off', '?level=2&seed=spare'],
  ['/labyrinth/expedition/stage/?world=Hive', '?world=hive&stage=1'],
])('%s is %s', async ([link, recipe]) => {
  expect((await openLink(SITE + link, { seed: 'spare' })).recipe).toBe(recipe);
});

test.for([
  ['https://example.org/other/?level=1', /names no maze/],
  ['hello', /names no maze/],
  ['/labyrinth/?daily', /names no maze/],
  ['/daily/?date=2026-12-20', /kept on the server/],
  ['?level=11', /from 1 to 10/],
  ['?world=moon', /world must be/],
  ['?tiling=square&columns=100&rows=100', /3,?600/],
  ['#schema=1.AAAA', /damaged/],
])('%s is refused', async ([link, cause]) => {
  await expect(openLink(link, { limits: API_LIMITS })).rejects.toThrow(cause);
});

test.for(['?level=4', '?custom&width=31', '?tiling=polar&rings=6', '?world=hive&stage=3'])(
  '%s can be made easier and harder',
  async (link) => {
    const weights = [];
    for (const shift of [-2, 0, 2]) weights.push((await openLink(link, { shift })).puzzle.weight());
    expect(weights[0]).toBeLessThan(weights[1]);
    expect(weights[1]).toBeLessThan(weights[2]);
  },
);

test('a gate stops a route that has not fetched its key', async () => {
  const { puzzle } = await openLink('?world=vault&stage=1');
  const { maze } = puzzle.send();
  const open = receive({ maze: { ...maze, gates: [] } });
  const fault = faultOn(puzzle, routeOf(open, open.solution));
  expect(fault.reason).toBe('through_wall');
  expect(maze.gates.map(({ cell }) => cell)).toContain(routeOf(open, open.solution)[fault.index]);
});

test('weighed by its effort, each of the ten levels comes within one of its number', () => {
  for (let level = 1; level <= 10; level++) {
    const seeds = Array.from({ length: 20 }, (_, seed) => String(seed));
    const weights = seeds.map((seed) => schemaPuzzle(levelPuzzle(level, seed).schema).weight());
    const mean = weights.reduce((sum, weight) => sum + weight) / seeds.length;
    expect(Math.abs(mean - level)).toBeLessThanOrEqual(1);
  }
});

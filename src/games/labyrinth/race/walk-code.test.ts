import { expect, test, vi } from 'vitest';
import { receive } from '#engine/play/receive.ts';
import { levelResult } from '#engine/play/result.ts';
import { movesOn, routeOf } from '#engine/play/route.ts';
import { openLink } from '#formats/recipes/index.ts';
import { EVERY_KIND } from '#tests/support/every-kind.ts';
import { ghostIn, withWalk } from './challenge-link.ts';
import { encodeWalks, replayWalks } from './walk-code.ts';

function walked(puzzle, msPerStep, trail = puzzle.solution) {
  // A long think before the third step.
  const times = Array.from(
    trail,
    (_, nth) => msPerStep * (nth + 1) + (nth >= 2 ? 20 * msPerStep : 0),
  );
  const end = { level: 1, seed: '', outcome: 'solved', moves: trail, elapsedMs: times.at(-1) };
  return { ...levelResult(puzzle, end, 0), trail, times, assisted: false };
}

test.for(Object.entries(EVERY_KIND))(
  '%s: a walk comes back with its times and points',
  async ([, link]) => {
    const { puzzle } = await openLink(link);
    const result = walked(puzzle, 250);
    expect(
      replayWalks(
        encodeWalks([result], () => puzzle),
        () => puzzle,
      ),
    ).toEqual([result]);

    // A walk in a room was made on the maze as the room sent it.
    const sent = receive(puzzle.send());
    const there = walked(sent, 250, movesOn(sent, routeOf(puzzle, puzzle.solution)));
    expect(
      replayWalks(
        encodeWalks([there], () => sent),
        () => puzzle,
      ),
    ).toEqual([result]);
  },
);

const { puzzle } = await openLink('?level=1&seed=abc');
const codeOf = (...results) => encodeWalks(results, () => puzzle);

test('a name and a level that was given up survive a link, even at the end of a sentence', () => {
  const link = withWalk(
    '/?a#schema=x',
    'reply',
    codeOf(walked(puzzle, 100), { outcome: 'timeout' }),
    'A & B #1',
  );
  const params = new URLSearchParams(`${link.split('#')[1]}).`);
  expect(ghostIn(params, 'reply', () => puzzle)).toMatchObject({
    name: 'A & B #1',
    results: [{ outcome: 'solved' }, { outcome: 'gave-up', points: 0 }],
  });
});

test('a walk that is cut short, too long or too fast is refused', () => {
  const code = codeOf(walked(puzzle, 100));
  for (let length = 0; length < code.length; length++)
    expect(() => replayWalks(code.slice(0, length), () => puzzle)).toThrow(/damaged/);
  expect(() => replayWalks(`${code}.0`, () => puzzle, 1)).toThrow(/damaged/);
  expect(() => replayWalks(codeOf(walked(puzzle, 5)), () => puzzle)).toThrow(/faster/);
});

test("a run's ghost leaves out the level that its player stopped in, and reads a released reply", async () => {
  const solved = { ...walked(puzzle, 100), seed: 'abc', times: undefined };
  const results = [solved, { ...solved, level: 2, outcome: 'gave-up', moves: '', points: 0 }];
  vi.stubGlobal('fetch', async () => Response.json({ name: 'Ada', results }));
  const { readGhost } = await import('./ghost.ts');
  const params = new URLSearchParams({ by: 'Bo', got: '144-0', walk: codeOf(walked(puzzle, 100)) });
  const { ghost, reply } = await readGhost('id', params);
  vi.unstubAllGlobals();
  expect(ghost.results.map(({ times }) => times)).toEqual([walked(puzzle, 100).times]);
  expect(reply).toEqual({ name: 'Bo', points: [144, 0], isClaim: true });
});

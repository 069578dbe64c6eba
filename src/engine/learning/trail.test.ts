/** Each trail is judged from its JSON alone, by arithmetic that shares nothing with its topic. */
import * as fc from 'fast-check';
import { englishDataset } from 'obscenity';
import { expect, test } from 'vitest';
import { generateLearningMaze } from './generate.ts';
import { toLearningObject } from './write.ts';
import { TOPICS } from './topics/index.ts';

const trailOf = (options) =>
  toLearningObject(generateLearningMaze({ kind: 'trail', ...options }), { solution: true });
const whole = (min, max) => fc.integer({ min, max });
const divisors = (number) =>
  Array.from({ length: number }, (_, nth) => nth + 1).filter((by) => number % by === 0);
const word = fc.stringMatching(/^[a-z]{3,9}$/);

/** A topic's settings, and whether a label fits as the nth of a route that began with `first`. */
const JUDGES = {
  multiples: [{ of: whole(2, 100) }, ({ of }, label) => Number.isInteger(label / of)],
  even: [{ max: whole(6, 1000) }, (_, label) => /[02468]$/.test(label)],
  odd: [{ max: whole(6, 1000) }, (_, label) => /[13579]$/.test(label)],
  primes: [{ max: whole(20, 1000) }, (_, label) => divisors(Number(label)).length === 2],
  factors: [
    { of: whole(6, 1000).filter((of) => divisors(of).length > 2) },
    ({ of }, label) => Number.isInteger(of / label),
  ],
  fractions: [
    { of: fc.tuple(whole(1, 20), whole(1, 20)).map((parts) => parts.join('/')) },
    ({ of }, label) => {
      const [[a, b], [c, d]] = [of.split('/'), label.split('/')];
      return a * d === b * c;
    },
  ],
  counting: [
    {
      step: whole(1, 25),
      direction: fc.constantFrom('on', 'back'),
      from: fc.option(whole(50, 300), { nil: undefined }),
    },
    ({ step, direction, from }, label, nth, first) =>
      Number(label) === (from ?? Number(first)) + nth * (direction === 'on' ? step : -step),
  ],
  alphabet: [
    { letters: fc.constantFrom('small', 'capital') },
    (_, label, nth) => parseInt(label, 36) - 10 === nth,
  ],
  spelling: [
    { words: fc.array(word, { minLength: 1, maxLength: 10 }).map((words) => words.join(', ')) },
    ({ words }, label, nth) => words.replaceAll(', ', '')[nth] === label,
  ],
  own: [
    {
      fits: fc.constant('cat\ndog\nwhale\nbat\nox\nrat\nfox\nelk\nyak'),
      misses: fc.constant('cod\nowl\nnewt\nant\nbee\neel\nemu\ntoad\ncrab'),
      level: whole(1, 12),
    },
    ({ fits }, label) => fits.split('\n').includes(label),
  ],
};

/** Every way from the start that keeps to what fits, and enters no cell twice. */
function fittingWalks({ passages, labels, start, doors }, fits) {
  const walks = { routes: [], deadEnds: 0 };
  function walkOn(cells) {
    const here = cells.at(-1);
    if (doors.includes(here)) return walks.routes.push(cells);
    const onward = passages
      .flatMap((pair) => (pair.includes(here) ? pair[0] + pair[1] - here : []))
      .filter((next) => !cells.includes(next) && fits(labels[next], cells.length, labels[start]));
    if (onward.length === 0) walks.deadEnds++;
    for (const next of onward) walkOn([...cells, next]);
  }
  if (fits(labels[start], 0, labels[start])) walkOn([start]);
  return walks;
}

test('every topic has a judge', () => {
  expect(Object.keys(JUDGES)).toEqual(Object.keys(TOPICS.trail));
});

test.for(Object.entries(JUDGES))(
  'exactly one route fits: %s',
  async ([topic, [settings, judge]]) => {
    const tiling = fc.constantFrom('square', 'hexagon');
    const seed = fc.nat().map(String);
    const property = fc.property(
      fc.record({ tiling, level: whole(1, 20), seed, ...settings }),
      (options) => {
        const maze = trailOf({ topic, ...options });
        const { routes, deadEnds } = fittingWalks(maze, (...asked) => judge(options, ...asked));
        expect(routes).toEqual([maze.solution]);
        expect(deadEnds).toBeLessThanOrEqual(options.level < 10 ? 0 : 4);
        expect(maze.labels).toHaveLength(maze.cells.length);
        expect(maze.labels.every(Boolean)).toBe(true);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  },
);

test('every cell is open to all its neighbours, so no wall shows the way', () => {
  expect(trailOf({ columns: 5, rows: 6 }).passages).toHaveLength(4 * 6 + 5 * 5);
});

test('a hard trail has dead ends that fit', () => {
  for (const tiling of ['square', 'hexagon']) {
    const maze = trailOf({ of: 7, level: 20, tiling });
    expect(fittingWalks(maze, (label) => label % 7 === 0).deadEnds).toBe(4);
  }
});

test('the other numbers are near misses', () => {
  const misses = trailOf({ of: 7, level: 20 }).labels.filter((label) => label % 7 !== 0);
  expect(misses).toEqual(expect.arrayContaining(['27', '34']));
  expect(misses.filter((label) => [3, 4].includes(label % 7) && !label.endsWith('7'))).toEqual([]);
});

test('fillers spell no word of a published list of rude ones, along any line either way', () => {
  const { blacklistedTerms } = englishDataset.build();
  const rude = blacklistedTerms.map(
    ({ id }) =>
      englishDataset.getPayloadWithPhraseMetadata({ termId: id }).phraseMetadata.originalWord,
  );
  const anyRude = new RegExp([...new Set(rude)].join('|'));
  for (let seed = 0; seed < 60; seed++) {
    const words = 'star, this, box, fact, cute, sauna, tusk';
    const { labels } = trailOf({
      topic: 'spelling',
      words,
      columns: 10,
      rows: 10,
      seed: `${seed}`,
    });
    const lines = labels.flatMap((_, cell) =>
      [-1, 0, 1].flatMap((dx) =>
        [-1, 0, 1].map((dy) => {
          let line = '';
          for (let [x, y] = [cell % 10, Math.floor(cell / 10)]; dx || dy; x += dx, y += dy) {
            if (Math.min(x, y) < 0 || Math.max(x, y) > 9) break;
            line += labels[10 * y + x];
          }
          return line;
        }),
      ),
    );
    expect(lines.filter((line) => anyRude.test(line))).toEqual([]);
  }
});

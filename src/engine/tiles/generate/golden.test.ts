import { expect, test } from 'vitest';
import { GOLDEN_CUSTOM, goldenText } from '#tests/golden/custom.ts';
import { GOLDEN_LEVELS, GOLDEN_SWEEPS } from '#tests/golden/levels.ts';
import { shortHash } from '#tests/support/hash.ts';
import {
  algorithmsFor,
  formatSchema,
  generateLevel,
  generateSchema,
  SHAPES,
} from '#library/index.ts';

test.for(GOLDEN_LEVELS)(
  'level $level of seed $seed never changes',
  async ({ level, seed, hash }) => {
    expect(await shortHash(formatSchema(generateLevel(level, seed)))).toBe(hash);
  },
);

test.for([...GOLDEN_SWEEPS.keys()])(
  '200 seeds of the level at index %i never change',
  async (index) => {
    const texts = Array.from({ length: 200 }, (_, seed) =>
      formatSchema(generateLevel(index + 1, String(seed))),
    );
    expect(await shortHash(texts.join(''))).toBe(GOLDEN_SWEEPS[index]);
  },
);

test.for(GOLDEN_CUSTOM)('a $shape by $algorithm never changes', async (golden) => {
  expect(await shortHash(goldenText({ generateSchema, formatSchema }, golden))).toBe(golden.hash);
});

test('every algorithm is pinned in every shape that it follows', () => {
  const pairs = SHAPES.flatMap((shape) => algorithmsFor(shape).map((name) => `${name} ${shape}`));
  expect(GOLDEN_CUSTOM.map(({ algorithm, shape }) => `${algorithm} ${shape}`)).toEqual(pairs);
});

import { expect, test } from 'vitest';
import { GOLDEN_LEVELS, GOLDEN_SWEEPS } from '../../../../tests/golden/levels.ts';
import { shortHash } from '../../../../tests/support/hash.ts';
import { formatSchema, generateLevel } from '../../index.ts';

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

import { expect, test } from 'vitest';
import { GOLDEN_JOURNEYS, goldenJourneyText } from '#tests/golden/journeys.ts';
import { shortHash } from '#tests/support/hash.ts';

test.for(GOLDEN_JOURNEYS)('the first ten mazes of $name never change', async ({ name, hash }) => {
  expect(await shortHash(goldenJourneyText(name))).toBe(hash);
});

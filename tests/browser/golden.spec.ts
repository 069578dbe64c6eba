import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { GOLDEN_CUSTOM } from '../golden/custom.ts';
import { GOLDEN_LEARNING } from '../golden/learning.ts';
import { GOLDEN_MAZES } from '../golden/mazes.ts';
import { GOLDEN_JOURNEYS } from '../golden/journeys.ts';
import { shortHash } from '../support/hash.ts';

test('Chromium meets the golden hashes of custom schemas, mazes and stages', async ({ page }) => {
  const contents = `
    import * as engine from './src/library/index.ts';
    import { goldenText } from './tests/golden/custom.ts';
    import { goldenMazesText } from './tests/golden/mazes.ts';
    import { goldenJourneyText } from './tests/golden/journeys.ts';
    globalThis.journeyTextOf = goldenJourneyText;
    import { goldenLearningText } from './tests/golden/learning.ts';
    globalThis.learningTextOf = (name) => goldenLearningText(engine, name);
    globalThis.textOf = (golden) => goldenText(engine, golden);
    globalThis.mazesTextOf = (golden) => goldenMazesText(engine, golden);`;
  const stdin = { contents, resolveDir: join(import.meta.dirname, '../..') };
  const [bundle] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
  await page.addScriptTag({ content: bundle.text });
  for (const golden of GOLDEN_CUSTOM) {
    const text = await page.evaluate((one) => globalThis.textOf(one), golden);
    expect(await shortHash(text), `a ${golden.shape} by ${golden.algorithm}`).toBe(golden.hash);
  }
  for (const [name, hash] of Object.entries(GOLDEN_LEARNING)) {
    const text = await page.evaluate((one) => globalThis.learningTextOf(one), name);
    expect(await shortHash(text), name).toBe(hash);
  }
  for (const golden of GOLDEN_MAZES) {
    const text = await page.evaluate((one) => globalThis.mazesTextOf(one), golden);
    expect(await shortHash(text), golden.value).toBe(golden.hash);
  }
  for (const { name, hash } of GOLDEN_JOURNEYS) {
    const text = await page.evaluate((one) => globalThis.journeyTextOf(one), name);
    expect(await shortHash(text), name).toBe(hash);
  }
});

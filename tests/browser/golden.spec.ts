import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { GOLDEN_CUSTOM } from '../golden/custom.ts';
import { shortHash } from '../support/hash.ts';

test('Chromium meets the golden hashes of custom schemas', async ({ page }) => {
  const contents = `
    import * as engine from './src/library/index.ts';
    import { goldenText } from './tests/golden/custom.ts';
    globalThis.textOf = (golden) => goldenText(engine, golden);`;
  const stdin = { contents, resolveDir: join(import.meta.dirname, '../..') };
  const [bundle] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
  await page.addScriptTag({ content: bundle.text });
  for (const golden of GOLDEN_CUSTOM) {
    const text = await page.evaluate((one) => globalThis.textOf(one), golden);
    expect(await shortHash(text), `a ${golden.shape} by ${golden.algorithm}`).toBe(golden.hash);
  }
});

import { expect, test } from 'vitest';
import { keyOf, newRun } from '../testing/client.ts';
import { meteredDatabase } from '../testing/database.ts';

test('a whole game with its record writes at most 45 rows', async () => {
  const { rows, bindings } = meteredDatabase();
  const run = await newRun({ playerKey: keyOf('ada') }, { bindings });
  for (let level = 1; level <= 10; level++) await run.solve(level);
  expect((await run.record('Ada')).body).toMatchObject({ levels: 10, rank: 1 });
  expect(rows.written).toBeGreaterThan(20);
  expect(rows.written).toBeLessThanOrEqual(45);
});

import { expect, test } from '@playwright/test';
import { newCaller, recordRun, wholeBoard } from '../support/bot.ts';
import { killFamily } from '../support/processes.ts';
import { startServer, temporaryFolder } from '../support/server.ts';

const scores = (records) => records.map(({ id, points }) => `${id} ${points}`).sort();

test('200 runs at once, with every call sent twice, lose and double no record', async () => {
  test.slow();
  using folder = temporaryFolder();
  await using server = await startServer(folder.path);
  const saved = await Promise.all(
    Array.from({ length: 200 }, (_, index) => {
      const once = newCaller(server.url);
      // Any status but a success throws.
      const send = async (...call) => {
        const [first, second] = await Promise.all([once(...call), once(...call)]);
        // Only a level's clock may differ between the two.
        const clock = call[1].endsWith('/start') ? { elapsedMs: 0 } : {};
        expect({ ...second, ...clock }).toEqual({ ...first, ...clock });
        return first;
      };
      return recordRun(server.url, `Bot ${index}`, { levels: 2, send });
    }),
  );
  for (const board of ['all', 'week']) {
    const { total, records } = await wholeBoard(server.url, `division=bots&board=${board}`);
    expect(total).toBe(200);
    expect(scores(records)).toEqual(scores(saved));
  }
});

test('every acknowledged record is there after the server is killed under load', async () => {
  using folder = temporaryFolder();
  await using server = await startServer(folder.path);
  const acknowledged = [];
  const players = await Promise.allSettled(
    Array.from({ length: 12 }, async () => {
      for (let game = 0; game < 30; game++) {
        if (acknowledged.push(await recordRun(server.url, 'Bot')) === 40)
          killFamily(server.job.child.pid);
      }
    }),
  );
  expect(players.filter(({ status }) => status === 'rejected')).toHaveLength(12);
  expect(acknowledged.length).toBeGreaterThanOrEqual(40);

  await using restarted = await startServer(folder.path);
  const { total, records } = await wholeBoard(restarted.url);
  expect(scores(records)).toEqual(expect.arrayContaining(scores(acknowledged)));
  expect(total).toBe(records.length);
  for (const { rank, points } of records)
    expect(rank).toBe(1 + records.filter((other) => other.points > points).length);
});

import { expect, test } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { admin } from '../support/admin.ts';
import { startFakeCloudflare } from '../support/cloudflare.ts';
import { fillBoard } from '../support/filled-board.ts';
import { npmRun } from '../support/server.ts';

test.slow();
// Both write the same copy of the configuration.
test.describe.configure({ mode: 'default' });

async function deploy(args, env) {
  const job = npmRun('deploy', args, env);
  expect(await job.ended, job.output).toBe(0);
  return job.output;
}

test('a dry run needs no account, and lists the bindings', async () => {
  const output = await deploy(['--dry-run']);
  for (const binding of ['DB', 'ASSETS', 'ROOMS', 'NEW_RUNS', 'RUNS_PER_DAY'])
    expect(output).toContain(`env.${binding} `);
});

test('deploy creates, migrates and uploads in that order, and a second one loses nothing', async () => {
  await using cloudflare = await startFakeCloudflare();
  const { account, env } = cloudflare;
  const migrations = readdirSync('migrations').filter((file) => file.endsWith('.sql'));
  await deploy([], env);
  expect(account.steps.splice(0)).toEqual(['create', ...migrations.map(() => 'migrate'), 'deploy']);
  expect(account.assets).toContain('/labyrinth/index.html');
  expect(account.worker.exports.Room).toMatchObject({ type: 'durable-object', storage: 'sqlite' });
  expect(account.schedules).toHaveLength(1);
  expect(account.worker.observability.logs.invocation_logs).toBe(false);

  for (const sql of fillBoard(1, 3)) account.sqlite.exec(sql);
  await deploy([], env);
  expect(account.steps).toEqual(['deploy']);
  expect(account.worker.bindings).toContainEqual({
    name: 'DB',
    type: 'd1',
    database_id: account.databases[0].uuid,
  });

  expect(await admin(['hide', '2'.padStart(20, '0'), '--remote'], { env })).toContain('"Player 2"');
  const names = account.sqlite.prepare('select name from bests order by name').all();
  expect(names.map(({ name }) => name)).toEqual(['Player 1', 'Player 3']);
});

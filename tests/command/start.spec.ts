import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newCaller, recordRun } from '../support/bot.ts';
import { familyOf, processes } from '../support/processes.ts';
import { npmRun, startServer, temporaryFolder } from '../support/server.ts';

test('npm start serves from --data, names a taken port, and leaves nothing behind on Ctrl-C', async ({
  request,
}) => {
  using folder = temporaryFolder();
  const data = join(folder.path, 'new folder');
  await using server = await startServer(data);
  expect(await (await request.get(`${server.url}/api/v1/records`)).json()).toMatchObject({
    total: 0,
  });
  expect(
    readdirSync(data, { recursive: true }).filter((file) => /d1.*\.sqlite$/.test(file)),
  ).not.toEqual([]);
  // The local proxy must pass on an answer that comes before the body has been read.
  const response = await request.post(`${server.url}/api/v1/runs`, { data: 'x'.repeat(2_000_000) });
  expect(await response.json()).toMatchObject({ status: 413, code: 'body_too_large' });

  const second = npmRun('start', ['--port', String(server.port), '--data', data]);
  expect(await second.ended).toBe(1);
  expect(second.output).toContain(`Port ${server.port} is already in use`);

  const family = familyOf(server.job.child.pid);
  expect(family.length).toBeGreaterThan(3);
  await server.stop();
  await expect.poll(() => processes().filter(([id]) => family.includes(id))).toEqual([]);
});

test('SIGTERM to npm stops the server, which leaves no erased name in its files', async () => {
  using folder = temporaryFolder();
  await using server = await startServer(folder.path);
  const send = newCaller(server.url);
  await recordRun(server.url, 'Keptname');
  const { id, token } = await recordRun(server.url, 'Erasedname');
  await send('DELETE', `/runs/${id}`, token);
  const holding = (name) =>
    readdirSync(folder.path, { recursive: true }).filter(
      (file) =>
        /\.sqlite(-wal)?$/.test(file) && readFileSync(join(folder.path, file)).includes(name),
    );
  expect(holding('Erasedname')).not.toEqual([]);

  const family = familyOf(server.job.child.pid);
  server.job.child.kill('SIGTERM');
  await server.job.ended;
  await expect.poll(() => processes().filter(([id]) => family.includes(id))).toEqual([]);
  expect([holding('Erasedname').length, holding('Keptname').length]).toEqual([0, 1]);
});

test('a wrong option is refused before any work', async () => {
  const job = npmRun('start', ['--port', '99999']);
  expect(await job.ended).toBe(2);
  expect(job.output).toContain('A port is a whole number from 1 to 65535.');
});

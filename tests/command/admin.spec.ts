import { expect, test } from '@playwright/test';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { admin, readAll } from '../support/admin.ts';
import { recordRun, wholeBoard } from '../support/bot.ts';
import { familyOf } from '../support/processes.ts';
import { startServer, temporaryFolder } from '../support/server.ts';

test.slow();

test('hide, unhide and move change the boards of a running server', async () => {
  using folder = temporaryFolder();
  await using server = await startServer(folder.path);
  const run = (...args) => admin([...args, '--data', folder.path]);
  const board = async (division = 'bots') => {
    const { records, total } = await wholeBoard(server.url, `division=${division}`);
    expect(total).toBe(records.length);
    return records.map(({ rank, name }) => `${rank} ${name}`);
  };
  const family = familyOf(server.job.child.pid);
  const playerKey = 'the-key-of-a-nuisance';
  const best = await recordRun(server.url, 'Rude', { playerKey, levels: 3 });
  await recordRun(server.url, 'Rival', { levels: 2 });
  await recordRun(server.url, 'Polite', { playerKey });

  expect(await run('hide', `${server.url}/runs/${best.id}`)).toContain(
    `("Rude", ${best.points} points) is now hidden`,
  );
  expect(await board()).toEqual(['1 Rival', '2 Polite']);
  expect((await fetch(`${server.url}/runs/${best.id}`)).status).toBe(404);
  await run('hide', best.id, '--player');
  expect(await board()).toEqual(['1 Rival']);
  await run('unhide', best.id, '--player');
  expect(await board()).toEqual(['1 Rude', '2 Rival']);
  await run('move', best.id, 'people');
  expect([await board('people'), await board()]).toEqual([['1 Rude'], ['1 Rival', '2 Polite']]);
  expect(await admin(['hide', '0'.repeat(20), '--data', folder.path], { status: 1 })).toContain(
    'No run has the id',
  );
  // A restart would have replaced the server's processes, and dropped its rooms' sockets.
  expect(familyOf(server.job.child.pid)).toEqual(expect.arrayContaining(family));
});

test('a flood of keyless records is listed, tried out, and cleared with one command', async () => {
  using folder = temporaryFolder();
  await using server = await startServer(folder.path);
  const run = (...args) => admin([...args, '--data', folder.path]);
  const total = async (division) => (await wholeBoard(server.url, `division=${division}`)).total;
  await recordRun(server.url, 'Honest');
  const flood = await Promise.all(
    Array.from({ length: 30 }, (_, index) => recordRun(server.url, `Spam ${index}`)),
  );
  const filters = ['--name', 'SPAM', '--since', '1h', '--faster-than', '60000', '--board', 'all'];

  expect(await run('list', ...filters, '--limit', '2')).toMatch(
    /Name\n([\da-f]{20} +\S+ +bots +shown +\d+ +\d+ +Spam \d+\n){2}30 records, of which/,
  );
  expect(await run('hide', ...filters, '--dry-run')).toContain('30 runs would change.');
  expect(await total('bots')).toBe(31);
  await run('move', flood[0].id, flood[1].id, 'people');
  expect([await total('people'), await total('bots')]).toEqual([2, 29]);
  expect(await run('hide', ...filters)).toContain('30 runs changed.');
  expect([await total('people'), await total('bots')]).toEqual([0, 1]);
});

test('a mistake is named before any database is touched', async () => {
  using folder = temporaryFolder();
  const id = '0'.repeat(20);
  expect(await admin(['hide', "x' or 1=1"], { status: 2 })).toContain('An id is the 20');
  for (const [args, message] of [
    [['hide', '--dry-run'], 'either ids, or filters'],
    [['move', id, 'bots', '--name', 'x'], 'either ids, or filters'],
    [['hide', '--name', ''], 'every record'],
    [['list', '--since', '2026-02-30'], 'A time is'],
    [['list', '--date', '2026-02-03'], '--board week'],
  ]) {
    expect(await admin(args, { status: 2 })).toContain(message);
  }
  expect(await admin(['move', id, 'cats'], { status: 2 })).toContain('people, bots');
  expect(await admin(['hide', id, '--data', 'x', '--remote'], { status: 2 })).toContain(
    'cannot be used with',
  );
  expect(await admin(['hide', id, '--data', folder.path], { status: 1 })).toContain(
    'There is no database in',
  );
});

test('a backup restored into an empty folder gives the same boards, whatever the names', async () => {
  using folder = temporaryFolder();
  const [live, copy, file, damaged] = ['live', 'copy', 'backup.sql', 'damaged.sql'].map((name) =>
    join(folder.path, name),
  );
  await using server = await startServer(live);
  const names = ['BEGIN TRANSACTION;', 'COMMIT;', "O'Brien; -- \\n", '/* CASE "$$`', '迷路 🧭'];
  const records = await Promise.all(
    names.map((name, index) => recordRun(server.url, name, { levels: index + 1 })),
  );
  const paths = [
    '/records?division=bots',
    '/records?division=bots&board=week',
    ...records.map(({ id }) => `/runs/${id}`),
  ];
  const reads = await readAll(
    server.url,
    paths.map((path) => ({ path })),
  );
  await admin(['backup', file, '--data', live]);
  expect(await admin(['backup', file, '--data', live], { status: 1 })).toContain('never replaces');
  expect(await admin(['restore', file, '--data', live], { status: 1 })).toContain('holds runs');
  await server.stop();

  const text = readFileSync(file, 'utf8');
  writeFileSync(damaged, text.slice(0, text.lastIndexOf('INSERT')));
  expect(await admin(['restore', damaged, '--data', copy], { status: 1 })).toContain('cut short');
  // As an editor on Windows would save it.
  writeFileSync(file, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  await admin(['restore', file, '--data', copy]);
  await using restored = await startServer(copy);
  expect(await readAll(restored.url, reads)).toEqual(reads);
});

// Each is the backup of a released version, beside what that version answered. Never edit them.
for (const file of globSync('tests/fixtures/database-*.sql')) {
  test(`${file} opens whole, also in a folder that is being served`, async () => {
    using folder = temporaryFolder();
    await using server = await startServer(folder.path);
    await admin(['restore', file, '--data', folder.path]);
    const reads = JSON.parse(readFileSync(file.replace(/sql$/, 'json'), 'utf8'));
    expect(await readAll(server.url, reads)).toMatchObject(reads);
    expect((await recordRun(server.url, 'Newcomer')).rank).toBeGreaterThan(1);
  });
}

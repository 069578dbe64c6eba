import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { keyOf, quickRecord, wait } from '../testing/client.ts';
import { connect } from './d1.ts';
import { findRecords } from './moderation.ts';

test('each filter picks its records, bests or not, and they combine', async () => {
  await quickRecord('Last week', { ms: 20_000 });
  wait(7 * 86_400_000);
  await quickRecord('ZOË', { playerKey: keyOf('zoe'), ms: 1000 });
  const between = Date.now() + 1;
  await quickRecord('Zoë again', { playerKey: keyOf('zoe'), ms: 9000 });
  await quickRecord('100%', { playerKey: keyOf('daily'), mode: 'daily', ms: 12_000 });
  await quickRecord('Bot', { bot: true, ms: 100 });
  const picked = async (filter) =>
    (await findRecords(connect(env.DB), { date: '2027-03-17', ...filter })).map(({ name }) => name);

  expect(await picked({})).toEqual(['Bot', 'ZOË', 'Zoë again', '100%', 'Last week']);
  expect(await picked({ board: 'all' })).toEqual(['Bot', 'ZOË', 'Zoë again', 'Last week']);
  expect(await picked({ board: 'week', date: '2027-03-14' })).toEqual(['Last week']);
  expect(await picked({ board: 'daily' })).toEqual(['100%']);
  expect(await picked({ name: 'zoe\u0308' })).toEqual(['ZOË', 'Zoë again']);
  expect(await picked({ name: '%' })).toEqual(['100%']);
  expect(await picked({ until: between })).toEqual(['ZOË', 'Last week']);
  expect(await picked({ since: between, board: 'week' })).toEqual(['Bot', 'Zoë again']);
  expect(await picked({ fasterThan: 150, division: 'people' })).toEqual(['ZOË']);
});

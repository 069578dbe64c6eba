import { applyD1Migrations, reset } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import { solve } from '#tests/support/search.ts';
import { board, call, keyOf, quickRecord, wait } from '../testing/client.ts';
import { dump, watchedDatabase } from '../testing/database.ts';

const [ADA, GONE] = [keyOf('ada'), keyOf('gone')];

/** Every kind of write, by a client that repeats a call on 503. Write number `faulty` fails. */
async function play(faulty, moment) {
  await reset();
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  vi.setSystemTime('2027-03-10T12:00:00Z');
  await quickRecord('Earlier', { playerKey: ADA, ms: 20_000 });
  const regretted = await quickRecord('Regretted', { playerKey: ADA, ms: 9000 });
  await quickRecord('Gone', { playerKey: GONE, ms: 1000 });

  let [writes, refusals] = [0, 0];
  const DB = watchedDatabase(async (run, statements) => {
    const fails = statements.some(({ sql }) => !/^select/.test(sql)) && ++writes === faulty;
    if (fails && moment === 'after') await run();
    if (fails) throw new Error('D1_ERROR: injected');
    return run();
  });
  async function send(method, path, token, body) {
    const answer = await call(method, path, { token, body, bindings: { DB } });
    if (answer.status !== 503) return answer.body;
    refusals++;
    return send(method, path, token, body);
  }

  await send('DELETE', `/runs/${regretted.id}`, regretted.token);
  const answers = [];
  for (const mode of ['tournament', 'daily']) {
    const token = mode.padEnd(32, '-');
    const { id } = await send('POST', '/runs', undefined, { token, mode, playerKey: ADA });
    const { schema, ranked } = await send('POST', `/runs/${id}/levels/1/start`, token);
    wait(6200);
    const { points } = await send('POST', `/runs/${id}/levels/1/finish`, token, {
      moves: solve(schema.rows),
    });
    answers.push({
      ranked,
      points,
      record: await send('POST', `/runs/${id}/record`, token, { name: mode }),
    });
  }
  await send('DELETE', '/players/me', GONE);

  const { runs, counts, quotas } = await dump();
  const boards = await Promise.all(['all', 'week', 'daily'].map((name) => board(`board=${name}`)));
  return {
    writes,
    refusals,
    state: {
      answers,
      boards,
      counts,
      used: quotas.map(({ used }) => used).sort(),
      names: runs.map(({ name }) => name).sort(),
    },
  };
}

test.for(['before', 'after'])(
  'a database error %s each write in turn ends in the same state',
  async (moment) => {
    using log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const clean = await play();
    expect(clean).toMatchObject({
      writes: 13,
      refusals: 0,
      state: { names: ['Earlier', 'daily', 'tournament'] },
    });
    for (let faulty = 1; faulty <= clean.writes; faulty++) {
      const { refusals, state } = await play(faulty, moment);
      expect({ faulty, refusals, state }).toEqual({ faulty, refusals: 1, state: clean.state });
    }
    expect(log).toHaveBeenCalledTimes(clean.writes);
    expect(log.mock.calls.join()).not.toMatch(/ada-|gone-|tournament-|daily-|Earlier|2001:db8/);
  },
);

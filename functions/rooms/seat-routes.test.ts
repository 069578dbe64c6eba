import { evictDurableObject } from 'cloudflare:test';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../shared/calendar.ts';
import { expectProblem, wait } from '../testing/client.ts';
import { newRoom, objectOf, rowsOf } from '../testing/rooms.ts';

const TOKEN = 'a-token-of-at-least-32-characters';
const ROSTER = ['Ada Byron', ' Ben  Smith', '', 'Ben Stone', 'Alexandria Papadopoulos-Smith'];
const namesOf = (list) => list.map(({ name }) => name);
const passFor = async (room, { id }, token = room.hostToken) =>
  (await room.on('POST', `/players/${id}/pass`, token)).body.pass;

describe('a roster', () => {
  test('shows a visitor only the free seats, and the host who has not come', async () => {
    const room = await newRoom({ roster: ROSTER });
    const { seats } = await room.visit();
    expect(namesOf(seats)).toEqual(['Ada B.', 'Ben Sm.', 'Ben St.', 'Alexandria P.']);
    expect((await room.join({ seat: seats[3].id })).name).toBe('Alexandria P.');
    expect((await room.join('BEN SMITH')).name).toBe('Ben Smith');
    expectProblem(await room.knock({ name: 'Cy' }), 409, 'not_on_roster');
    expectProblem(await room.knock({ name: 'ben smith' }), 409, 'name_taken', /pass/);
    expectProblem(await room.knock({ seat: seats[3].id }), 409, 'name_taken');

    const seen = await room.visit();
    expect(namesOf(seen.seats)).toEqual(['Ada B.', 'Ben St.']);
    expect(JSON.stringify(seen)).not.toMatch(/Byron|Stone|Smith|Alexandria/);
    const awaited = (await room.read()).players.filter(({ presence }) => presence === 'awaited');
    expect(namesOf(awaited)).toEqual(['Ada Byron', 'Ben Stone']);
    expect((await room.join('ada b.')).name).toBe('Ada B.');
    await room.change({ locked: true });
    expect((await room.visit()).seats).toEqual([]);
  });

  test('tells nobody a family name for taking a seat, also after a rename', async () => {
    const room = await newRoom({ roster: ROSTER, toLevel: 1 });
    const ada = await room.join({ seat: (await room.visit()).seats[0].id });
    await room.on('PATCH', `/players/${ada.id}`, room.hostToken, { name: 'Ada Lovelace' });
    await room.begin();
    await ada.solve(1);
    const seenWith = async (token) =>
      JSON.stringify([await room.read(token), (await room.on('GET', '/rounds/1', token)).body]);
    expect((await seenWith(ada.token)).match(/"Ada L[^"]*/g)).toEqual(Array(3).fill('"Ada L.'));
    expect(await seenWith(room.hostToken)).not.toContain('Ada L.');
    expect((await room.table())[0].name).toBe('Ada Lovelace');
  });

  test('can be changed or dropped, and whoever has joined stays', async () => {
    const room = await newRoom();
    const [ada] = [await room.join('ada byron'), await room.join('Guest')];
    await room.change({ roster: ROSTER });
    const { body } = await room.change({ roster: ['Ada Byron', 'Cy'] });
    expect(namesOf(body.players)).toEqual(['Ada Byron', 'Guest', 'Cy']);
    expect([body.players[0].id, body.roster]).toEqual([ada.id, ['Ada Byron', 'Cy']]);
    const tooMany = Array.from({ length: 100 }, (_, index) => `Pupil ${index}`);
    expectProblem(await room.change({ roster: tooMany }), 409, 'room_full', /102/);
    await room.change({ roster: null });
    await room.join('Di');
    expect(namesOf((await room.read()).players)).toEqual(['Ada Byron', 'Guest', 'Di']);
    expect((await room.visit()).players).toEqual([]);
  });

  test('does not keep a round waiting for those who have not come', async () => {
    const room = await newRoom({ roster: ROSTER, toLevel: 1 });
    const ada = await room.join('Ada Byron');
    await room.begin();
    await ada.solve(1);
    expect((await room.read()).state).toBe('finished');
  });
});

describe('a pass', () => {
  test('moves a seat with its results, once, even in a locked room', async () => {
    const room = await newRoom({ pace: 'anytime' });
    const ada = await room.join('Ada');
    await ada.solve(1);
    await room.change({ locked: true });
    const pass = await passFor(room, ada, ada.token);
    expect(await passFor(room, ada)).toBe(pass);
    const body = { pass: ` ${pass.toLowerCase()}`, token: TOKEN };
    const [moved] = await Promise.all([room.join(body), room.join(body)]);
    expect([moved.id, moved.name]).toEqual([ada.id, 'Ada']);
    expect((await moved.attempt()).results).toMatchObject([{ points: 125 }]);
    expectProblem(await room.knock({ pass }), 401, 'wrong_pass');
    expectProblem(await ada.start(2), 401, 'wrong_token', /another device/);
    expect((await room.read(ada.token)).you).toEqual({ role: 'visitor', gone: 'moved' });
  });

  test("lapses after a day, and is not spent on another player's token", async () => {
    const room = await newRoom();
    const [ada, bo] = [await room.join('Ada'), await room.join('Bo')];
    const pass = await passFor(room, ada);
    expectProblem(await room.knock({ pass, token: bo.token }), 400, 'invalid_body');
    expectProblem(await room.knock({ pass: 'nonsense' }), 401, 'wrong_pass');
    wait(DAY_MS);
    expectProblem(await room.knock({ pass }), 401, 'wrong_pass');
  });
});

describe('leaving', () => {
  test('keeps the seat and its marks, and holds nobody up', async () => {
    const room = await newRoom({ toLevel: 2 });
    const [ada, bo] = [await room.join('Ada'), await room.join('Bo')];
    await room.begin();
    await ada.solve(1);
    expect((await room.on('POST', `/players/${ada.id}/leave`, ada.token)).status).toBe(204);
    expectProblem(await room.knock({ name: 'Ada' }), 409, 'name_taken');
    for (const level of [1, 2]) await bo.finish(level, (await bo.start(level)) && { giveUp: true });
    expect(await room.read()).toMatchObject({
      state: 'finished',
      players: [{ presence: 'left' }, { presence: 'here' }],
      standings: [{ name: 'Ada', points: 125 }, {}],
    });
    await room.join({ token: ada.token });
    expect((await room.read()).players[0].presence).toBe('here');
  });

  test('frees a name on the roster that was tapped by mistake, but not one that has played', async () => {
    const room = await newRoom({ roster: ROSTER, pace: 'anytime' });
    const [ada, ben] = [await room.join('Ada Byron'), await room.join('Ben Smith')];
    await ada.start(1);
    for (const { id, token } of [ada, ben, ben])
      expect((await room.on('POST', `/players/${id}/leave`, token)).status).toBe(204);
    expect(namesOf((await room.visit()).seats)).toEqual(['Ben Sm.', 'Ben St.', 'Alexandria P.']);
  });
});

test.for([undefined, ['Ben']])(
  'a second attempt after erasing shows, with the roster %j',
  async (roster) => {
    const room = await newRoom({ pace: 'anytime', toLevel: 1, roster });
    const ben = await room.join('Ben');
    await ben.start(1);
    const { solution } = (await ben.finish(1, { giveUp: true })).body;
    await room.on('DELETE', `/players/${ben.id}`, ben.token);
    const at = new Date().toISOString();
    expect(JSON.stringify(await rowsOf(room.code))).not.toContain(roster ? solution : '"Ben"');
    await (await room.join('ben')).solve(1);
    expect(await room.read()).toMatchObject({
      erasures: [{ at, round: 1 }],
      players: [{ erasedAt: at }],
    });
    expect(await room.table()).toMatchObject([
      { points: '125', erasedAt: at },
      { name: '', status: 'erased' },
    ]);
  },
);

test('a removed player is told so, even later, and neither their token nor their name comes back', async () => {
  const room = await newRoom();
  const bo = await room.join('Bo');
  await room.on('DELETE', `/players/${bo.id}`, room.hostToken);
  await evictDurableObject(objectOf(room.code));
  expect((await room.read(bo.token)).you).toEqual({ role: 'visitor', gone: 'removed' });
  expectProblem(await room.knock({ name: 'Cy', token: bo.token }), 409, 'player_removed');
  expectProblem(await room.knock({ name: ' BO' }), 409, 'name_taken', /removed/);
  expect((await room.read()).erasures).toEqual([]);
});

test('the host renames a player, but not to a name that is taken', async () => {
  const room = await newRoom();
  const [ada] = [await room.join('xXx'), await room.join('Bo')];
  expect(namesOf((await room.seat(ada, { name: ' Ada ' })).body.standings)).toEqual(['Ada', 'Bo']);
  expectProblem(await room.seat(ada, { name: 'bo' }), 409, 'name_taken');
  expectProblem(await room.seat(ada, { name: '' }), 422, 'invalid_name');
  expectProblem(await room.seat(ada, { team: 1 }), 400, 'invalid_body', /which is 0/);
  expectProblem(await room.seat({ id: 'none' }, {}), 404, 'player_not_found');
});

test('teams are dealt evenly and scored by the mean, and a finished round keeps its own', async () => {
  const room = await newRoom({ toLevel: 1 });
  const [ada, bo] = [await room.join('Ada'), await room.join('Bo')];
  await room.change({ teams: 2 });
  const cy = await room.join('Cy');
  expect((await room.visit()).players.map(({ team }) => team)).toEqual([1, 2, 1]);
  await room.begin();
  for (const player of [ada, cy]) await player.solve(1, 15_500);
  await bo.solve(1);
  const teams = [
    { rank: 1, team: 2, size: 1, points: 125 },
    { rank: 2, team: 1, size: 2, points: 100 },
  ];
  expect((await room.visit()).teams).toEqual(teams);
  wait(1);
  await room.join('Late');
  await room.seat(ada, { team: 2 });
  expect([(await room.visit()).teams, (await room.report()).teams]).toEqual([teams, teams]);
  await room.begin(2);
  expect((await room.visit()).teams.map(({ size }) => size)).toEqual([1, 3]);
});

test("under care, a team's mean that would give a pupil's score away is only the host's to see", async () => {
  const room = await newRoom({ toLevel: 1, scoring: 'care', teams: 2 });
  const { token } = await room.join('Ada');
  await room.join('Bo');
  await room.begin();
  expect([(await room.read(token)).teams, (await room.read()).teams.length]).toEqual([
    undefined,
    2,
  ]);
  for (const name of ['Cy', 'Di', 'Ed', 'Flo']) await room.join(name);
  expect((await room.read(token)).teams).toBeUndefined();
  await room.end();
  expect((await room.read(token)).teams).toHaveLength(2);
});

/** Marks: how `care` gives them, who may read them, and what the host's report says. */
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../shared/calendar.ts';
import { expectProblem, wait } from '../testing/client.ts';
import { newRoom, withDetour } from '../testing/rooms.ts';

async function roomOfTwo(settings) {
  const room = await newRoom(settings);
  return [room, await room.join('Ada'), await room.join('Bo')];
}

const inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString();

describe('care', () => {
  const HOMEWORK = { pace: 'anytime', scoring: 'care', toLevel: 2 };

  test('has no limit on a level, and gives points by the route alone', async () => {
    const [, ada, bo] = await roomOfTwo(HOMEWORK);
    expect((await ada.start(1)).body.allowedMs).toBeNull();
    expect(await ada.solve(1, 3 * DAY_MS)).toMatchObject({ outcome: 'solved', points: 150 });
    expect((await bo.solve(1, 1000)).points).toBe(150);
  });

  test('counts tries, keeps the best, and shows the best route only afterwards', async () => {
    const [room, ada] = await roomOfTwo(HOMEWORK);
    const best = await ada.route(1);
    const answers = [await ada.finish(1, { moves: withDetour(best) })];
    const second = await ada.solve(2);
    await ada.start(1);
    expect(await ada.attempt()).toMatchObject({ level: 1, state: 'playing', mayTryAgain: true });
    answers.push(await ada.finish(1, { moves: best }), await ada.start(1));
    answers.push(await ada.finish(1, { giveUp: true }), await ada.finish(1, { moves: best }));
    const bodies = answers.map(({ body }) => body);
    expect(bodies.map(({ tries }) => tries)).toEqual([1, 2, 2, 3, 3]);
    expect(bodies[0].points).toBeLessThan(150);
    expect([bodies[3].outcome, bodies[4]]).toEqual(['gave-up', bodies[3]]);
    const during = await ada.attempt();
    expect(during.results).toMatchObject([
      { points: 150, tries: 3 },
      { points: second.points, total: 450 },
    ]);
    expect(JSON.stringify([bodies, during])).not.toMatch(/solution|seed/);
    await room.end();
    expect((await ada.attempt()).results[0].solution).toHaveLength(best.length);
  });

  test('played together, it waits for the last player to try again', async () => {
    const room = await newRoom({ scoring: 'care', toLevel: 1 });
    const ada = await room.join('Ada');
    await room.begin();
    await ada.finish(1, { moves: withDetour(await ada.route(1)) });
    expect((await room.read()).state).toBe('playing');
    await ada.solve(1);
    expect((await room.read()).state).toBe('finished');
  });

  test("shows a pupil their own result, and the big screen nobody's, even in a later total", async () => {
    const [room, ada, bo] = await roomOfTwo(HOMEWORK);
    const screen = await room.screenToken();
    await ada.solve(1);
    await bo.solve(1);
    expect((await room.read(bo.token)).standings).toMatchObject([{ name: 'Bo', rank: 0 }]);
    expect(await room.read(screen)).toMatchObject({
      you: { role: 'screen' },
      standings: [],
      progress: { doors: 2, ofDoors: 4, finished: 0, ofPlayers: 2 },
    });
    await room.end();
    const routesFor = async (token) => {
      const { routes, unnamedRoutes } = (await room.on('GET', '/rounds/1', token)).body.levels[0];
      return [routes.map(({ name }) => name), unnamedRoutes.length];
    };
    expect(await routesFor(bo.token)).toEqual([['Bo'], 0]);
    expect(await routesFor(screen)).toEqual([[], 2]);
    expect(await routesFor(room.hostToken)).toEqual([['Ada', 'Bo'], 0]);
    await room.change({ scoring: 'speed' });
    await room.begin(2);
    expect((await room.read(bo.token)).standings.map(({ total }) => total)).toEqual([0, 0]);
  });
});

test.for([{ pace: 'anytime' }, { scoring: 'care' }, { locked: true }])(
  'with %j, names and marks are for members',
  async (settings) => {
    const [room, ada, bo] = await roomOfTwo();
    await room.change(settings);
    await room.begin();
    await ada.solve(1);
    await room.end();
    await room.change({ pace: 'together', scoring: 'speed' });
    await room.on('DELETE', `/players/${bo.id}`, room.hostToken);
    for (const token of [undefined, bo.token]) {
      expect(JSON.stringify((await room.on('GET', '', token)).body)).not.toContain('Ada');
      expect((await room.on('GET', '/rounds/1', token)).status).toBe(401);
    }
    expect((await room.read(ada.token)).standings).toMatchObject([{ name: 'Ada' }]);
  },
);

test.for([{ goal: true }, { teams: 2 }])(
  'with %j, routes rank nobody by name',
  async (settings) => {
    const [room, ada, bo] = await roomOfTwo({ toLevel: 1, ...settings });
    await room.begin();
    for (const player of [ada, bo]) await player.solve(1);
    const [level] = (await room.on('GET', '/rounds/1', await room.screenToken())).body.levels;
    expect([level.routes, level.unnamedRoutes.length]).toEqual([[], 2]);
  },
);

test('the report and the CSV tell apart who was absent, never began, failed and finished', async () => {
  const roster = ['Absent', 'Idle', 'Failed', 'Cut off', 'Done'];
  const room = await newRoom({ pace: 'anytime', fromLevel: 4, toLevel: 4, roster, title: '4B' });
  const [, failed, cutOff, done] = await Promise.all(roster.slice(1).map(room.join));
  const { moves } = await done.solve(4);
  await failed.start(4);
  await failed.finish(4, { giveUp: true, walked: `${moves.slice(0, 5)}?` });
  await cutOff.start(4);
  await room.end();
  wait(1);
  await cutOff.finish(4, { giveUp: true, walked: moves.slice(0, 3) });

  const report = await room.report();
  expect(report.players[1].levels[0].cutOff).toEqual({ moves: moves.slice(0, 3) });
  expect(report.players.map(({ name, status, levels }) => [name, status, levels[0].tries])).toEqual(
    [
      ['Done', 'done', 1],
      ['Cut off', 'partly', 0],
      ['Failed', 'partly', 1],
      ['Idle', 'not-started', 0],
      ['Absent', 'absent', 0],
    ],
  );
  expect(report.players[2].levels[0].best).toMatchObject({
    outcome: 'gave-up',
    moves: moves.slice(0, 5),
  });
  expect(report).toMatchObject({
    settings: { title: '4B' },
    mazes: [{ level: 4, begun: 3, done: 1 }],
  });
  expect((await room.table()).map(({ rank, status }) => `${rank} ${status}`)).toEqual([
    '1 done',
    ' partly',
    ' partly',
    ' not-started',
    ' absent',
  ]);
  expect(await cutOff.attempt()).toMatchObject({ state: 'finished', results: [], cutOff: 4 });
});

test('the report names the turn where most went wrong at first, and waits for the end of a race', async () => {
  const mazes = ['?level=4&seed=abc'];
  const [room, ada, bo] = await roomOfTwo({ pace: 'anytime', scoring: 'care', mazes });
  const { rows, start } = (await ada.start(1)).body.schema;
  const best = await ada.route(1);
  const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
  const after = ({ x, y }, move) => ({ x: x + STEPS[move][0], y: y + STEPS[move][1] });
  const trail = [...best].reduce((path, move) => [...path, after(path.at(-1), move)], [start]);
  const turns = trail.flatMap((from, index) =>
    Object.keys(STEPS).map((move) => ({
      from,
      to: after(from, move),
      walked: best.slice(0, index) + move,
    })),
  );
  const { from, to, walked } = turns.find(
    ({ to }) => rows[to.y][to.x] !== '#' && !trail.some(({ x, y }) => x === to.x && y === to.y),
  );
  for (const player of [ada, bo]) {
    await player.start(1);
    await player.finish(1, { giveUp: true, walked });
    await player.solve(1);
  }
  expect((await room.report()).mazes[0].wrongTurns).toEqual([{ from, to, players: 2 }]);

  const race = await newRoom();
  await race.begin();
  expect((await race.report()).code).toBe('round_not_finished');
});

describe('a deadline', () => {
  const move = (room, endsAt, round = 1) =>
    room.on('PATCH', `/rounds/${round}`, room.hostToken, { endsAt });

  test('is a date that the host can move, up to 30 days ahead', async () => {
    const [room, ada] = await roomOfTwo({ pace: 'anytime', days: 1 });
    expect((await room.read()).endsAt).toBe(inDays(1));
    expect((await move(room, inDays(3))).body.endsAt).toBe(inDays(3));
    for (const endsAt of [inDays(-1), inDays(31), 'Friday'])
      expectProblem(await move(room, endsAt), 400, 'invalid_body', /endsAt/);
    expectProblem(
      await room.on('PATCH', '/rounds/1', ada.token, { endsAt: inDays(2) }),
      401,
      'wrong_token',
    );
    wait(2 * DAY_MS);
    expect((await ada.solve(1)).points).toBe(125);
  });

  test('opens the latest homework again, but not for a try at a route that was shown', async () => {
    const [room, ada, bo] = await roomOfTwo({ pace: 'anytime', scoring: 'care' });
    await ada.finish(1, { moves: withDetour(await ada.route(1)) });
    expect((await room.read(ada.token)).mayTryAgain).toBe(true);
    await room.end();
    wait(DAY_MS);
    await move(room, inDays(1));
    expect((await room.read(ada.token)).mayTryAgain).toBe(false);
    expectProblem(await ada.start(1), 409, 'level_finished');
    expect((await bo.solve(1)).points).toBe(150);
    expect((await room.report()).reopened).toBe(true);
    await room.end();
    await room.start(2);
    expectProblem(await move(room, inDays(1)), 409, 'round_finished');
  });
});

test('one who joins after a round is absent from it', async () => {
  const [room, ada] = await roomOfTwo();
  await room.begin();
  await ada.solve(1);
  await room.end();
  wait(1);
  await room.join('Cy');
  const { standings, progress } = await room.read();
  expect(standings.map(({ status }) => status)).toEqual(['partly', 'not-started', 'absent']);
  expect(progress.ofPlayers).toBe(2);
});

test('in a quiz the server counts the mistakes, and the report names what was missed', async () => {
  const mazes = ['/learn/?kind=quiz&topic=multiplication&tables=7&seed=a'];
  const [room, ada, bo] = await roomOfTwo({ pace: 'anytime', scoring: 'care', mazes });
  const cy = await room.join('Cy');
  const { labels, answers, start } = (await ada.start(1)).body.maze;
  const question = labels[start];
  const right = String(question.split(' × ').reduce((one, other) => one * other));
  const [common, rare] = answers.filter(({ from, text }) => from === start && text !== right);
  const finish = async (player, ...slips) => {
    const [, ...rest] = await player.route(1);
    const cells = [start, ...slips.map(({ to }) => to), ...rest];
    return (await player.finish(1, { cells })).body.mistakes;
  };
  // A wrong answer leaves the pawn where it was, so no route goes on from there.
  const beyond = answers.find(({ from, to }) => from === common.to && to !== start);
  expect((await ada.finish(1, { cells: [start, common.to, beyond.to] })).body.code).toBe(
    'illegal_moves',
  );
  expect([await finish(ada, rare, common), await finish(bo, common), await finish(cy)]).toEqual([
    2, 1, 0,
  ]);

  const report = await room.report();
  expect(report.mazes[0].missed).toEqual([{ question, answer: common.text, right, players: 2 }]);
  const own = report.players.map(({ name, levels }) => [
    name,
    levels[0].mistakes.map(({ answer }) => answer),
  ]);
  expect(Object.fromEntries(own)).toEqual({
    Ada: [rare.text, common.text],
    Bo: [common.text],
    Cy: [],
  });

  const di = await room.join('Di');
  await di.start(1);
  await room.end();
  wait(1);
  for (const { to } of [common, rare]) {
    const late = await di.finish(1, { giveUp: true, walked: [start, to] });
    expect(late.body.code).toBe('round_finished');
  }
  expect((await room.report()).mazes[0].missed).toMatchObject([{ question, players: 3 }]);
  expect((await room.table()).at(-1)).toMatchObject({ name: 'Di', points: '0', mistakes: '1' });
});

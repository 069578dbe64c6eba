import { evictDurableObject } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { EVERY_KIND } from '#tests/support/every-kind.ts';
import { call, expectProblem, wait } from '../testing/client.ts';
import { dump } from '../testing/database.ts';
import { cellsThrough, newRoom, objectOf, rowsOf } from '../testing/rooms.ts';

const HEXAGONS = '?tiling=hexagon&level=4';
const VAULT = '?world=vault&stage=3';

test('every kind of maze is raced, judged and reported, across an eviction', async () => {
  const mazes = Object.values(EVERY_KIND);
  const room = await newRoom({ mazes, minutes: 30 });
  const ada = await room.join('Ada');
  await room.begin();
  const results = [];
  for (const level of mazes.keys()) {
    const { body } = await ada.start(level + 1);
    expect(JSON.stringify(body)).not.toMatch(/"seed"|"solution"/);
    expect(body.allowedMs).toBe(30_000 * body.weight);
    await evictDurableObject(objectOf(room.code));
    const result = await ada.solve(level + 1, 0);
    expect(result, mazes[level]).toMatchObject({ perc: 100, points: 150 * body.weight });
    expect(result.solution).toHaveLength((result.cells ?? result.moves).length);
    results.push(result);
  }
  const { levels } = (await room.on('GET', '/rounds/1')).body;
  expect(levels.map(({ routes: [route] }) => route.cells ?? route.moves)).toEqual(
    results.map((result) => result.cells ?? result.moves),
  );
  const resumed = (await ada.attempt()).results;
  expect(resumed.map(({ schema, maze }) => (schema ?? maze).bestSteps)).toEqual(
    results.map(({ steps }) => steps),
  );
  expect((await room.report()).mazes.map(({ done }) => done)).toEqual(mazes.map(() => 1));
  expect((await room.table())[0][`level${mazes.length}Points`]).toBe(`${results.at(-1).points}`);
});

test('only the host reads the list, and a link with no seed gives a new maze each round', async () => {
  const mazes = [`https://arcade.example/labyrinth/maze/${HEXAGONS}`, `${HEXAGONS}&seed=kept`];
  const room = await newRoom({ mazes });
  const ada = await room.join('Ada');
  const seeds = [];
  for (const round of [1, 2]) {
    await room.begin(round);
    for (const level of [1, 2]) seeds.push((await ada.solve(level, 1000, round)).seed);
  }
  expect([seeds[0] === seeds[2], seeds[1], seeds[3]]).toEqual([false, 'kept', 'kept']);
  expect((await room.read()).settings.mazes).toEqual(mazes);
  const seen = await room.read(ada.token);
  expect(seen.settings).toMatchObject({ fromLevel: 1, toLevel: 2, mazeCount: 2 });
  expect(JSON.stringify(seen)).not.toMatch(/hexagon|kept/);
});

test('naming levels, or no mazes, returns to the ten levels', async () => {
  const room = await newRoom();
  const levelsAfter = async (changes) => {
    const { fromLevel, toLevel, mazeCount, mazes } = (await room.change(changes)).body.settings;
    return [fromLevel, toLevel, mazeCount, mazes?.length];
  };
  const mazes = Array(20).fill('?level=1');
  expect(await levelsAfter({ mazes })).toEqual([1, 20, 20, 20]);
  expect(await levelsAfter({ minutes: 3 })).toEqual([1, 20, 20, 20]);
  expect(await levelsAfter({ fromLevel: 2 })).toEqual([2, 5, undefined, undefined]);
  await room.change({ mazes });
  expect(await levelsAfter({ mazes: null })).toEqual([1, 5, undefined, undefined]);
});

test.for([
  ['https://example.com/cats', /names no maze/],
  ['?level=11', /from 1 to 10/],
  ['?tiling=pentagon', /tiling/],
  ['?tiling=square&columns=300&rows=300', /cells/],
  ['?custom&width=999&height=999', /width/],
  ['?tiling=square&word=%00', /./],
  ['?tiling=square&mask=nonsense', /./],
  ['#schema=1.nonsense', /./],
])('the link %s is refused by its place, and nothing changes', async ([link, cause]) => {
  const body = { mazes: [HEXAGONS, link], title: 'Never' };
  const room = await newRoom();
  const before = await rowsOf(room.code);
  for (const answer of [await call('POST', '/rooms', { body }), await room.change(body)]) {
    expectProblem(answer, 400, 'invalid_body', /^Link 2 of mazes/);
    expect(answer.body).toMatchObject({ index: 1, detail: expect.stringMatching(cause) });
  }
  expect(await rowsOf(room.code)).toEqual(before);
  expect((await dump()).quotas.find(({ name }) => name === 'rooms').used).toBe(1);
});

test('twenty mazes that may each need a long search are refused, though one is not', async () => {
  const link = '?tiling=square&level=4&shape=heart&loops=10&weave=10&doors=2&aspect=90';
  const room = await newRoom({ mazes: [link] });
  const answer = await room.change({ mazes: Array(20).fill(link) });
  expectProblem(answer, 400, 'invalid_body', /too long to make/);
});

test('cells are replayed: no jump, no locked gate and no short walk passes', async () => {
  const room = await newRoom({ pace: 'anytime', mazes: [VAULT] });
  const ada = await room.join('Ada');
  const { maze, allowedMs } = (await ada.start(1)).body;
  const cells = cellsThrough(maze);
  for (const [sent, reason] of [
    [cellsThrough({ ...maze, gates: [] }), 'through_wall'],
    [cells.toSpliced(1, 1), 'through_wall'],
    [cells.slice(1), 'wrong_start'],
    [[], 'wrong_start'],
    [cells.slice(0, -1), 'short_of_door'],
    [[...cells, cells.at(-2)], 'past_door'],
  ])
    expect((await ada.finish(1, { cells: sent })).body).toMatchObject({ status: 422, reason });
  expectProblem(await ada.finish(1, { moves: 'UD' }), 400, 'invalid_body', /cells/);
  wait(allowedMs + 5001);
  expect((await ada.finish(1, { cells })).body).toMatchObject({ outcome: 'timeout', points: 0 });
});

test.for([{ fromLevel: 3, toLevel: 4 }, { mazes: [HEXAGONS, HEXAGONS] }])(
  'with %j, easier and harder mazes are worth the same, and only the host knows who has them',
  async (settings) => {
    const room = await newRoom({ pace: 'anytime', ...settings });
    const level = settings.fromLevel ?? 1;
    const players = [await room.join('Ada'), await room.join('Bo'), await room.join('Cy')];
    const [ada, bo, cy] = players;
    await bo.start(level);
    await room.seat(ada, { difficulty: 'easier' });
    // Bo has begun the usual maze, and keeps it.
    for (const player of [bo, cy]) await room.seat(player, { difficulty: 'harder' });
    const started = await Promise.all(players.map(async (one) => (await one.start(level)).body));
    const [easier, usual, harder] = started.map(
      ({ schema, maze }) => (schema?.rows ?? maze.cells).length,
    );
    expect([easier < usual, usual < harder]).toEqual([true, true]);
    expect(started[0].allowedMs).toBe(started[1].allowedMs);
    const results = await Promise.all(players.map((player) => player.solve(level, 0)));
    expect(results.map(({ points }) => points)).toEqual(Array(3).fill(150 * started[1].weight));
    await room.end();

    for (const token of [bo.token, await room.screenToken()]) {
      const review = (await room.on('GET', '/rounds/1', token)).body;
      expect(JSON.stringify([await room.read(token), review])).not.toMatch(/easier|harder/);
      expect(review.levels[0].routes.filter(({ id }) => id !== bo.id)).toEqual([]);
    }
    const { mazes } = await room.report();
    expect(mazes.map(({ difficulty }) => difficulty)).toEqual([
      'easier',
      'usual',
      'harder',
      'usual',
    ]);
  },
);

test('a wrong answer in a quiz is counted, and the report names it', async () => {
  const room = await newRoom({ pace: 'anytime', mazes: [EVERY_KIND['learning quiz']] });
  const ada = await room.join('Ada');
  const { maze } = (await ada.start(1)).body;
  const cells = cellsThrough(maze);
  const [from, to] = maze.slips.find(([cell]) => cells.slice(0, -1).includes(cell));
  const sent = cells.toSpliced(cells.indexOf(from) + 1, 0, to);
  expect((await ada.finish(1, { cells: sent })).body).toMatchObject({ mistakes: 1, cells: sent });
  const { text } = maze.answers.find((answer) => answer.from === from && answer.to === to);
  const mistake = { question: maze.labels[from], answer: text };
  expect(await room.report()).toMatchObject({
    players: [{ levels: [{ mistakes: [mistake] }] }],
    mazes: [{ missed: [{ ...mistake, players: 1 }] }],
  });
});

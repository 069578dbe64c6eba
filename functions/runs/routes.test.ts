import { describe, expect, test } from 'vitest';
import {
  board,
  call,
  expectProblem,
  get,
  keyOf,
  newRun,
  quickRecord,
  wait,
} from '../testing/client.ts';
import { dump } from '../testing/database.ts';

const TOKEN = 'a-token-that-the-client-brought-along';
const BACK = { U: 'D', D: 'U', L: 'R', R: 'L' };
/** The same route after stepping back and forth `times` times. */
const dawdling = (moves, times) => (moves[0] + BACK[moves[0]]).repeat(times) + moves;

async function expectNoChange(action) {
  const before = await dump();
  await action();
  expect(await dump()).toEqual(before);
}

test('a whole game ends on the board, and anyone can read its replay', async () => {
  const run = await newRun({ playerKey: keyOf('ada') });
  expect(run).toMatchObject({
    mode: 'tournament',
    date: '2027-03-10',
    level: 1,
    rankedUntil: '2027-03-15T02:00:00.000Z',
  });
  const results = [];
  for (let level = 1; level <= 10; level++) {
    results.push(await run.solve(level));
    wait(60_000);
  }
  expect(results.map(({ points }) => points)).toEqual([
    125, 250, 374, 498, 623, 747, 871, 996, 1120, 1244,
  ]);
  expect(results[9]).toMatchObject({
    outcome: 'solved',
    perc: 100,
    bonus: 50,
    elapsedMs: 62_000,
    total: 6848,
  });
  expect((await run.read()).body).toMatchObject({
    state: 'finished',
    level: 10,
    total: 6848,
    results,
  });

  const recorded = await run.record('Ada');
  expect(recorded.status).toBe(201);
  expect(recorded.body).toEqual({
    id: run.id,
    name: 'Ada',
    points: 6848,
    levels: 10,
    division: 'people',
    rank: 1,
    places: [
      { board: 'all', rank: 1, total: 1 },
      { board: 'week', rank: 1, total: 1 },
    ],
    personalBest: true,
  });
  const createdAt = new Date().toISOString();
  expect(await board()).toEqual({
    records: [
      { rank: 1, id: run.id, name: 'Ada', points: 6848, levels: 10, elapsedMs: 341_000, createdAt },
    ],
    total: 1,
    next: null,
  });
  expect((await get(`/runs/${run.id}`)).body).toMatchObject({
    state: 'recorded',
    name: 'Ada',
    results,
  });
});

describe('trust', () => {
  test('a forged score or time has no effect', async () => {
    const forged = {
      points: 9999,
      total: 9999,
      score: 9999,
      elapsedMs: 1,
      steps: 1,
      perc: 500,
      level: 10,
      rank: 1,
    };
    const run = await newRun(forged);
    const moves = await run.route(1);
    wait(6200);
    expect((await run.finish(1, { ...forged, moves })).body).toMatchObject({
      level: 1,
      points: 125,
      elapsedMs: 6200,
      steps: moves.length,
    });
    await run.record('', { body: { ...forged, name: 'Eve' } });
    expect((await board()).records).toMatchObject([{ points: 125, elapsedMs: 6200, levels: 1 }]);
  });

  test('seed and solution stay secret until the level is finished', async () => {
    const run = await newRun();
    const started = (await run.start(1)).body;
    const seen = JSON.stringify([started, (await run.read()).body]);
    const { seed, solution } = await run.solve(1);
    expect(seen).not.toContain(seed);
    expect(seen).not.toContain(solution);
    expect((await get(`/schemas/1?seed=${seed}`)).body.rows).toEqual(started.schema.rows);
  });

  test('token and player key are stored only as hashes', async () => {
    await quickRecord('Ada', { token: TOKEN, playerKey: keyOf('secret-key') });
    expect(JSON.stringify(await dump())).not.toMatch(/a-token|secret-key/);
  });

  test("every call needs the run's own token", async () => {
    const [run, other] = [await newRun(), await newRun()];
    await run.solve(1);
    const moves = await run.route(2);
    const calls = [
      (as) => run.start(2, as),
      (as) => run.finish(2, { moves }, as),
      (as) => run.record('Eve', as),
      run.read,
      run.erase,
    ];
    await expectNoChange(async () => {
      for (const send of calls) {
        expectProblem(await send({ token: '' }), 401, 'missing_token');
        expectProblem(await send({ token: other.token }), 401, 'wrong_token');
        expectProblem(await send({ token: "'or(1=1)--" }), 401, 'wrong_token');
      }
    });
  });

  test('an unknown run is 404', async () => {
    expectProblem(
      await call('POST', '/runs/none/levels/1/start', { token: TOKEN }),
      404,
      'run_not_found',
    );
    expectProblem(await get("/runs/'%20or%201=1%00"), 404, 'run_not_found');
  });
});

describe('moves', () => {
  test('illegal ones are named by index, and the level stays open', async () => {
    const run = await newRun();
    const moves = await run.route(1);
    // Between two cells there is a wall on either side.
    const sideways = 'UD'.includes(moves[0]) ? 'L' : 'U';
    await expectNoChange(async () => {
      for (const [sent, reason, index] of [
        [moves[0] + sideways, 'through_wall', 1],
        [moves.slice(0, -1), 'short_of_door', moves.length - 1],
        [moves + BACK[moves.at(-1)], 'past_door', moves.length],
        [moves.toLowerCase(), 'unknown_move', 0],
      ]) {
        const answer = await run.finish(1, { moves: sent });
        expectProblem(answer, 422, 'illegal_moves', new RegExp(`index ${index}\\b`));
        expect(answer.body).toMatchObject({ reason, index });
      }
      expectProblem(
        await run.finish(1, { moves: dawdling(moves, 6000) }),
        422,
        'too_many_moves',
        /12000/,
      );
      for (const body of [{}, { giveUp: false }, { moves, giveUp: true }, { moves: [] }]) {
        expectProblem(await run.finish(1, body), 400, 'invalid_body');
      }
      expectProblem(await run.finish(1, undefined, { raw: '{"moves":' }), 400, 'invalid_json');
    });
    expect((await run.finish(1, { moves })).body.outcome).toBe('solved');
  });

  test('a wandering route is scored, and kept only if it earns a point', async () => {
    const run = await newRun();
    const moves = dawdling(await run.route(1), 10);
    expect((await run.finish(1, { moves })).body).toMatchObject({
      moves,
      steps: moves.length,
      bonus: -10,
    });
    const lost = dawdling(await run.route(2), 5000);
    expect((await run.finish(2, { moves: lost })).body).toMatchObject({
      outcome: 'solved',
      moves: '',
      steps: lost.length,
      points: 0,
    });
  });
});

describe('order', () => {
  test('a level can be neither skipped nor played again', async () => {
    const run = await newRun();
    await run.solve(1);
    await expectNoChange(async () => {
      expectProblem(await run.start(3), 409, 'level_out_of_order', /at level 2, not 3/);
      expectProblem(await run.finish(3, { giveUp: true }), 409, 'level_out_of_order');
      expectProblem(await run.finish(2, { giveUp: true }), 409, 'level_not_started');
      expectProblem(await run.start(1), 409, 'level_finished');
      expectProblem(await run.start(11), 400, 'invalid_parameter');
    });
  });

  test('a record needs a point, scores an open level 0, and ends the run', async () => {
    const run = await newRun();
    expectProblem(await run.record('Ada'), 409, 'no_points');
    await run.start(1);
    expect((await run.finish(1, { giveUp: true })).body).toMatchObject({
      outcome: 'gave-up',
      points: 0,
    });
    expectProblem(await run.record('Ada'), 409, 'no_points');
    await run.solve(2);
    const moves = await run.route(3);
    expect((await run.record('Ada')).body).toMatchObject({ points: 250, levels: 1 });
    expect((await run.finish(3, { moves })).body).toMatchObject({ outcome: 'gave-up', points: 0 });
    expectProblem(await run.start(4), 409, 'run_recorded');
  });
});

describe('time', () => {
  test('moves that arrive within 5 s of the limit are scored as usual', async () => {
    expect(await (await newRun()).solve(1, 35_000)).toMatchObject({
      outcome: 'solved',
      elapsedMs: 35_000,
      points: 71,
    });
  });

  test('later ones are a timeout, whatever they are, and the game goes on', async () => {
    const run = await newRun();
    expect(await run.solve(1, 35_001)).toMatchObject({
      outcome: 'timeout',
      moves: '',
      elapsedMs: 30_000,
      points: 0,
    });
    await run.start(2);
    wait(65_001);
    expect((await run.finish(2, { moves: 'nonsense' })).body.outcome).toBe('timeout');
    expect(await run.solve(3)).toMatchObject({ points: 374, total: 374 });
    expect((await run.read()).body.results.map(({ outcome }) => outcome)).toEqual([
      'timeout',
      'timeout',
      'solved',
    ]);
  });
});

describe('repeats', () => {
  const thrice = async (send) => {
    const answers = await Promise.all([send(0), send(1), send(2)]);
    for (const { status, body } of answers)
      expect({ status, body }).toEqual({ status: answers[0].status, body: answers[0].body });
    expect(answers[0].status).toBeLessThan(300);
    return answers[0].body;
  };

  test('the same token gives the same run', async () => {
    const { id } = await thrice(() => call('POST', '/runs', { body: { token: TOKEN } }));
    expect(await newRun({ token: TOKEN, mode: 'daily' })).toMatchObject({ id, mode: 'tournament' });
    expect((await dump()).runs).toHaveLength(1);
  });

  test('start gives one schema and never resets the clock', async () => {
    const run = await newRun();
    const started = await thrice(() => run.start(1));
    expect(started).toMatchObject({ level: 1, allowedMs: 30_000, elapsedMs: 0, ranked: true });
    wait(4000);
    expect((await run.start(1)).body).toEqual({ ...started, elapsedMs: 4000 });
    expect((await run.read()).body).toMatchObject({ state: 'playing', level: 1, results: [] });
  });

  test('finish gives its first answer, at once or later', async () => {
    const run = await newRun();
    const moves = await run.route(1);
    const result = await thrice((index) => run.finish(1, { moves: dawdling(moves, index) }));
    wait(1000);
    await expectNoChange(async () =>
      expect((await run.finish(1, { giveUp: true })).body).toEqual(result),
    );
    expect((await run.read()).body).toMatchObject({
      state: 'between-levels',
      level: 2,
      results: [result],
    });
  });

  test('record gives its first answer, and enters the board once', async () => {
    const run = await newRun();
    await run.solve(1);
    const record = await thrice((index) => run.record(`Name ${index}`));
    expect(await board()).toMatchObject({ total: 1, records: [{ name: record.name }] });
    await quickRecord('Faster', { ms: 1000 });
    await expectNoChange(async () => expect((await run.record('')).body).toEqual(record));
  });

  test('a finish that races a record counts in both or in neither', async () => {
    for (const order of ['finish first', 'record first']) {
      const run = await newRun();
      await run.solve(1);
      const moves = await run.route(2);
      const calls = [() => run.finish(2, { moves }), () => run.record('Ada')];
      const answers = await Promise.all(
        (order === 'finish first' ? calls : calls.toReversed()).map((send) => send()),
      );
      const [result, record] = order === 'finish first' ? answers : answers.toReversed();
      expect(record.body.points).toBe(result.body.total);
    }
  });
});

describe('names', () => {
  test('a refused one leaves the run open for another', async () => {
    const run = await newRun();
    await run.solve(1);
    await run.start(2);
    await expectNoChange(async () => {
      expectProblem(await run.record('evil\u202Egpj'), 422, 'invalid_name', /direction/);
      expectProblem(await run.record(7), 400, 'invalid_body', /name must be a string/);
    });
    expect((await run.record(' Zoe\u0308 ')).body.name).toBe('Zoë');
  });

  test.for(['<script>x()</script>', "');drop table runs--", '"\\{$&}%s'])(
    '%s is stored as typed',
    async (name) => {
      await quickRecord(name);
      expect((await board()).records[0].name).toBe(name);
    },
  );
});

test('an erased run is gone, with its record', async () => {
  const run = await newRun();
  await run.solve(1);
  await run.record('Ada');
  expect((await run.erase()).status).toBe(204);
  expectProblem(await run.read(), 404, 'run_not_found');
  expect(await board()).toEqual({ records: [], total: 0, next: null });
  expect(JSON.stringify(await dump())).not.toContain('Ada');
});

import { expect, test } from 'vitest';
import {
  board,
  expectProblem,
  get,
  keyOf,
  namesOn,
  newRun,
  quickRecord,
  wait,
} from '../testing/client.ts';

const standings = ({ records }) =>
  records.map(({ rank, name, points }) => `${rank} ${name} ${points}`);

async function tiedBoard() {
  for (const [name, ms] of [
    ['Slow', 20_000],
    ['Later', 6300],
    ['Early', 6200],
    ['Fast', 1000],
    ['Equal', 6200],
  ]) {
    await quickRecord(name, { ms });
  }
  return ['1 Fast 146', '2 Early 125', '2 Equal 125', '2 Later 125', '5 Slow 92'];
}

test('equal points share a rank, in order of time and then of record', async () => {
  const expected = await tiedBoard();
  expect(standings(await board())).toEqual(expected);
});

test('pages of any size give the same ranks, and each record once', async () => {
  const expected = await tiedBoard();
  for (const limit of [1, 2, 3, 4, 5]) {
    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await board(`limit=${limit}&cursor=${cursor}`);
      expect(page.total).toBe(5);
      seen.push(...standings(page));
      cursor = page.next;
    }
    expect(seen).toEqual(expected);
  }
});

test("a board shows each player's best once", async () => {
  const playerKey = keyOf('ada');
  await quickRecord('Rival', { ms: 3000 });
  expect(await quickRecord('First', { playerKey })).toMatchObject({ rank: 2, personalBest: true });
  expect(await quickRecord('Worse', { playerKey, ms: 9000 })).toMatchObject({
    rank: 2,
    personalBest: false,
  });
  expect(await namesOn()).toEqual(['Rival', 'First']);
  const better = await quickRecord('Better', { playerKey, ms: 1000 });
  expect(better).toMatchObject({ rank: 1, personalBest: true });
  expect(await board()).toMatchObject({
    total: 2,
    records: [{ name: 'Better' }, { name: 'Rival', rank: 2 }],
  });
  await better.erase();
  expect(await namesOn()).toEqual(['Rival', 'First']);
});

test('a run is a bot if it says so, or takes under 30 ms a step', async () => {
  await quickRecord('Declared', { bot: true });
  for (const [name, spare] of [
    ['Too fast', -1],
    ['Just human', 0],
  ]) {
    const run = await newRun();
    await run.solve(1);
    const moves = await run.route(2);
    wait(30 * moves.length + spare);
    await run.finish(2, { moves });
    await run.record(name);
  }
  expect(await namesOn('division=bots')).toEqual(['Too fast', 'Declared']);
  expect(await namesOn()).toEqual(['Just human']);
});

test.for([
  ['limit=0', /limit must be a whole number from 1 to 100/],
  ['limit=101', /limit must be/],
  ['limit=ten', /limit must be/],
  ['board=month', /board must be one of all, week, daily/],
  ['division=cats', /division must be one of people, bots/],
  ['date=2027-02-30', /date must be a date/],
  ['cursor=nonsense', /cursor must be/],
])('%s is refused', async ([query, detail]) => {
  expectProblem(await get(`/records?${query}`), 400, 'invalid_parameter', detail);
});

test('CSV holds the same page, with names kept as text', async () => {
  const names = ['=1+1', 'a;=1+1', 'Zoë, "Z"', 'Last'];
  for (const name of names) await quickRecord(name);
  const { bytes, body, headers } = await get('/records.csv?limit=3');
  const { records, next } = await board('limit=3');
  const cells = [`"'=1+1"`, `"a;'=1+1"`, '"Zoë, ""Z"""'];
  expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(body.split('\r\n')).toEqual([
    'rank,id,name,points,levels,elapsedMs,createdAt',
    ...records.map(({ id, createdAt }, index) => `1,${id},${cells[index]},125,1,6200,${createdAt}`),
    '',
  ]);
  expect(headers.get('Link')).toContain(`/api/v1/records.csv?limit=3&cursor=${next}>; rel="next"`);
  expect((await get('/records.csv?board=daily')).body).toBe(
    'rank,id,name,points,levels,elapsedMs,createdAt\r\n',
  );
});

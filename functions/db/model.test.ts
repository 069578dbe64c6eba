/** Any sequence of changes leaves the boards equal to a plain sort of the same runs. */
import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { Random } from '#engine/random.ts';
import { board, call, get, keyOf, newRun, wait } from '../testing/client.ts';
import { connect } from './d1.ts';
import { findRunsBy, moveToDivision, setHidden } from './moderation.ts';
import { findRun } from './runs.ts';

const CHANGES = 70;
const PLAYERS = [...'abcdefg'];
// Few times, so that ties abound; level 2 takes the totals over several buckets of 128.
const TIMES = [3000, 6200, 6300, 20_000];
// The clock starts on Wednesday 10 March. The second date is in the next week.
const DATES = ['2027-03-10', '2027-03-17'];

function sorted(runs, { board, date, division }) {
  const entered = runs
    .filter((run) => !run.hidden && run.division === division)
    .filter((run) => (board === 'daily' ? run.isRankedDaily : run.mode === 'tournament'))
    .filter((run) => board === 'all' || run.date === date)
    .sort(
      (a, b) => b.points - a.points || a.elapsedMs - b.elapsedMs || a.recordedAt - b.recordedAt,
    );
  const bests = entered.filter(
    (run) => entered.find(({ player }) => player === run.player) === run,
  );
  return bests.map(({ id, player, points }) => ({
    id,
    player,
    rank: 1 + bests.filter((other) => other.points > points).length,
  }));
}

async function paged(choice, limit) {
  const pages = [];
  for (let cursor = ''; cursor !== null; cursor = pages.at(-1).next) {
    pages.push(await board(new URLSearchParams({ ...choice, limit, cursor })));
  }
  const records = pages.flatMap((page) => page.records.map(({ id, rank }) => ({ id, rank })));
  for (const { total } of pages) expect(total).toBe(records.length);
  return records;
}

const choicesOn = (date) =>
  ['people', 'bots'].flatMap((division) =>
    ['all', 'week', 'daily'].map((board) => ({ board, date, division })),
  );

test.for([1, 2, 3])('seed %i', async (seed) => {
  const random = new Random(`model ${seed}`);
  const pick = (items) => items[random.below(items.length)];
  const db = connect(env.DB);
  let runs = [];
  const claims = new Set();

  async function record() {
    const [player, mode, bot] = [
      pick(PLAYERS),
      pick(['tournament', 'tournament', 'daily']),
      random.below(5) === 0,
    ];
    const run = await newRun({ playerKey: keyOf(player), mode, bot });
    const results = [await run.solve(1, pick(TIMES))];
    if (random.below(3) === 0) results.push(await run.solve(2, pick(TIMES)));
    const isRepeat = claims.has(`${player} ${run.date}`);
    if (mode === 'daily') claims.add(`${player} ${run.date}`);
    const { places, personalBest } = (await run.record(player)).body;
    const division = bot ? 'bots' : 'people';
    const elapsedMs = results.reduce((sum, result) => sum + result.elapsedMs, 0);
    runs.push({
      ...run,
      player,
      division,
      elapsedMs,
      points: results.at(-1).total,
      recordedAt: Date.now(),
      isRankedDaily: mode === 'daily' && !isRepeat,
    });

    const boards = mode === 'tournament' ? ['all', 'week'] : isRepeat ? [] : ['daily'];
    const tables = boards.map((board) => sorted(runs, { board, date: run.date, division }));
    expect(places).toEqual(
      tables.map((rows, index) => ({
        board: boards[index],
        rank: rows.find((row) => row.player === player).rank,
        total: rows.length,
      })),
    );
    expect(personalBest).toBe(tables[0]?.some(({ id }) => id === run.id) ?? false);
  }

  const hide = (hidden, wholePlayer) => async (run) => {
    const stored = await findRun(db, run.id);
    const targets = wholePlayer ? await findRunsBy(db, 'player', [stored.player]) : [stored];
    await setHidden(db, targets, hidden);
    for (const other of runs)
      if (wholePlayer ? other.player === run.player : other === run) other.hidden = hidden;
  };
  async function move(run) {
    const [moved, division] = [[run, pick(runs), pick(runs)], pick(['people', 'bots'])];
    for (const each of moved) each.division = division;
    await moveToDivision(
      db,
      await findRunsBy(
        db,
        'id',
        moved.map(({ id }) => id),
      ),
      division,
    );
  }
  async function erase(run) {
    expect((await run.erase()).status).toBe(run.hidden ? 404 : 204);
    if (!run.hidden) runs = runs.filter((other) => other !== run);
  }
  async function erasePlayer({ player }) {
    await call('DELETE', '/players/me', { token: keyOf(player) });
    runs = runs.filter((other) => other.player !== player);
  }
  const changes = [
    hide(true),
    hide(true),
    hide(false),
    hide(true, true),
    hide(false, true),
    move,
    erase,
    erase,
    erasePlayer,
  ];

  for (let change = 1; change <= CHANGES; change++) {
    if (change === CHANGES / 2) wait(7 * 86_400_000);
    await (runs.length < 4 || random.below(5) < 3 ? record() : pick(changes)(pick(runs)));

    const player = pick(PLAYERS);
    const date = pick(DATES);
    const { places } = (await get(`/players/me?date=${date}`, { token: keyOf(player) })).body;
    const expectedPlaces = choicesOn(date).flatMap((choice) => {
      const rows = sorted(runs, choice);
      return rows
        .filter((row) => row.player === player)
        .map(({ id, rank }) => ({
          board: choice.board,
          division: choice.division,
          id,
          rank,
          total: rows.length,
        }));
    });
    expect(places).toMatchObject(expectedPlaces);

    const checked =
      change % 10 === 0 ? DATES.flatMap(choicesOn) : [{ board: 'all', date, division: 'people' }];
    for (const choice of checked) {
      expect(await paged(choice, 1 + random.below(4))).toEqual(
        sorted(runs, choice).map(({ id, rank }) => ({ id, rank })),
      );
    }
  }
});

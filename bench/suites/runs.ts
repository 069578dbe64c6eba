/** What each call of a ranked run costs the Worker itself. The floor is /health. */
import { printTable, quantile } from '../measure.ts';
import { playGame, startWorker, type Answer } from '../worker.ts';

const WARM_UP_GAMES = 20;
const GAMES = 100;
const SHOWN = ['create', 'start 1', 'finish 1', 'start 10', 'finish 10', 'record'];

/** The mean of the middle half. A median won't do, since the Worker's clock has whole milliseconds. */
function middleMean(values: number[]): number {
  const middle = values.toSorted((a, b) => a - b).slice(values.length / 4, (3 * values.length) / 4);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}

const ownMs = ({ ms, databaseMs, limiterMs }: Answer): number => ms - databaseMs - limiterMs;

export async function run(): Promise<void> {
  await using worker = await startWorker();
  for (let call = 0; call < WARM_UP_GAMES; call++) await worker.call('GET', '/health');
  const first = new Map(await playGame(worker, {}));
  for (let game = 0; game < WARM_UP_GAMES; game++) await playGame(worker, {});

  const games: Map<string, Answer>[] = [];
  const floors: number[] = [];
  for (let game = 0; game < GAMES; game++) {
    games.push(new Map(await playGame(worker, { playerKey: `a-benchmark-player-${game}` })));
    floors.push((await worker.call('GET', '/health')).ms);
  }
  const floor = quantile(floors, 0.5);
  const rows = SHOWN.map((call) => {
    const answers = games.flatMap((game) => game.get(call) ?? []);
    const cold = first.get(call);
    return {
      call,
      database: middleMean(answers.map(({ databaseMs }) => databaseMs)),
      'rate limiter': middleMean(answers.map(({ limiterMs }) => limiterMs)),
      'the rest, above /health': middleMean(answers.map(ownMs)) - floor,
      'the same in a new Worker': cold ? ownMs(cold) - floor : NaN,
    };
  });
  printTable(`The calls of a ranked run, in ms (/health takes ${floor.toFixed(2)})`, rows);
}

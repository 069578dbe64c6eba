/** What each call of a ranked run costs the Worker itself. The floor is /health. */
import type { CreatedBody } from '#functions/runs/contract.ts';
import { MODES, type Mode } from '#functions/shared/vocabulary.ts';
import { median, printTable } from '../measure.ts';
import { playGame, startWorker, type Answer, type BenchWorker } from '../worker.ts';

const WARM_UP_GAMES = 20;
const GAMES = 100;

/** The mean of the middle half. A median won't do, since the Worker's clock has whole milliseconds. */
function middleMean(values: number[]): number {
  const middle = values.toSorted((a, b) => a - b).slice(values.length / 4, (3 * values.length) / 4);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}

const ownMs = ({ ms, databaseMs, limiterMs }: Answer): number => ms - databaseMs - limiterMs;

/** Every call that a run can get, from creating it to erasing it. */
async function lifeOfRun(
  worker: BenchWorker,
  mode: Mode,
  playerKey: string,
): Promise<Map<string, Answer>> {
  const answers = await playGame(worker, { mode, playerKey }, mode === 'today' ? 1 : 10);
  const { id, token } = JSON.parse(answers[0][1].text) as CreatedBody;
  answers.push(['read', await worker.call('GET', `/runs/${id}`, token)]);
  answers.push(['erase', await worker.call('DELETE', `/runs/${id}`, token)]);
  return new Map(answers);
}

async function measure(mode: Mode): Promise<void> {
  await using worker = await startWorker();
  for (let call = 0; call < WARM_UP_GAMES; call++) await worker.call('GET', '/health');
  const play = (player: string): Promise<Map<string, Answer>> =>
    lifeOfRun(worker, mode, `a-benchmark-player-${player}`);
  const first = await play('first');
  for (let game = 0; game < WARM_UP_GAMES; game++) await play(`warming-${game}`);

  const games: Map<string, Answer>[] = [];
  const floors: number[] = [];
  for (let game = 0; game < GAMES; game++) {
    games.push(await play(`timed-${game}`));
    floors.push((await worker.call('GET', '/health')).ms);
  }
  const floor = median(floors);
  const rows = Array.from(first, ([call, cold]) => {
    const answers = games.flatMap((game) => game.get(call) ?? []);
    return {
      call,
      'rows written': answers[0].written,
      database: middleMean(answers.map(({ databaseMs }) => databaseMs)),
      'rate limiter': middleMean(answers.map(({ limiterMs }) => limiterMs)),
      'the rest, above /health': middleMean(answers.map(ownMs)) - floor,
      'with the limiter': middleMean(answers.map(({ ms, databaseMs }) => ms - databaseMs)) - floor,
      'the rest in a new Worker': ownMs(cold) - floor,
    };
  });
  printTable(`The calls of a ${mode} run, in ms (/health takes ${floor.toFixed(2)})`, rows);
}

export async function run(): Promise<void> {
  for (const mode of MODES) await measure(mode);
}

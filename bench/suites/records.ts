/** Boards of a thousand and of a million records side by side, and what one game costs. */
import { createHash } from 'node:crypto';
import { fillBoard, TIED_POINTS } from '#tests/support/filled-board.ts';
import { median, printTable } from '../measure.ts';
import { playGame, startWorker, type Answer, type BenchWorker } from '../worker.ts';

const FEW = 1000;
const MANY = 1_000_000;
const FILL_BATCH = 50_000;
const CALLS = 300;
const STORED_GAMES = 100;
const TIED_PLAYER = 'one-of-the-tied-players';

async function filled(records: number): Promise<BenchWorker> {
  const worker = await startWorker();
  for (let from = 1; from <= records; from += FILL_BATCH) {
    for (const sql of fillBoard(from, Math.min(records, from + FILL_BATCH - 1)))
      await worker.execute(sql);
  }
  // Record 20 is a tied one. It is given to a key, hashed as the Worker does it.
  const player = createHash('sha256').update(`player ${TIED_PLAYER}`).digest('hex').slice(0, 32);
  await worker.execute(`update bests set player = '${player}' where player = printf('%020x', 20)`);
  return worker;
}

/** As just after a new record, when nothing is cached. */
async function readAfresh(worker: BenchWorker, path: string): Promise<Answer> {
  await worker.execute('update boards_stamp set stamp = hex(randomblob(8))');
  return worker.call('GET', path, TIED_PLAYER);
}

async function compareBoards(): Promise<void> {
  await using few = await filled(FEW);
  await using many = await filled(MANY);
  const reads = {
    'health (the floor)': '/health',
    'first page of 100': '/records?limit=100',
    'middle page of 100': '/records?limit=100&cursor=4096-0-0-0',
    'page of 25 inside the tie': `/records?limit=25&cursor=${TIED_POINTS}-65000-0-0`,
    'page of 100 at the top of the tie': `/records?limit=100&cursor=${TIED_POINTS}-0-0-0`,
    'rank inside the tie': '/players/me',
  };
  const rows = [];
  for (const [name, path] of Object.entries(reads)) {
    const [small, large]: Answer[][] = [[], []];
    for (let index = 0; index < CALLS; index++) {
      small.push(await readAfresh(few, path));
      large.push(await readAfresh(many, path));
    }
    const [smallMs, largeMs] = [small, large].map((answers) => median(answers.map(({ ms }) => ms)));
    rows.push({
      read: name,
      'rows, 1,000': small[0].read,
      'rows, 1,000,000': large[0].read,
      'rows, repeated': (await many.call('GET', path, TIED_PLAYER)).read,
      'ms, 1,000': smallMs,
      'ms, 1,000,000': largeMs,
      ratio: largeMs / smallMs,
    });
  }
  printTable('Reading a board', rows);
}

const sumOf = (answers: [string, Answer][], rows: 'read' | 'written'): number =>
  answers.reduce((sum, [, answer]) => sum + answer[rows], 0);

async function priceGames(): Promise<void> {
  await using worker = await startWorker();
  const playerKey = 'a-player-who-comes-back';
  const games = {
    "a player's first": await playGame(worker, { playerKey }, 10),
    'a daily': await playGame(worker, { playerKey, mode: 'daily' }),
    'one that beats their best': await playGame(worker, { playerKey: `${playerKey}!` }, 1).then(
      () => playGame(worker, { playerKey: `${playerKey}!` }),
    ),
  };
  printTable(
    'A ten-level game with its record',
    Object.entries(games).map(([game, answers]) => ({
      game,
      calls: answers.length,
      'rows written': sumOf(answers, 'written'),
      'rows read': sumOf(answers, 'read'),
    })),
  );
  const before = await worker.execute('select 1');
  for (let game = 0; game < STORED_GAMES; game++) await playGame(worker, {});
  const bytes = Math.round(((await worker.execute('select 1')) - before) / STORED_GAMES);
  printTable('Storage', [{ games: STORED_GAMES, 'bytes a game': bytes }]);
}

export async function run(): Promise<void> {
  await compareBoards();
  await priceGames();
}

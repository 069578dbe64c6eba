/** The search that sets par, beside a greedy player on the same layouts. */
import { layoutOf, pawnsOn, type Chessboard } from '#engine/pawnfall/chessboard.ts';
import { boardAfter, pawnOfThrow, removalsOf } from '#engine/pawnfall/footprints.ts';
import { searchClearing } from '#engine/pawnfall/search.ts';
import { Random } from '#engine/random.ts';
import { median, printTable } from '../measure.ts';

const SIZES = [11, 15, 32, 64];
const LAYOUTS = 20;
const GREEDY_GAMES = 3;

interface Position {
  board: Chessboard;
  /** How many more pawns it holds than at the start of the turn. */
  added: number;
  /** The pawn that is being brought up. */
  mover?: number;
}

/**
 * The throw that removes most. When none removes any, the fewest throws of one pawn, whichever it
 * is, after which some throw leaves fewer pawns than there were.
 */
function greedyTurn(start: Chessboard, random: Random): { board: Chessboard; throws: number } {
  const seen = new Set<string>();
  let frontier: Position[] = [{ board: start, added: 0 }];
  for (let throws = 1; frontier.length > 0; throws++) {
    const options = frontier.map((position) => {
      const gains = removalsOf(position.board).map((removed) => removed - position.added);
      return { ...position, gains, most: gains.reduce((a, b) => Math.max(a, b)) };
    });
    const most = options.reduce((best, option) => Math.max(best, option.most), 0);
    if (most > 0) {
      const ties = options
        .filter((option) => option.most === most)
        .flatMap(({ board, gains }) =>
          [...gains.keys()].filter((code) => gains[code] === most).map((code) => ({ board, code })),
        );
      const { board, code } = ties[random.below(ties.length)];
      return { board: boardAfter(board, code), throws };
    }
    frontier = [];
    for (const { board, mover, gains } of options) {
      for (let code = 0; code < gains.length; code++) {
        const pawn = pawnOfThrow(code);
        if (mover && pawn !== mover) continue;
        const after = boardAfter(board, code);
        const key = `${pawn}/${after.join()}`;
        if (!seen.has(key)) frontier.push({ board: after, added: -gains[code], mover: pawn });
        seen.add(key);
      }
    }
  }
  throw new Error('The greedy player is stuck.');
}

function greedyThrows(start: Chessboard, random: Random): number {
  let total = 0;
  for (let board = start; pawnsOn(board).length > 0;) {
    const turn = greedyTurn(board, random);
    board = turn.board;
    total += turn.throws;
  }
  return total;
}

function timedSearch(board: Chessboard): { par: number; ms: number } {
  const start = process.cpuUsage();
  const par = searchClearing(board).length;
  const { user, system } = process.cpuUsage(start);
  return { par, ms: (user + system) / 1000 };
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

export function run(): void {
  const random = new Random('greedy');
  const rows = SIZES.map((size) => {
    const boards = Array.from({ length: LAYOUTS }, (_, seed) => layoutOf(size, String(seed)));
    const searches = boards.map(timedSearch);
    const par = mean(searches.map(({ par }) => par));
    const greedy = mean(
      boards.flatMap((board) =>
        Array.from({ length: GREEDY_GAMES }, () => greedyThrows(board, random)),
      ),
    );
    const times = searches.map(({ ms }) => ms);
    return {
      pawns: size,
      par,
      greedy,
      'fewer, in %': 100 * (1 - par / greedy),
      'median ms': median(times),
      'slowest ms': Math.max(...times),
    };
  });
  printTable('Pawnfall: mean throws, and the CPU time of the search', rows);
}

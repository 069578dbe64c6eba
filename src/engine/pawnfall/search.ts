/**
 * A beam search for a short way to clear a board. Its answer for a layout is that layout's par, so
 * it counts work and never time, ranks by whole numbers, and breaks ties by the order of finding.
 * Any change here or in burden.ts changes pars that players have been given.
 */
import { Random } from '../random.ts';
import { pawnsOn, type Chessboard, type Throw } from './chessboard.ts';
import { burdenOf } from './burden.ts';
import { PAWN_COUNT } from './fall.ts';
import { boardAfter, decodeThrow, REMOVALS, removalsOf } from './footprints.ts';
import { SQUARE_COUNT } from './squares.ts';

/** About how many boards a search expands. A fuller board needs more throws, so its beam is narrower. */
const EXPANSIONS = 5000;
const MAX_WIDTH = 300;
/** For each board that the beam keeps, this many of the emptiest have their burden worked out. */
const CANDIDATES_PER_KEPT = 12;
/** Five times what a full board needs. */
const MAX_THROWS = 200;

interface Node {
  readonly board: Chessboard;
  readonly pawns: number;
  readonly step?: Step;
}

/** A throw from a node. Most are dropped, so the board that it leads to is not kept. */
interface Step {
  readonly from: Node;
  readonly code: number;
  readonly pawns: number;
  readonly burden: number;
}

const random = new Random('pawnfall/search');
/**
 * Zobrist hashing: a random key for each pawn on each square, and a board's hash is the XOR of its keys.
 * 30 bits are a small integer to V8, which a Set holds cheaply. A collision only skips one board.
 */
const KEYS = Int32Array.from(
  { length: (PAWN_COUNT + 1) * SQUARE_COUNT },
  () => random.next() >>> 2,
);

function hashOf(board: Chessboard): number {
  let hash = 0;
  for (let square = 0; square < SQUARE_COUNT; square++) {
    hash ^= KEYS[board[square] * SQUARE_COUNT + square];
  }
  return hash;
}

/** Up to `limit` throws that lead to boards not yet seen, the emptiest first. */
function candidatesAfter(beam: readonly Node[], seen: Set<number>, limit: number): Step[] {
  const removals = beam.map(({ board }) => removalsOf(board));
  const candidates: Step[] = [];
  const board = new Uint8Array(SQUARE_COUNT);
  for (let pawns = 0; pawns <= PAWN_COUNT; pawns++) {
    for (const [index, from] of beam.entries()) {
      const wanted = from.pawns - pawns;
      if (wanted < REMOVALS.min || wanted > REMOVALS.max) continue;
      let code = -1;
      while ((code = removals[index].indexOf(wanted, code + 1)) >= 0) {
        if (pawns === 0) return [{ from, code, pawns, burden: 0 }];
        const hash = hashOf(boardAfter(from.board, code, board));
        if (seen.has(hash)) continue;
        seen.add(hash);
        candidates.push({ from, code, pawns, burden: burdenOf(board) });
        if (candidates.length === limit) return candidates;
      }
    }
  }
  return candidates;
}

function throwsTo(last: Node): Throw[] {
  const throws: Throw[] = [];
  for (let { step } = last; step; step = step.from.step) throws.push(decodeThrow(step.code));
  return throws.reverse();
}

/** Throws that clear the board. They are few, though not proven the fewest. */
export function searchClearing(board: Chessboard): Throw[] {
  const pawns = pawnsOn(board).length;
  const expectedThrows = 8 + Math.floor(pawns / 2);
  const width = Math.min(MAX_WIDTH, Math.floor(EXPANSIONS / expectedThrows));
  const seen = new Set([hashOf(board)]);
  let beam: Node[] = [{ board, pawns }];
  for (let throws = 0; throws <= MAX_THROWS; throws++) {
    if (beam[0].pawns === 0) return throwsTo(beam[0]);
    beam = candidatesAfter(beam, seen, width * CANDIDATES_PER_KEPT)
      .sort((a, b) => a.burden - b.burden)
      .slice(0, width)
      .map((step) => ({ board: boardAfter(step.from.board, step.code), pawns: step.pawns, step }));
  }
  throw new Error(`The search found no way to clear the board in ${MAX_THROWS} throws.`);
}

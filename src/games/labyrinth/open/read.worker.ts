import { MAX_PAGE_SIDE } from '../../../client/addresses.ts';
import { serve } from '../../../client/background.ts';
import { encodeGrid } from '../../../client/schema-code.ts';
import { checkMoves, describeLength, type MovesCheck } from '../../../formats/read/check-moves.ts';
import { SchemaError, type Excerpt } from '../../../formats/read/error.ts';
import { readGrid, type GridReading } from '../../../formats/read/read.ts';
import { toSolvedObject } from '../../../formats/read/solve.ts';
import { swapWallAndFloor } from '../../../engine/labyrinth/edits.ts';
import type { Opened } from '../kinds/opened.ts';
import { toOpened } from './opened.ts';

export interface Question {
  readonly content: string | Uint8Array;
  /** A route to check, as somebody's solver printed it. */
  readonly route: string;
}

export interface Refused {
  readonly fault: string;
  readonly excerpt?: Excerpt;
}

export interface Read {
  readonly reading: GridReading;
  /** For the editor: the grid as it was read, and the other way round. */
  readonly code: string;
  readonly swappedCode: string;
  /** The length of the best route, or why there is none. */
  readonly verdict: string;
  /** Present if it can be played. */
  readonly opened?: Opened;
  readonly check?: MovesCheck;
}

async function read({ content, route }: Question): Promise<Read> {
  const reading = readGrid(content, { maxSide: MAX_PAGE_SIDE });
  const { grid, start, doors } = reading;
  const swappedCode = await encodeGrid(swapWallAndFloor(grid));
  const editable = { reading, code: await encodeGrid(grid), swappedCode };
  if (!start || doors.length === 0) {
    const missing = [...(start ? [] : ['no start']), ...(doors.length > 0 ? [] : ['no door'])];
    return {
      ...editable,
      verdict: `It has ${missing.join(' and ')}. Place the marks in the editor.`,
    };
  }
  const schema = { ...grid, start, doors };
  const check = route.trim() ? checkMoves(schema, route, reading) : undefined;
  try {
    const solved = toSolvedObject({ ...reading, schema });
    const verdict = `The best route takes ${describeLength(solved.bestSteps, solved.bestCells)}.`;
    return { ...editable, check, verdict, opened: await toOpened(schema, solved) };
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    return { ...editable, check, verdict: 'No door can be reached from the start.' };
  }
}

serve((question: Question) =>
  read(question).catch((error: unknown): Refused => {
    if (!(error instanceof SchemaError)) throw error;
    return { fault: error.message, excerpt: error.excerpt };
  }),
);

import { MAX_PAGE_SIDE } from '#client/addresses.ts';
import { serve } from '#client/background.ts';
import { decodePicture } from '#client/decode-picture.ts';
import { encodeGrid } from '#formats/grid-code.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import { pictureTypeOf } from '#formats/pictures/pixels.ts';
import { messageIn, type Suggestion } from '#formats/read/advice.ts';
import { checkMoves, describeLength, type MovesCheck } from '#formats/read/check-moves.ts';
import { SchemaError, type Excerpt } from '#formats/read/error.ts';
import { FAMILIES } from '#formats/read/families/index.ts';
import { findFamily, type Found, type MazeFile } from '#formats/read/find-family.ts';
import { limitsOf } from '#formats/read/limits.ts';
import { settle, type GridReading } from '#formats/read/read.ts';
import { noRoute, toSolvedObject } from '#formats/read/solve.ts';
import { surveySymbols, type SymbolUse } from '#formats/read/survey.ts';

export interface Question {
  /** It changes with the content, which is then decoded again. */
  readonly id: number;
  readonly content: string | Blob;
  /** The legend and the marks that the user has set. */
  readonly choices: Suggestion;
  /** A route to check, as somebody's solver printed it. */
  readonly route: string;
}

/** A warning or a fault, with the choices that may mend it. */
export interface Remark {
  readonly message: string;
  readonly suggestion?: Suggestion;
  /** For a grid whose walls can't be told: the two legends that fit, or none. */
  readonly readings?: readonly Suggestion[];
  readonly excerpt?: Excerpt;
}

export interface Answer {
  readonly fault?: Remark;
  /** Even with a fault, there may be tiles to show. */
  readonly read?: Read;
}

export interface Read {
  readonly reading: Pick<GridReading, 'grid' | 'start' | 'doors' | 'familyLabel' | 'picture'>;
  readonly symbols: SymbolUse[];
  readonly warnings: Remark[];
  /** The grid as it was read, for the editor. */
  readonly code: string;
  /** The length of the best route, or why there is none. */
  readonly verdict?: string;
  /** The moves of a best route, if it can be played. */
  readonly solution?: string;
  readonly check?: MovesCheck;
}

const LIMITS = limitsOf({ maxSide: MAX_PAGE_SIDE });

/** No text holds this symbol, so every one is shown as floor, for the user to pick the walls. */
const NO_WALLS = { wall: ['\0'] };

/** A large picture takes seconds, so it is read once for all the taps and keys that follow. */
let last: { key: string; found: Found } | undefined;

async function find({ id, content }: Question, choices: Suggestion): Promise<Found> {
  const legend = { ...choices, start: undefined, doors: undefined };
  const key = JSON.stringify([id, legend]);
  if (last?.key !== key) {
    last = { key, found: findFamily(await fileOf(content), legend, LIMITS) };
  }
  // Settling the marks changes the tiles and the warnings.
  const { family, raw } = last.found;
  const grid = { ...raw.grid, tiles: raw.grid.tiles.slice() };
  return { family, raw: { ...raw, grid, warnings: [...raw.warnings] } };
}

async function fileOf(content: string | Blob): Promise<MazeFile> {
  if (typeof content === 'string') return content;
  const bytes = new Uint8Array(await content.arrayBuffer());
  return pictureTypeOf(bytes) ? decodePicture(bytes) : bytes;
}

function remarkOf(source: Remark): Remark {
  const { suggestion, readings, excerpt } = source;
  return { message: messageIn('none', source), suggestion, readings, excerpt };
}

async function read(question: Question, choices: Suggestion): Promise<Read> {
  const found = await find(question, choices);
  const symbols = found.family === 'lines' ? [] : surveySymbols(found.raw);
  const reading = settle(found, { ...LIMITS, ...choices });
  const { grid, start, doors } = reading;
  const warnings = reading.warnings.map(remarkOf);
  const shown = { reading, symbols, warnings, code: encodeGrid(grid) };
  if (!start || doors.length === 0) {
    const missing = [...(start ? [] : ['no start']), ...(doors.length > 0 ? [] : ['no door'])];
    const verdict = `It has ${missing.join(' and ')}. Tap the maze to place ${missing.length > 1 ? 'them' : 'one'}.`;
    return { ...shown, verdict };
  }
  const schema = { ...grid, start, doors };
  const check = question.route.trim() ? checkMoves(schema, question.route, reading) : undefined;
  if (!bestRoute(schema)) {
    const { suggestion } = noRoute({ ...reading, schema });
    const message = 'With wall and floor swapped, there is a route.';
    if (suggestion && suggestion === reading.swapped) warnings.push({ message, suggestion });
    return { ...shown, check, verdict: 'No door can be reached from the start.' };
  }
  const solved = toSolvedObject({ ...reading, schema });
  const verdict = `The best route takes ${describeLength(solved.bestSteps, solved.bestCells)}.`;
  return { ...shown, check, verdict, solution: solved.solution };
}

/** The tiles as they are drawn, for a file whose marks are at fault. */
async function readUnsettled(question: Question, choices: Suggestion): Promise<Read> {
  const { family, raw } = await find(question, choices);
  const { grid, picture } = raw;
  return {
    reading: { grid, picture, doors: [], familyLabel: FAMILIES[family].label },
    symbols: family === 'lines' ? [] : surveySymbols(raw),
    warnings: [],
    code: encodeGrid(grid),
  };
}

/** After a fault it shows what it can: the tiles as drawn, or else as the suggested legend has them. */
serve(async (question: Question): Promise<Answer> => {
  const { choices } = question;
  try {
    return { read: await read(question, choices) };
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    const legend = error.suggestion ?? (error.readings && NO_WALLS);
    const suggested = legend && { ...choices, ...legend };
    const hasTiles = !['bad_picture', 'too_large'].includes(error.code);
    const shown = hasTiles
      ? await readUnsettled(question, choices)
          .catch(() => suggested && readUnsettled(question, suggested))
          .catch(() => undefined)
      : undefined;
    return { fault: remarkOf(error), read: shown };
  }
});

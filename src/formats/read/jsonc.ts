/** JSON with comments and trailing commas, and the place in the file of a fault or a tile. */
import { parse, printParseErrorCode, visit, type JSONPath } from 'jsonc-parser';
import { formatNumber } from '../words.ts';
import { printable, quote, SchemaError, type Place } from './error.ts';

/** jsonc-parser is much slower than `JSON.parse`, and nobody edits a longer file by hand. */
export const MAX_LENIENT_LENGTH = 4 * 1024 * 1024;
/** jsonc-parser recurses, so deeper nesting could overflow the stack. */
const MAX_DEPTH = 500;
/** The tiles of the largest maze, and some to spare. */
const MAX_VALUES = 17_000_000;
/** Lists, objects, names and words. Each takes ten times the memory of a tile. */
const MAX_PARTS = 1_500_000;
/** From quote to quote. A string this short is a tile, and is stored once however often it comes. */
const LONGEST_SYMBOL = 3;
const OPTIONS = { allowTrailingComma: true };

const NEEDED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  ValueExpected: 'a value',
  PropertyNameExpected: 'a name in quotes',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma',
  CloseBraceExpected: 'a comma or }',
  CloseBracketExpected: 'a comma or ]',
  UnexpectedEndOfComment: 'a comment that ends with */',
};

/** The object or list that begins at `from`, and the offset of its end. Text may follow it. */
export function parseJson(text: string, from: number): { value: unknown; end: number } {
  if (text.length > MAX_LENIENT_LENGTH) requireModest(text, from);
  try {
    return { value: JSON.parse(text.slice(from)), end: text.length };
  } catch (error) {
    if (text.length > MAX_LENIENT_LENGTH) {
      const message = `This is not valid JSON (${printable(String(error))}).`;
      throw new SchemaError('invalid_json', message);
    }
  }
  const end = walk(text, from);
  return { value: parse(withPlainSpaces(text.slice(from, end)), [], OPTIONS), end };
}

/** `JSON.parse` can take forty times a file's size in memory, so a large one is counted first. */
function requireModest(text: string, from: number): void {
  let [depth, values, parts] = [0, 0, 0];
  for (let at = from; at < text.length && values <= MAX_VALUES && parts <= MAX_PARTS; at++) {
    const character = text[at];
    if (character === ',') values++;
    else if (character === ':') parts++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      parts++;
      if (++depth > MAX_DEPTH) throw tooDeep(text, at);
    } else if (character === '"') {
      const opening = at++;
      while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
      if (at - opening > LONGEST_SYMBOL) parts++;
    }
  }
  if (values <= MAX_VALUES && parts <= MAX_PARTS) return;
  const limit = `${formatNumber(MAX_VALUES)} values, or ${formatNumber(MAX_PARTS)} lists, objects and words`;
  throw new SchemaError('too_large', `This JSON is over the limit of ${limit}.`);
}

function tooDeep(text: string, at: number): SchemaError {
  const message = `This JSON is nested more than ${MAX_DEPTH} deep.`;
  return new SchemaError('invalid_json', message, placeAt(text, at));
}

/**
 * Where the row at `rowPath` has its tile `x`, or where it ends if it is too short. Nothing, in a
 * file too long to be walked.
 */
export function placeInRow(
  text: string,
  from: number,
  rowPath: (string | number)[],
  x: number,
): Place | undefined {
  if (text.length > MAX_LENIENT_LENGTH) return undefined;
  let tile: number | undefined;
  let rowEnd = from;
  walk(text, from, (path, offset) => {
    if (!rowPath.every((step, depth) => step === path[depth])) return;
    if (path[rowPath.length] === x) tile ??= offset;
    if (path.length > rowPath.length) return;
    if (text[offset] === ']') rowEnd = offset;
    // The row begins. If a name comes twice, the later one counts.
    else tile = text[offset] === '"' ? offset + 1 + x : undefined;
  });
  return placeAt(text, tile ?? rowEnd);
}

export function placeAt(text: string, offset: number): Place {
  let line = 1;
  let start = 0;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) {
      line++;
      start = at + 1;
    }
  }
  return { line, column: offset - start + 1, text: text.slice(start).split(/[\r\n]/, 1)[0] };
}

/** jsonc-parser knows no other spaces, such as those that a word processor indents with. */
function withPlainSpaces(text: string): string {
  return text.replace(/[^\S \t\r\n]/g, ' ');
}

/** Visits each literal and each bracket, and throws at the first fault. Gives the offset of the end. */
function walk(text: string, from: number, onToken?: (path: JSONPath, at: number) => void): number {
  const openPaths: JSONPath[] = [];
  let end = 0;
  const fault = (message: string, at: number): SchemaError =>
    new SchemaError('invalid_json', message, placeAt(text, Math.min(at, text.trimEnd().length)));
  const open = (offset: number, getPath: () => JSONPath): void => {
    if (openPaths.push(getPath()) > MAX_DEPTH) {
      throw tooDeep(text, from + offset);
    }
    onToken?.(getPath(), from + offset);
  };
  // The parser closes what is open at the end of the file too, with a token of no length.
  const close = (offset: number, length: number): void => {
    onToken?.(openPaths[openPaths.length - 1], from + offset);
    openPaths.pop();
    if (openPaths.length === 0 && length > 0) end = from + offset + length;
  };
  visit(
    withPlainSpaces(text.slice(from)),
    {
      onObjectBegin: (offset, _length, _line, _column, getPath) => open(offset, getPath),
      onArrayBegin: (offset, _length, _line, _column, getPath) => open(offset, getPath),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (_value, offset, _length, _line, _column, getPath) =>
        onToken?.(getPath(), from + offset),
      onError(code, offset, length) {
        if (end > 0) return;
        const token = text.slice(from + offset, from + offset + length);
        const found = token === '' ? 'The file ends' : `${quote(token)} stands`;
        const needed =
          NEEDED[printParseErrorCode(code)] ?? 'a number, or a name or text in double quotes';
        throw fault(`${found} where JSON needs ${needed}.`, from + offset);
      },
    },
    OPTIONS,
  );
  return end;
}

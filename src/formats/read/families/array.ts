/** An array of rows as C and Java write it, in braces, or one that a program assigns to a name. */
import { SchemaError } from '../error.ts';
import type { HeaderFamily } from '../family.ts';
import { MAX_LENIENT_LENGTH } from '../jsonc.ts';
import { readJson } from './json.ts';

/** Each match ends with the array's first bracket. */
const OPENINGS = [
  // Two braces, perhaps with comments or Java's `new int[]` between them.
  /\{(?=(\s|\/\/.*\n|\/\*[^*]*\*\/|new \w+ ?\[\])*\{\s*[-\d'"tf])/,
  // Two brackets after `=` or in a call. Numbers that begin on the next line are a plain table.
  /[=(] *\[(?=\[[-\d'"]|\s*\[ *['"]\D)|\(\[(?=\s*\[[-\d])/,
  // Python's tuples, but no list of positions, which may be a note above a drawn maze.
  /= *[[(](?=\s*\( *[-\d'"][^,()]*,[^,()]+,)/,
];
const OPENING = new RegExp(OPENINGS.map(({ source }) => source).join('|'), 'g');
/** Rows of two are the directions or the marks that a program keeps beside its maze. */
const PAIRS = /^.\s*[{[(]\s*-?\d+\s*,\s*-?\d+\s*[}\])]/;
/** Quotes and comments are matched too, so that a brace inside them stays. */
const TOKEN = /'[^'"\\\n]*'|"[^"\n]*"|\/\/.*|new \w+ ?\[\]|[{}()]/g;
const AS_JSON: Partial<Record<string, string>> = { '{': '[', '}': ']', '(': '[', ')': ']' };
const SEARCHED_LENGTH = 4096;

export const array: HeaderFamily = {
  label: 'an array from a program',
  readFile(file) {
    const { text, hasRows } = file;
    const head = text.slice(0, SEARCHED_LENGTH).replaceAll('\r', '\n');
    const openings = Array.from(
      head.matchAll(OPENING),
      ({ 0: lead, index }) => index + lead.length - 1,
    );
    const from = openings.find((at) => !PAIRS.test(head.slice(at))) ?? openings.at(0);
    if (from === undefined || text.length > MAX_LENIENT_LENGTH || !text.includes(','))
      return undefined;
    if (
      hasRows(text.slice(0, text.lastIndexOf('\n', openings[0]) + 1).replace(/^\s*(\/|\*).*/gm, ''))
    ) {
      return undefined;
    }
    // Every character keeps its place, so lines and columns stay true.
    const translated = text.slice(0, from) + text.slice(from).replace(TOKEN, asJson);
    try {
      return readJson({ ...file, text: translated }, from);
    } catch (error) {
      // Brackets that hold no list may only be a note above a maze.
      const isNote =
        error instanceof SchemaError && error.code === 'invalid_json' && text[from] !== '{';
      if (isNote) return undefined;
      throw error;
    }
  },
};

function asJson(token: string): string {
  if (token.startsWith('new')) return ' '.repeat(token.length);
  return token.startsWith("'") ? `"${token.slice(1, -1)}"` : (AS_JSON[token] ?? token);
}

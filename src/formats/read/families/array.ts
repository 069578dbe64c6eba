/** An array of rows as C and Java write it, in braces, or one that a program assigns to a name. */
import { SchemaError } from '../error.ts';
import type { HeaderFamily } from '../family.ts';
import { MAX_LENIENT_LENGTH } from '../jsonc.ts';
import { readJson } from './json.ts';

/** Two braces, perhaps with comments between them, or two brackets after `=` or in a call. */
const OPENING = /\{(?=(\s|\/\/.*\n|\/\*[^*]*\*\/)*\{\s*[-\d'"tf])|(?<=[=(] *)\[(?=\[[-\d'"])/;
/** Quotes and comments are matched too, so that a brace inside them stays. */
const TOKEN = /'[^'"\\\n]*'|"[^"\n]*"|\/\/.*|[{}]/g;
const AS_JSON: Partial<Record<string, string>> = { '{': '[', '}': ']' };
const SEARCHED_LENGTH = 4096;

export const array: HeaderFamily = {
  label: 'an array from a program',
  readFile(file) {
    const { text, hasRows } = file;
    const from = OPENING.exec(text.slice(0, SEARCHED_LENGTH).replaceAll('\r', '\n'))?.index;
    if (from === undefined || text.length > MAX_LENIENT_LENGTH || !text.includes(','))
      return undefined;
    if (hasRows(text.slice(0, text.lastIndexOf('\n', from) + 1).replace(/^\s*(\/|\*).*/gm, ''))) {
      return undefined;
    }
    // Every character keeps its place, so lines and columns stay true.
    const asJson = (token: string): string =>
      token.startsWith("'") ? `"${token.slice(1, -1)}"` : (AS_JSON[token] ?? token);
    const translated = text.slice(0, from) + text.slice(from).replace(TOKEN, asJson);
    try {
      return readJson({ ...file, text: translated }, from);
    } catch (error) {
      // Brackets that hold no list may only be a note above a maze.
      const isNote =
        error instanceof SchemaError && error.code === 'invalid_json' && text[from] === '[';
      if (isNote) return undefined;
      throw error;
    }
  },
};

/**
 * What `JSON.parse` can't do: forgive comments and trailing commas, and say where something is in
 * words that are the same on every JavaScript engine. It runs only when a file needs it.
 */
import { quote, SchemaError, type Place } from './error.ts';

const SPACE = /\s*/y;
const WORD = /[{}[\]:,]|\/\/.*|[^\s{}[\]:,"/]+|\//y;
const LITERAL = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;

interface Token {
  readonly text: string;
  readonly offset: number;
}

/** Ends with an empty token. */
function* tokensOf(text: string, from: number): Generator<Token> {
  for (let offset = from; ;) {
    offset = endOf(SPACE, text, offset);
    if (offset >= text.length) break;
    let end = text[offset] === '"' ? stringEnd(text, offset) : endOf(WORD, text, offset);
    const isBlockComment = text.startsWith('/*', offset);
    if (isBlockComment) end = text.indexOf('*/', offset + 2) + 2;
    if (end <= offset + 1 && isBlockComment) break;
    const isComment = isBlockComment || text.startsWith('//', offset);
    if (!isComment) yield { text: text.slice(offset, end), offset };
    offset = end;
  }
  yield { text: '', offset: text.trimEnd().length };
}

function endOf(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  pattern.test(text);
  return pattern.lastIndex;
}

function stringEnd(text: string, offset: number): number {
  let index = offset + 1;
  while (index < text.length && !'"\r\n'.includes(text[index]))
    index += text[index] === '\\' ? 2 : 1;
  return text[index] === '"' ? index + 1 : Math.min(index, text.length);
}

function isString(token: string): boolean {
  if (!token.startsWith('"')) return false;
  try {
    JSON.parse(token);
    return true;
  } catch {
    return false;
  }
}

/** The value that begins at `from`, and the offset of its end. */
export function parseLeniently(text: string, from: number): { value: unknown; end: number } {
  const kept: string[] = [];
  const closers: string[] = [];
  let expected: 'value' | 'name' | 'colon' | 'comma' = 'value';
  for (const { text: token, offset } of tokensOf(text, from)) {
    const closer = closers.at(-1);
    if (token === closer && expected !== 'colon' && kept.at(-1) !== ':') {
      if (kept.at(-1) === ',') kept.pop();
      closers.pop();
      expected = 'comma';
    } else if (expected === 'value' && (token === '{' || token === '[')) {
      closers.push(token === '{' ? '}' : ']');
      expected = token === '{' ? 'name' : 'value';
    } else if (expected === 'value' && (LITERAL.test(token) || isString(token))) expected = 'comma';
    else if (expected === 'name' && isString(token)) expected = 'colon';
    else if (expected === 'colon' && token === ':') expected = 'value';
    else if (expected === 'comma' && token === ',') expected = closer === '}' ? 'name' : 'value';
    else {
      const found = token === '' ? 'The file ends' : `${quote(token)} stands`;
      const message = `${found} where JSON needs a ${expected === 'name' ? 'name in quotes' : expected}.`;
      throw new SchemaError('invalid_json', message, placeAt(text, offset));
    }
    kept.push(token);
    if (closers.length === 0) return { value: JSON.parse(kept.join('')), end: offset + 1 };
  }
  throw new SchemaError('invalid_json', 'The file ends before its JSON does.');
}

/** The offset of a value in valid JSON. An index into a string leads to that character. */
export function offsetOf(text: string, from: number, path: (string | number)[]): number {
  const at: (string | number)[] = [];
  let previous = '';
  for (const { text: token, offset } of tokensOf(text, from)) {
    const last = at.length - 1;
    const isValue = !':,]}'.includes(token) && (typeof at[last] !== 'string' || previous === ':');
    if (isValue && at.length >= path.length - 1 && at.every((step, n) => step === path[n])) {
      if (at.length === path.length) return offset;
      if (token.startsWith('"')) return offset + 1 + Number(path[at.length]);
    }
    if (token === '{' || token === '[') at.push(token === '{' ? '' : 0);
    else if (token === '}' || token === ']') {
      // A row that is too short has no such value, so its end has to do.
      if (at.length === path.length && at.slice(0, -1).every((step, n) => step === path[n])) {
        return offset;
      }
      at.pop();
      if (at.length === 0) break;
    } else if (token === ',' && typeof at[last] === 'number') at[last]++;
    else if (token === ':') at[last] = JSON.parse(previous) as string;
    previous = token;
  }
  return from;
}

export function placeAt(text: string, offset: number): Place {
  let line = 1;
  let start = 0;
  for (let index = 0; index < offset; index++) {
    const code = text.charCodeAt(index);
    if (code !== 10 && (code !== 13 || text.charCodeAt(index + 1) === 10)) continue;
    line++;
    start = index + 1;
  }
  return {
    line,
    column: offset - start + 1,
    text: text.slice(start, endOf(/[^\r\n]*/y, text, start)),
  };
}

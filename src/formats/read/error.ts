import { advised, offered, type Suggestion } from './advice.ts';

/** Programs match on these codes, so none may change or go. */
export const SCHEMA_ERROR_CODES = [
  'empty_file',
  'binary_file',
  'too_large',
  'unknown_format',
  'invalid_json',
  'unknown_character',
  'ragged_rows',
  'misaligned',
  'wrong_size',
  'two_starts',
  'no_start',
  'no_door',
  'bad_position',
  'no_route',
  'bad_picture',
  'bad_legend',
  'bad_link',
  'invalid_xml',
  'ambiguous',
] as const;
export type SchemaErrorCode = (typeof SCHEMA_ERROR_CODES)[number];

/** A character of a file. `text` is its whole line, and both numbers count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

/** The offending line around the offending character. It is short, and safe to print. */
export interface Excerpt {
  readonly before: string;
  /** One character, or a space where the line ends too soon. */
  readonly at: string;
  readonly after: string;
}

const EXCERPT_REACH = 36;

/** Why a file can't be read or solved. The message begins with the line and column, if any. */
export class SchemaError extends Error {
  override readonly name = 'SchemaError';
  readonly code: SchemaErrorCode;
  /** Counted from 1. */
  readonly line: number | undefined;
  /** Counted from 1. */
  readonly column: number | undefined;
  readonly excerpt: Excerpt | undefined;
  /** Options that are likely to read the file. The message ends by naming them. */
  suggestion: Suggestion | undefined;
  /** In place of that, for a grid whose walls can't be told: the two legends that fit, or none. */
  readings: readonly Suggestion[] | undefined;

  constructor(code: SchemaErrorCode, message: string, place?: Place) {
    super(place ? `Line ${place.line}, column ${place.column}: ${message}` : message);
    this.code = code;
    this.line = place?.line;
    this.column = place?.column;
    this.excerpt = place && excerptOf(place);
  }

  /** @internal */
  advise(suggestion: Suggestion | undefined): this {
    if (suggestion) Object.assign(this, advised(this.message, suggestion));
    return this;
  }

  /** @internal */
  offer(legends: readonly Suggestion[] | undefined): this {
    if (legends) Object.assign(this, offered(this.message, legends));
    return this;
  }
}

function excerptOf({ text, column }: Place): Excerpt {
  const index = column - 1;
  const from = Math.max(0, index - EXCERPT_REACH);
  const [at = ' ', ...after] = printable(text.slice(index, index + EXCERPT_REACH));
  return {
    before: (from > 0 ? '…' : '') + printable(text.slice(from, index)),
    at,
    after: after.join('') + (text.length > index + EXCERPT_REACH ? '…' : ''),
  };
}

/** Replaces each control or formatting character, since a terminal or a page would obey it. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

const QUOTED_LENGTH = 30;

/** A piece of a file as a message names it. */
export function quote(text: string): string {
  if (text === '') return 'An empty cell';
  if (text === ' ') return 'A space';
  if (text === '\t') return 'A tab';
  if (/^[\p{C}\p{Z}\p{M}]$/u.test(text)) {
    const code = (text.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `The character U+${code.padStart(4, '0')}`;
  }
  return `"${printable(text.slice(0, QUOTED_LENGTH))}${text.length > QUOTED_LENGTH ? '…' : ''}"`;
}

/** `allowed` says what the family has instead. */
export function unknownCharacter(
  place: Place | undefined,
  allowed: string,
  found?: string,
): SchemaError {
  const [character] = place?.text.slice(place.column - 1, place.column + 1) ?? ' ';
  const message = `${quote(found ?? character)} is not a tile. ${allowed}`;
  return new SchemaError('unknown_character', message, place);
}

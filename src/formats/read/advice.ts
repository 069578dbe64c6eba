/** Options that would settle a doubt, spelt as each kind of user gives them. */
import type { Position } from '#engine/tiles/schema.ts';

/** Options for `readGrid` and `parseSchema`. */
export interface Suggestion {
  readonly wall?: readonly string[];
  readonly floor?: readonly string[];
  readonly startMark?: readonly string[];
  readonly doorMark?: readonly string[];
  readonly start?: Position;
  readonly doors?: readonly Position[];
}

/** A warning or an error. Its message ends by naming the suggestion as the library takes it. */
interface Advised {
  readonly message: string;
  readonly suggestion?: Suggestion;
  readonly readings?: readonly Suggestion[];
}

function pairsOf({ start, doors = [], ...legend }: Suggestion): [name: string, value: string][] {
  const named = (name: string, values: readonly string[]): [string, string][] =>
    values.map((value) => [name, value === ' ' ? 'space' : value]);
  const point = ({ x, y }: Position): string => `${x},${y}`;
  return [
    ...Object.entries(legend).flatMap(([role, symbols]) => named(role, symbols)),
    ...named('start', start ? [point(start)] : []),
    ...named('door', doors.map(point)),
  ];
}

function flag([name, value]: [string, string]): string {
  const word = /^\w[\w,]*$|^-\d+$/.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`;
  return `--${name.replace('Mark', '-mark')} ${word}`;
}

const NOTATIONS = {
  library: (suggestion) => JSON.stringify(suggestion),
  flags: (suggestion) => pairsOf(suggestion).map(flag).join(' '),
  query: (suggestion) => `?${new URLSearchParams(pairsOf(suggestion)).toString()}`,
} satisfies Record<string, (suggestion: Suggestion) => string>;
type Notation = keyof typeof NOTATIONS | 'none';

/** No full stop follows, since a dot is a symbol too. */
function hintOf(notation: Notation, suggestions: readonly Suggestion[]): string {
  if (notation === 'none' || suggestions.length === 0) return '';
  const spelt = suggestions.map(NOTATIONS[notation]);
  return spelt.length > 1 ? ` Try either: ${spelt.join('  or: ')}` : ` Try: ${spelt[0]}`;
}

function canBeTyped(suggestion: Suggestion): boolean {
  const named = pairsOf(suggestion).map(([, value]) => value);
  // A symbol that can't be printed can't be typed either. A joiner is part of an emoji.
  return named.length > 0 && !/[\p{C}\p{Zl}\p{Zp}]/u.test(named.join('').replaceAll('\u200d', ''));
}

export function advised(message: string, suggestion: Suggestion): Advised {
  if (!canBeTyped(suggestion)) return { message };
  return { message: message + hintOf('library', [suggestion]), suggestion };
}

/** Only a lone legend is a `suggestion`, since a program may take that unasked. */
export function offered(message: string, legends: readonly Suggestion[]): Advised {
  if (legends.length === 1) return advised(message, legends[0]);
  const readings = legends.every(canBeTyped) ? legends : [];
  return { message: message + hintOf('library', readings), readings };
}

export function messageIn(
  notation: Notation,
  { message, suggestion, readings = [] }: Advised,
): string {
  const all = suggestion ? [suggestion] : readings;
  return message.replace(hintOf('library', all), () => hintOf(notation, all));
}

/** For users who can't pass a suggestion on as it is, and so only read of it. */
export function warningsIn<Warning extends Advised>(
  notation: Notation,
  warnings: readonly Warning[],
): Omit<Warning, 'suggestion'>[] {
  return warnings.map(({ suggestion, ...warning }) => ({
    ...warning,
    message: messageIn(notation, { message: warning.message, suggestion }),
  }));
}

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

/** No full stop follows, since a dot is a symbol too. */
const NOTATIONS = {
  library: (suggestion) => ` Try: ${JSON.stringify(suggestion)}`,
  flags: (suggestion) => ` Try: ${pairsOf(suggestion).map(flag).join(' ')}`,
  query: (suggestion) => ` Try: ?${new URLSearchParams(pairsOf(suggestion)).toString()}`,
  none: () => '',
} satisfies Record<string, (suggestion: Suggestion) => string>;
type Notation = keyof typeof NOTATIONS;

export function advised(message: string, suggestion: Suggestion): Advised {
  const named = pairsOf(suggestion).map(([, value]) => value);
  // A symbol that can't be printed can't be typed either. A joiner is part of an emoji.
  const isPrintable = !/[\p{C}\p{Zl}\p{Zp}]/u.test(named.join('').replaceAll('\u200d', ''));
  if (named.length === 0 || !isPrintable) return { message };
  return { message: message + NOTATIONS.library(suggestion), suggestion };
}

export function messageIn(notation: Notation, { message, suggestion }: Advised): string {
  if (!suggestion) return message;
  return message.replace(NOTATIONS.library(suggestion), () => NOTATIONS[notation](suggestion));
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

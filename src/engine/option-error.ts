import { MAX_SEED_LENGTH, seedFault } from './seed.ts';
import { InputError } from './typed-text.ts';

export type OptionErrorCode =
  | 'invalid_option'
  | 'shape_not_followed'
  | 'too_many_doors'
  | 'route_too_long'
  | 'too_few_mazes'
  | 'too_many_cells'
  | 'size_too_small'
  | 'level_out_of_reach';

/** An option that is not allowed, or a wish that can't be met. The message says what is possible. */
export class OptionError extends InputError {
  override readonly name = 'OptionError';
  override readonly code: OptionErrorCode;
  /** The option to change. */
  readonly option: string;
  /** For a wish that asks too much: the most that may be asked. */
  readonly most?: number;

  constructor(code: OptionErrorCode, option: string, message: string, most?: number) {
    super(message);
    this.code = code;
    this.option = option;
    this.most = most;
  }
}

export function invalidOption(option: string, rule: string): OptionError {
  return new OptionError('invalid_option', option, `${option} must be ${rule}.`);
}

export function checkWholeNumber(option: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw invalidOption(option, `a whole number from ${min} to ${max}`);
}

export function checkChoice<Choice extends string | number>(
  option: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((allowed) => allowed === value);
  if (choice !== undefined) return choice;
  throw invalidOption(option, `one of ${choices.join(', ')}`);
}

export function checkSeed(seed: unknown): string {
  if (typeof seed === 'string' && !seedFault(seed)) return seed.normalize('NFC');
  throw invalidOption('seed', `1 to ${MAX_SEED_LENGTH} characters of text`);
}

import { InvalidArgumentError, Option } from 'commander';

/** Text that is no whole number becomes NaN, so that the engine refuses it and names the range. */
export function number(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text) => (/^\d+$/.test(text) ? +text : NaN));
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Choose one of ${choices.join(', ')}.`);
  });
}

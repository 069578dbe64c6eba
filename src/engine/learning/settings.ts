/** A topic's own options, described as data: the checks, the API's list and the form all read this. */
import { checkChoice, checkWholeNumber, invalidOption } from '../option-error.ts';

export type Setting = { readonly label: string } & (
  | {
      readonly type: 'number';
      readonly least: number;
      readonly most: number;
      /** With none, the topic works one out. */
      readonly default?: number;
    }
  /** Several, with commas between them. */
  | {
      readonly type: 'numbers';
      readonly least: number;
      readonly most: number;
      readonly default: string;
    }
  | { readonly type: 'choice'; readonly choices: readonly string[]; readonly default: string }
  /** With no default it must be given. */
  | { readonly type: 'text'; readonly default?: string; readonly example?: string }
);

type ValueOf<Of extends Setting> = Of extends { type: 'number' }
  ? Of extends { default: number }
    ? number
    : number | undefined
  : Of extends { choices: readonly (infer Choice)[] }
    ? Choice
    : string;

export type SettingValues<Settings extends Record<string, Setting>> = {
  readonly [Name in keyof Settings]: ValueOf<Settings[Name]>;
};

/** No text that is within its own limits is longer, so a longer one is not even read. */
const LONGEST_TEXT = 8000;

/** The value in its one spelling. A number may come as text, as it does in a URL. */
export function checkSetting(
  name: string,
  setting: Setting,
  given: unknown,
): string | number | undefined {
  const value = given ?? setting.default;
  switch (setting.type) {
    case 'number':
      return value === undefined
        ? undefined
        : checkWholeNumber(name, asNumber(value), setting.least, setting.most);
    case 'numbers': {
      const { least, most } = setting;
      const parts: unknown[] = typeof value === 'string' ? value.split(',') : [value].flat();
      const numbers = parts.map((part) => Number(/^\s*\d+\s*$/.exec(String(part))?.[0]));
      if (numbers.length > 0 && numbers.every((number) => number >= least && number <= most)) {
        return [...new Set(numbers)].sort((one, other) => one - other).join();
      }
      throw invalidOption(name, `whole numbers from ${least} to ${most}, with commas between them`);
    }
    case 'choice':
      return checkChoice(name, value, setting.choices);
    case 'text':
      if (value === undefined) throw invalidOption(name, `given. ${setting.label}`);
      if (typeof value === 'string' && value.length <= LONGEST_TEXT && value.isWellFormed()) {
        return value.normalize('NFC');
      }
      throw invalidOption(name, `text of at most ${LONGEST_TEXT} characters`);
  }
}

export function asNumber(value: unknown): unknown {
  return typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
}

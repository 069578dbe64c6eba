/** Every word that a sheet prints. Each can be replaced, and an empty one is left out. */
import { invalidOption, OptionError } from '#engine/option-error.ts';
import { formatList, tidyText } from '#formats/words.ts';

export const MAX_TEXT_LENGTH = 100;

export const DEFAULT_LABELS = {
  name: 'Name',
  date: 'Date',
  instruction: 'Find the way from Start to Finish.',
  number: '{number}',
  start: 'Start',
  finish: 'Finish',
  scan: 'Scan to play',
  answers: 'Answer key',
  answer: 'Answer {number}',
  steps: '{steps} steps',
  page: 'Page {page} of {pages}',
  seed: 'Seed {seed}',
} as const;

export type LabelName = keyof typeof DEFAULT_LABELS;
export type Labels = Readonly<Partial<Record<LabelName, string>>>;
export const LABEL_NAMES = Object.keys(DEFAULT_LABELS) as LabelName[];

export const MAZE_BLANKS = ['number', 'level', 'size', 'steps', 'name'] as const;
export type MazeFacts = Readonly<Partial<Record<(typeof MAZE_BLANKS)[number], string>>>;

const BLANKS_OF: Partial<Record<LabelName, readonly string[]>> = {
  number: MAZE_BLANKS,
  answer: MAZE_BLANKS,
  steps: MAZE_BLANKS,
  page: ['page', 'pages'],
  seed: ['seed'],
};
const BLANK = /\{(\w+)\}/g;

export function fillIn(
  template: string,
  values: Readonly<Record<string, string | undefined>>,
): string {
  return template.replace(BLANK, (_, name: string) => values[name] ?? '').trim();
}

/** `blanks` are the names that may stand in braces. With none, braces are plain text. */
export function checkText(option: string, given: string, blanks?: readonly string[]): string {
  const text = tidyText(given);
  if (Array.from(text).length > MAX_TEXT_LENGTH) {
    throw invalidOption(option, `at most ${MAX_TEXT_LENGTH} characters`);
  }
  const unknown = blanks && [...text.matchAll(BLANK)].find(([, name]) => !blanks.includes(name));
  if (!unknown) return text;
  const known = formatList(
    blanks.map((name) => `{${name}}`),
    'or',
  );
  throw new OptionError(
    'invalid_option',
    option,
    `The ${option} can hold ${known}, but not ${unknown[0]}.`,
  );
}

export function checkLabels(given: Readonly<Record<string, unknown>>): Labels {
  const entries = Object.entries(given).map(([key, text]) => {
    const name = LABEL_NAMES.find((known) => known === key);
    if (!name) {
      const message = `There is no label "${key}". The labels are ${formatList(LABEL_NAMES)}.`;
      throw new OptionError('invalid_option', 'labels', message);
    }
    if (typeof text !== 'string') throw invalidOption('labels', `texts, and "${name}" is none`);
    return [name, checkText(`${name} label`, text, BLANKS_OF[name])] as const;
  });
  return Object.fromEntries(entries);
}

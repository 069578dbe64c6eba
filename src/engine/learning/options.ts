/** What names a learning maze, as an object and as the query of a URL. */
import { checkChoice, checkSeed, checkWholeNumber, OptionError } from '../option-error.ts';
import { readQuery, type Query } from '../options-query.ts';
import { SETTING_NAMES } from './list.ts';
import { asNumber, checkSetting } from './settings.ts';
import { LEARNING_KINDS, TOPICS, type LearningKind } from './topics/index.ts';

export const LEARNING_TILINGS = ['square', 'hexagon'] as const;

export interface LearningOptions {
  readonly kind: LearningKind;
  readonly topic: string;
  readonly tiling: (typeof LEARNING_TILINGS)[number];
  /** From 1 to 20. It picks the size, and gives a trail its dead ends. */
  readonly level?: number;
  readonly columns?: number;
  readonly rows?: number;
  readonly seed: string;
  /** The topic's own settings, such as `of`. */
  readonly [setting: string]: string | number | undefined;
}

export type GivenLearningOptions = Readonly<Record<string, unknown>>;

export const LEARNING_LEVELS = { most: 20, usual: 8 };
/** In cells. A quiz's cell holds up to seven texts. */
export const LEARNING_SIDES = { least: 3, most: { trail: 16, quiz: 8 } };

/** The options with their defaults filled in, or an `OptionError`. */
export function checkLearningOptions(given: GivenLearningOptions): LearningOptions {
  const kind = checkChoice('kind', given.kind, LEARNING_KINDS);
  const topics = Object.keys(TOPICS[kind]);
  const topic = checkChoice('topic', given.topic ?? topics[0], topics);
  const { settings } = TOPICS[kind][topic];
  const stray = SETTING_NAMES.find((name) => given[name] !== undefined && !(name in settings));
  if (stray) {
    const message = `The topic ${topic} has no option ${stray}. It has: ${Object.keys(settings).join(', ')}.`;
    throw new OptionError('invalid_option', stray, message);
  }
  const number = (name: string, least: number, most: number): [string, number | undefined] => [
    name,
    given[name] === undefined
      ? undefined
      : checkWholeNumber(name, asNumber(given[name]), least, most),
  ];
  const values = [
    ...Object.entries(settings).map(
      ([name, setting]) => [name, checkSetting(name, setting, given[name])] as const,
    ),
    number('level', 1, LEARNING_LEVELS.most),
    number('columns', LEARNING_SIDES.least, LEARNING_SIDES.most[kind]),
    number('rows', LEARNING_SIDES.least, LEARNING_SIDES.most[kind]),
  ];
  return {
    kind,
    topic,
    ...Object.fromEntries(values.filter(([, value]) => value !== undefined)),
    tiling: checkChoice('tiling', given.tiling ?? 'square', LEARNING_TILINGS),
    seed: checkSeed(given.seed ?? 'labyrinth'),
  };
}

/** `kind=trail&topic=multiples&of=7&seed=…`, with no `?` and no setting that is at its default. */
export function learningOptionsToQuery(given: GivenLearningOptions): string {
  const options = checkLearningOptions(given);
  const { settings } = TOPICS[options.kind][options.topic];
  const isUsual = (name: string): boolean =>
    options[name] === (name in settings ? settings[name].default : name === 'tiling' && 'square');
  return Object.entries(options)
    .filter(([name]) => !isUsual(name))
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&');
}

const NAMES = ['kind', 'topic', 'tiling', 'level', 'columns', 'rows', 'seed', ...SETTING_NAMES];

/** The reverse, from a `URLSearchParams`. `standIns` are for the options that the query lacks. */
export function learningOptionsFromQuery(
  query: Query,
  standIns: GivenLearningOptions = {},
): LearningOptions {
  return checkLearningOptions({ ...standIns, ...readQuery(query, NAMES, () => false) });
}

/** What a topic supplies. Like a generator, it may never change what a seed gives. */
import type { Random } from '../random.ts';
import type { Setting, SettingValues } from './settings.ts';

interface Described {
  /** For a heading: "Multiples of 7". */
  readonly title: string;
  /** What the pupil is to do, in whole sentences. */
  readonly instruction: string;
  /** With more cells its items would repeat too often. */
  readonly mostCells?: number;
  /** Where no size is asked for, the route should have this many steps, to ask everything. */
  readonly wantedSteps?: number;
  /** With more cells along a side its texts would be too small to read. */
  readonly mostSide?: number;
  /** Six of its answers would not fit round a hexagon. */
  readonly needsSquares?: boolean;
}

/** A trail on which an item fits or not, wherever it stands. */
export interface Sorting extends Described {
  readonly fits: readonly string[];
  /** The near misses. One that is listed twice comes twice as often. */
  readonly misses: readonly string[];
}

/** A trail on which only the next item fits. */
export interface Sequence extends Described {
  /** The whole route. A topic with a length of its own takes no notice of the one wanted. */
  readonly items: (wanted: number) => readonly string[];
  /** What might be taken for the item at an index. It has at least eight to choose from. */
  readonly nearMiss: (items: readonly string[], index: number, random: Random) => string;
  /** What asks for the item at an index, if not the items before it: "bec_use". */
  readonly questionFor?: (index: number) => string;
}

export interface Question {
  readonly text: string;
  readonly answer: string;
  /** At least one and at most `count`, all different, and none equal to the answer in any form. */
  readonly wrongAnswers: (count: number, random: Random) => readonly string[];
}

export interface Questions extends Described {
  /** Gives the function that asks one question after another. */
  readonly asker: (random: Random) => () => Question;
}

export interface Topic<Content> {
  /** For a list of topics: "Multiples". */
  readonly name: string;
  /** The youngest and the oldest whom it usually suits. */
  readonly ages: readonly [number, number];
  readonly settings: Readonly<Record<string, Setting>>;
  /** Takes checked values. Throws an `OptionError` if together they give nothing to learn. */
  readonly content: (values: Readonly<Record<string, unknown>>) => Content;
}

export type TrailTopic = Topic<Sorting | Sequence>;
export type QuizTopic = Topic<Questions>;

/** Types the values that `content` takes by the settings beside it. */
export function topic<const Settings extends Record<string, Setting>, Content>(
  definition: Omit<Topic<Content>, 'settings' | 'content'> & {
    readonly settings: Settings;
    readonly content: (values: SettingValues<Settings>) => Content;
  },
): Topic<Content> {
  return definition as Topic<Content>;
}

import type { Setting } from './settings.ts';
import { LEARNING_KINDS, TOPICS, type LearningKind } from './topics/index.ts';

export interface TopicEntry {
  readonly kind: LearningKind;
  readonly topic: string;
  readonly name: string;
  /** The youngest and the oldest whom it usually suits. */
  readonly ages: readonly [number, number];
  readonly options: Readonly<Record<string, Setting>>;
}

/** Every topic with its own options, as plain data. */
export const LEARNING_TOPICS: readonly TopicEntry[] = LEARNING_KINDS.flatMap((kind) =>
  Object.keys(TOPICS[kind]).map((topic) => {
    const { name, ages, settings } = TOPICS[kind][topic];
    return { kind, topic, name, ages, options: settings };
  }),
);

/** The names of all those options. */
export const SETTING_NAMES = [
  ...new Set(LEARNING_TOPICS.flatMap(({ options }) => Object.keys(options))),
];

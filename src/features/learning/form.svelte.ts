/** The page's choices, and the maze that they make. The address keeps them. */
import { randomSeed } from '#client/random-text.ts';
import { UnreachableOptions } from '#engine/cells/unreachable-options.ts';
import { generateLearningMaze, type LearningMaze } from '#engine/learning/generate.ts';
import { LEARNING_TOPICS, type TopicEntry } from '#engine/learning/list.ts';
import { learningOptionsToQuery } from '#engine/learning/options.ts';
import { OptionError } from '#engine/option-error.ts';
import { InputError } from '#engine/typed-text.ts';
import type { OwnSet } from '#formats/read/own-set.ts';
import { AGES, suits, type Age } from './ages.ts';
import { emptySet, keepSet, readSet, savedSets, setOfSettings, type TypedSet } from './sets.ts';

interface Outcome {
  readonly learning?: LearningMaze;
  /** Why there is no maze, or why it is not quite the one that was asked for. */
  readonly remark?: string;
}

/** What Back and a reload need beyond the address, which may be a moment behind the typing. */
export interface Visit {
  readonly age?: string;
  readonly setId?: string;
}

const savedSet = (id: string | undefined): TypedSet | undefined =>
  savedSets.load()?.find((set) => set.id === id);

function entryOf(kind: string | null, topic: string | null): TopicEntry | undefined {
  return LEARNING_TOPICS.find(
    (entry) => entry.kind === (kind ?? entry.kind) && entry.topic === topic,
  );
}

const USUAL = LEARNING_TOPICS.filter(({ kind }) => kind === 'quiz')[0];
const SHAPE_NAMES = ['tiling', 'level', 'columns', 'rows'];

function attempt(set: TypedSet): OwnSet | InputError {
  try {
    return readSet(set);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export class Form {
  age = $state.raw<Age>();
  entry = $state.raw(USUAL);
  /** As they were typed. One that is absent or empty has its default. */
  settings = $state<Record<string, string>>({});
  shape = $state<Partial<Record<string, string>>>({});
  seed = $state(randomSeed());
  hasSaveFailed = $state(false);
  private opened = $state.raw<TypedSet>();

  /** While the topic is the teacher's own. A saved set is read from storage, where another tab may change it. */
  readonly set = $derived(savedSet(this.opened?.id) ?? this.opened);
  readonly reading = $derived(this.set && attempt(this.set));
  readonly outcome = $derived(this.make());
  readonly recipe = $derived(
    this.outcome.learning && `?${learningOptionsToQuery(this.outcome.learning.options)}`,
  );

  constructor(params: URLSearchParams, { age, setId }: Visit = {}) {
    const given = (names: string[]): Record<string, string> =>
      Object.fromEntries([...params].filter(([name]) => names.includes(name)));
    this.choose(entryOf(params.get('kind'), params.get('topic')) ?? USUAL);
    this.settings = given(Object.keys(this.entry.options));
    this.shape = given(SHAPE_NAMES);
    this.seed = params.get('seed') ?? this.seed;
    this.age = AGES.find(({ label }) => label === age);
    const own = this.set && savedSet(setId);
    if (own) this.open(own);
    else if (this.set && Object.keys(this.settings).length > 0) this.openLinked();
  }

  get visit(): Visit {
    return { age: this.age?.label, setId: this.opened?.id };
  }

  open(set: TypedSet): void {
    this.opened = set;
  }

  chooseAge(age: Age | undefined): void {
    this.age = age;
    if (!age) return;
    const stays = suits(this.entry, age) && this.entry !== USUAL;
    if (!this.set) this.choose((!stays && entryOf(age.first.kind, age.first.topic)) || this.entry);
  }

  choose(entry: TopicEntry): void {
    const isOwn = entry.topic === 'own';
    this.entry = entry;
    this.settings = { ...this.age?.settings[entry.topic] };
    const latest = savedSets.load()?.find(({ kind }) => kind === entry.kind);
    this.opened = isOwn ? (latest ?? emptySet(entry.kind, randomSeed())) : undefined;
    // A teacher's own set picks the size that its items fill.
    const level = isOwn ? undefined : (this.age?.level.toString() ?? this.shape.level);
    this.shape = { tiling: this.shape.tiling, level };
  }

  setLevel(level: string): void {
    this.shape = { tiling: this.shape.tiling, level };
  }

  /** Every change is saved at once. */
  editSet(changes: Partial<TypedSet>): void {
    if (!this.set) return;
    this.opened = { ...this.set, ...changes };
    this.hasSaveFailed = !keepSet(this.opened);
  }

  /** The set of a link is the saved one that says the same, or else a new one, not yet saved. */
  private openLinked(): void {
    const linked = setOfSettings(this.entry.kind, randomSeed(), this.settings);
    const settingsOf = (set: TypedSet): string => {
      const reading = attempt(set);
      return reading instanceof InputError ? set.id : JSON.stringify(reading.settings);
    };
    this.opened = savedSets.load()?.find((set) => settingsOf(set) === settingsOf(linked)) ?? linked;
  }

  private make(): Outcome {
    const { entry, reading, shape, seed } = this;
    if (reading instanceof InputError) return { remark: reading.message };
    if (reading?.count === 0) return {};
    const typed = Object.entries(reading?.settings ?? this.settings).filter(([, text]) => text);
    const wish = { kind: entry.kind, topic: entry.topic, ...Object.fromEntries(typed), seed };
    return this.nearest({ ...wish, ...shape });
  }

  private nearest(wish: Record<string, unknown>): Outcome {
    try {
      return { learning: generateLearningMaze(wish) };
    } catch (error) {
      if (!(error instanceof OptionError)) throw error;
      const { option, message } = error;
      if (error instanceof UnreachableOptions) {
        const { learning } = this.nearest({ ...wish, ...error.instead });
        return { learning, remark: `${message} This maze is made that way.` };
      }
      // The engine names an option as a URL does.
      const label = option in this.entry.options ? this.entry.options[option].label : option;
      return { remark: message.replace(new RegExp(`^${option}(?= must)`), `"${label}"`) };
    }
  }
}

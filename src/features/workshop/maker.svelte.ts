import { Background, messageOf } from '../../client/background.ts';
import { DEFAULT_OPTIONS, type SchemaOptions } from '../../engine/labyrinth/generate/options.ts';
import type { Made, Refusal } from './make.worker.ts';
import type { PlayableSchema } from './playable.ts';

export type Fields = Record<keyof SchemaOptions, string>;

const background = new Background<string, Made>(
  () => new Worker(new URL('./make.worker.ts', import.meta.url), { type: 'module' }),
);

function fieldsOf(search: string): Fields {
  const query = new URLSearchParams(search);
  const entries = Object.entries(DEFAULT_OPTIONS).map(([name, value]) => [
    name,
    query.get(name) ?? (name === 'minSteps' ? '' : String(value)),
  ]);
  return Object.fromEntries(entries) as Fields;
}

/** An empty field asks for its default. */
function queryOf(fields: Fields): string {
  const entries = Object.entries(fields).map(([name, text]) => [
    name,
    name === 'seed' ? text : text.trim(),
  ]);
  return new URLSearchParams(entries.filter(([, text]) => text !== '')).toString();
}

/** The options as they were typed, and the schema that they give. */
export class Maker {
  fields = $state.raw(fieldsOf(''));
  readonly query = $derived.by(() => queryOf(this.fields));
  /** The last schema that could be made. It stays in view while new options are refused. */
  playable = $state.raw<PlayableSchema>();
  refusal = $state.raw<Refusal>();
  private answered = $state<string>();
  readonly isBusy = $derived(this.answered !== this.query);

  private making = Promise.resolve();

  restore(search: string): void {
    this.change(fieldsOf(search));
  }

  change(changes: Partial<Fields>): void {
    this.fields = { ...this.fields, ...changes };
    this.making = this.make(this.query);
  }

  /** The schema of the present options, once it is made. */
  async settled(): Promise<PlayableSchema | undefined> {
    for (let awaited; awaited !== this.making;) await (awaited = this.making);
    return this.refusal ? undefined : this.playable;
  }

  private async make(query: string): Promise<void> {
    const made = await background
      .run(query)
      .catch((error: unknown): Made => ({ refusal: { message: messageOf(error) } }));
    if (!made) return;
    this.playable = made.playable ?? this.playable;
    this.refusal = made.refusal;
    this.answered = query;
  }
}

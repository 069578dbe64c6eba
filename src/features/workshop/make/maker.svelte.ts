import { messageOf } from '#client/faults.ts';
import type { Shown } from '../shown.ts';
import { fieldsOf, FIRST_QUERY, queryOf, withChanges, type Fields } from './fields.ts';
import { changesForLook, type Look } from './looks.ts';
import type { Made, Refusal } from './made.ts';
import { making, spelling } from './workers.ts';

/** The options as they were typed, and the maze that they give. */
export class Maker {
  fields = $state.raw(fieldsOf(FIRST_QUERY));
  readonly query = $derived(queryOf(this.fields));
  /** The last maze that could be made. It stays in view while new options are refused. */
  latest = $state.raw<Shown>();
  refusal = $state.raw<Refusal>();
  readonly shown = $derived(this.refusal ? undefined : this.latest);
  private answered = $state.raw<Fields>();
  readonly isBusy = $derived(this.answered !== this.fields);

  /** Tile schemas and mazes of cells each have their own options. These are the other kind's. */
  private setAside?: Fields;
  private working = Promise.resolve();

  restore(search: string): void {
    this.set(fieldsOf(search));
  }

  change(changes: Fields): void {
    this.set(withChanges(this.fields, changes));
  }

  chooseLook(look: Look): void {
    const { fields, shown } = this;
    if ((look === 'tiles') === Boolean(fields.tiling)) {
      const first = { ...fieldsOf(look === 'tiles' ? '' : FIRST_QUERY), seed: fields.seed };
      [this.fields, this.setAside] = [this.setAside ?? first, fields];
    }
    const level = shown?.kind === 'maze' ? String(shown.level) : undefined;
    this.change(look === 'tiles' ? {} : changesForLook(look, this.fields, level));
  }

  /** The maze of the present options, once it is made. */
  async settled(): Promise<Shown | undefined> {
    for (let awaited; awaited !== this.working;) await (awaited = this.working);
    return this.shown;
  }

  private set(fields: Fields): void {
    this.fields = fields;
    this.working = fields.word?.trim() && !fields.mask ? this.spell(fields.word) : this.make();
  }

  private async spell(word: string): Promise<void> {
    const { fields } = this;
    try {
      const mask = await spelling.run(word);
      if (mask && fields === this.fields) this.change({ mask });
    } catch (error) {
      this.answer(fields, { refusal: { message: messageOf(error), option: 'word' } });
    }
  }

  private async make(): Promise<void> {
    const { fields, query } = this;
    const made = await making
      .run(query)
      .catch((error: unknown): Made => ({ refusal: { message: messageOf(error) } }));
    if (made) this.answer(fields, made);
  }

  /** An answer to earlier options is still drawn, so that the picture follows a slider. */
  private answer(fields: Fields, { shown, refusal }: Made): void {
    this.latest = shown ?? this.latest;
    if (fields !== this.fields) return;
    this.refusal = refusal;
    this.answered = fields;
  }
}

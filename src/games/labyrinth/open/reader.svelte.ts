import { Background } from '#client/background.ts';
import { messageOf } from '#client/faults.ts';
import type { Suggestion } from '#formats/read/advice.ts';
import { requireFileSize } from '#formats/read/limits.ts';
import type { SymbolUse } from '#formats/read/survey.ts';
import { choicesOf } from './choices.ts';
import type { Answer, Question } from './read.worker.ts';
import { savedPaste } from './saved-paste.ts';

/** A text field with more than this in it would stall the page. */
export const MAX_SHOWN_LENGTH = 40_000;
/** Any two mazes may share their first and last rows. */
const SAME_SHARE = 0.8;

const background = new Background<Question, Answer>(
  () => new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' }),
);

/** The file or text that was given last, what its user has said of it, and how it was read. */
export class Reader {
  /** The text in the field, which is empty while a file is shown. */
  text = $state('');
  /** What stands in for text that is not in the field. */
  name = $state<string>();
  content = $state.raw<string | File>();
  choices = $state.raw<Suggestion>({});
  /** They outlast a legend that can't be read, so that it can be mended. */
  symbols = $state.raw<SymbolUse[]>([]);
  route = $state('');
  answer = $state.raw<Answer>();
  isBusy = $state(false);
  private id = 0;
  private asked = 0;

  constructor() {
    this.returnToText();
  }

  /** Whether a file is shown in place of text that was in the field. */
  get hasTextAside(): boolean {
    return this.name !== undefined && savedPaste.load() !== undefined;
  }

  returnToText(): void {
    const paste = savedPaste.load();
    if (paste) this.take(paste.text, paste.choices, paste.route);
  }

  /** Another maze. Nothing that was said of the last one holds for it. */
  take(given: string | File, choices: Suggestion = {}, route = ''): void {
    this.choices = choices;
    this.symbols = [];
    this.route = route;
    this.answer = undefined;
    this.show(given);
  }

  /** An edit only mends the maze in the field, and so does a copy of it that takes its place. */
  type(text: string, replacesAll: boolean): void {
    if (replacesAll && !isMostlySame(this.text, text)) this.take(text);
    else this.show(text);
  }

  choose(choices: Suggestion): void {
    this.choices = choices;
    void this.ask();
  }

  /** A suggestion that names the walls leaves nothing of an earlier floor. */
  accept(suggestion: Suggestion): void {
    const isLegend = Object.keys(suggestion).some((name) => name !== 'start' && name !== 'doors');
    this.choose({ ...this.choices, ...(isLegend && { floor: [] }), ...suggestion });
  }

  /** To place a mark on a maze that is shown by a guessed legend accepts the guess. */
  place(marks: Suggestion): void {
    const guess = this.answer?.fault?.suggestion;
    this.choose({ ...this.choices, ...(guess?.wall && guess), ...marks });
  }

  setSymbols(symbols: SymbolUse[]): void {
    this.choose(choicesOf(symbols, this.symbols, this.choices));
    this.symbols = symbols;
  }

  check(route: string): void {
    this.route = route;
    void this.ask();
  }

  private show(given: string | File): void {
    const isShown = typeof given === 'string' && given.length <= MAX_SHOWN_LENGTH;
    this.text = isShown ? given : '';
    this.name = isShown ? undefined : given instanceof File ? given.name : 'Pasted text';
    this.content = given;
    this.id++;
    void this.ask();
  }

  private async ask(): Promise<void> {
    const { text, choices, route } = this;
    if (this.name === undefined)
      savedPaste.update(() => (text ? { text, choices, route } : undefined));
    const turn = ++this.asked;
    this.isBusy = true;
    const answer = await this.read().catch((error: unknown): Answer => ({
      fault: { message: messageOf(error) },
    }));
    if (turn !== this.asked) return;
    this.answer = answer;
    const hasChoices = Object.keys(this.choices).length > 0;
    this.symbols = answer?.read?.symbols ?? (hasChoices ? this.symbols : []);
    this.isBusy = false;
  }

  private async read(): Promise<Answer | undefined> {
    const { id, content } = this;
    if (!content) return undefined;
    requireFileSize(content instanceof File ? content.size : content.length);
    if (content instanceof File)
      await content
        .slice(0, 1)
        .arrayBuffer()
        .catch(() => unreadable(content));
    if (id !== this.id) return undefined;
    return background.run({ id, content, choices: this.choices, route: this.route });
  }
}

function isMostlySame(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return head + tail > SAME_SHARE * Math.max(before.length, after.length);
}

function unreadable({ name }: File): never {
  throw new Error(`${name} can't be read. Is it a folder, or was it moved?`);
}

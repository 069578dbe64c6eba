import { Background, messageOf } from '../../../client/background.ts';
import { requireFileSize } from '../../../formats/read/limits.ts';
import type { Question, Read, Refused } from './read.worker.ts';

/** A text field with more than this in it would stall the page. */
export const MAX_SHOWN_LENGTH = 40_000;

const background = new Background<Question, Read | Refused>(
  () => new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' }),
);

/** The file or text that was given last, and how it was read. */
export class Reader {
  /** The text in the field, which is empty while a file is shown. */
  text = $state('');
  /** What stands in for text that is not in the field. */
  name = $state<string>();
  route = $state('');
  answer = $state.raw<Read | Refused>();
  isBusy = $state(false);
  private content?: string | File | Uint8Array;
  private asked = 0;

  take(given: string | File): void {
    const isShown = typeof given === 'string' && given.length <= MAX_SHOWN_LENGTH;
    this.text = isShown ? given : '';
    this.name = isShown ? undefined : given instanceof File ? given.name : 'Pasted text';
    if (!isShown) this.answer = undefined;
    this.content = given;
    void this.ask();
  }

  check(route: string): void {
    this.route = route;
    void this.ask();
  }

  private async ask(): Promise<void> {
    const turn = ++this.asked;
    this.isBusy = true;
    const answer = await this.read().catch((error: unknown) => ({ fault: messageOf(error) }));
    if (turn !== this.asked) return;
    this.answer = answer;
    this.isBusy = false;
  }

  private async read(): Promise<Read | Refused | undefined> {
    let { content } = this;
    if (!content) return undefined;
    requireFileSize(content instanceof File ? content.size : content.length);
    if (content instanceof File) {
      const file = content;
      content = new Uint8Array(await file.arrayBuffer().catch(() => unreadable(file)));
      if (this.content !== file) return undefined;
      this.content = content;
    }
    return background.run({ content, route: this.route });
  }
}

function unreadable({ name }: File): never {
  throw new Error(`${name} can't be read. Is it a folder, or was it moved?`);
}

import { SvelteSet } from 'svelte/reactivity';
import { Background, messageOf } from '../../../client/background.ts';
import { downloadFile } from '../../../client/download.ts';
import type { FormatName } from '../../../formats/write/formats.ts';
import type { PlayableSchema } from '../playable.ts';
import type { FileOrder } from './file.worker.ts';

/** Files that were asked for, written in turn. Each waits for its maze and for the worker. */
export class Downloads {
  readonly pending = new SvelteSet<FormatName>();
  fault = $state('');
  private queue = Promise.resolve();
  private readonly background = new Background<FileOrder, File>(
    () => new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' }),
  );

  add(settling: Promise<PlayableSchema | undefined>, format: FormatName, solution: boolean): void {
    if (this.pending.has(format)) return;
    this.pending.add(format);
    this.fault = '';
    this.queue = this.queue
      .then(async () => {
        const shown = await settling;
        if (!shown) throw new Error('There is no maze to download yet.');
        const file = await this.background.run({ shown, format, solution });
        if (file) downloadFile(file.name, file);
      })
      .catch((error: unknown) => void (this.fault = messageOf(error)))
      .finally(() => this.pending.delete(format));
  }
}

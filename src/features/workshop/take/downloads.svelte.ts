import { SvelteSet } from 'svelte/reactivity';
import { messageOf } from '#client/background.ts';
import { downloadFile } from '#client/download.ts';
import type { FormatName } from '#formats/write/formats.ts';
import type { Shown } from '../shown.ts';
import { fileWriter } from './file-writer.ts';

/** Files that were asked for, written in turn. Each waits for its maze and for the worker. */
export class Downloads {
  readonly pending = new SvelteSet<FormatName>();
  fault = $state('');
  private queue = Promise.resolve();

  add(settling: Promise<Shown | undefined>, format: FormatName, solution: boolean): void {
    if (this.pending.has(format)) return;
    this.pending.add(format);
    this.fault = '';
    this.queue = this.queue
      .then(async () => {
        const shown = await settling;
        if (!shown) throw new Error('There is no maze to download yet.');
        const file = await fileWriter.run({ shown, format, solution });
        if (file) downloadFile(file.name, file);
      })
      .catch((error: unknown) => void (this.fault = messageOf(error)))
      .finally(() => this.pending.delete(format));
  }
}

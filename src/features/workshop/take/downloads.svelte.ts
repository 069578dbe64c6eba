import { messageOf } from '#client/faults.ts';
import { downloadFile } from '#client/download.ts';
import type { FormatName } from '#formats/write/formats.ts';
import type { Shown } from '../shown.ts';
import { fileWriter } from './file-writer.ts';

interface Wish {
  readonly format: FormatName;
  readonly solution: boolean;
  /** Of the maze that was on the page. */
  readonly link: string;
}

/** Files that were asked for, written in turn. Each waits for its maze and for the worker. */
export class Downloads {
  pending = $state.raw<readonly Wish[]>([]);
  fault = $state('');
  private queue = Promise.resolve();

  /** Only the very same file is not written twice. */
  add(settling: Promise<Shown | undefined>, wish: Wish): void {
    const { format, solution, link } = wish;
    const isSame = (other: Wish): boolean =>
      other.format === format && other.solution === solution && other.link === link;
    if (this.pending.some(isSame)) return;
    this.pending = [...this.pending, wish];
    this.fault = '';
    this.queue = this.queue
      .then(async () => {
        const shown = await settling;
        if (!shown) throw new Error('There is no maze to download yet.');
        const file = await fileWriter.run({ shown, format, solution });
        if (file) downloadFile(file.name, file);
      })
      .catch((error: unknown) => void (this.fault = messageOf(error)))
      .finally(() => (this.pending = this.pending.filter((other) => other !== wish)));
  }
}

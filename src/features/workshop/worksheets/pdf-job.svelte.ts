import { Background, messageOf } from '../../../client/background.ts';
import { downloadFile } from '../../../client/download.ts';
import type { WorksheetOptions } from '../../../formats/write/worksheets/options.ts';

const FILE_NAME = 'worksheets.pdf';

const background = new Background<WorksheetOptions, Blob>(
  () => new Worker(new URL('./pdf.worker.ts', import.meta.url), { type: 'module' }),
);

/** Makes one PDF at a time, and says how it is going. */
export class PdfJob {
  /** From 0 to 1 while it works. */
  progress = $state<number>();
  outcome = $state('');
  fault = $state('');

  async print(options: WorksheetOptions): Promise<void> {
    this.progress = 0;
    this.outcome = this.fault = '';
    try {
      const file = await background.run(options, (done, total) => (this.progress = done / total));
      if (file) downloadFile(FILE_NAME, file);
      this.outcome = file ? `Saved as ${FILE_NAME}.` : 'Cancelled.';
    } catch (error) {
      const message = messageOf(error);
      this.fault = message.charAt(0).toUpperCase() + message.slice(1);
    }
    this.progress = undefined;
  }

  cancel(): void {
    if (this.progress !== undefined) background.cancel();
  }
}

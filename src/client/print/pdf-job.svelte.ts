import { Background } from '#client/background.ts';
import { downloadFile } from '#client/download.ts';
import { formatList } from '#formats/words.ts';
import type { WorksheetOptions } from '#formats/print/sets/options.ts';
import type { Worksheets } from '#formats/print/worksheets.ts';
import { faultOf, startWorker } from './worker.ts';

const background = new Background<WorksheetOptions, Worksheets>(startWorker);

/** Makes one PDF at a time, and says how it is going. */
export class PdfJob {
  /** From 0 to 1 while it works. */
  progress = $state<number>();
  outcome = $state('');
  fault = $state('');
  /** The answers or the cover. A browser may refuse a second download that no click asked for. */
  further = $state.raw<readonly File[]>([]);

  async print(options: WorksheetOptions, name = 'worksheets'): Promise<void> {
    if (this.progress !== undefined) return;
    this.forget();
    this.progress = 0;
    try {
      const written = await background.run(
        options,
        (done, total) => (this.progress = done / total),
      );
      this.outcome = written ? this.save(written, name) : 'Cancelled.';
    } catch (error) {
      this.fault = faultOf(error);
    }
    this.progress = undefined;
  }

  cancel(): void {
    if (this.progress !== undefined) background.cancel();
  }

  /** What was said of the last PDF no longer holds once the form has changed. */
  forget(): void {
    this.outcome = this.fault = '';
    this.further = [];
  }

  private save({ pdf, answers, cover, notes }: Worksheets, name: string): string {
    const contents = {
      [cover ? 'book' : name]: pdf,
      ...(answers && { answers }),
      ...(cover && { cover }),
    };
    const files = Object.entries(contents).map(
      ([name, bytes]) => new File([bytes], `${name}.pdf`, { type: 'application/pdf' }),
    );
    this.further = files.slice(1);
    for (const file of files) downloadFile(file.name, file);
    return [`Saved as ${formatList(files.map(({ name }) => name))}.`, ...notes].join(' ');
  }
}

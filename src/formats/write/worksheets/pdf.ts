/** The worksheet PDF. With its library and fonts it is large, so import it on demand. */
import { Booklet } from './booklet.ts';
import type { WorksheetOptions } from './options.ts';
import type { Page } from './paginate.ts';
import { printSheets } from './printer.ts';
import type { Sheet } from './sheet.ts';

export interface Worksheets {
  readonly pdf: Uint8Array<ArrayBuffer>;
  /** If they were asked for apart. */
  readonly answers?: Uint8Array<ArrayBuffer>;
  /** Where the pages differ from what was asked for. */
  readonly notes: readonly string[];
}

/** Bad options reject with an `OptionError`. Progress is counted in pages. */
export async function writeWorksheets(
  options: WorksheetOptions,
  { onProgress }: { onProgress?: (done: number, total: number) => void } = {},
): Promise<Worksheets> {
  const booklet = new Booklet(options);
  const { pages, settings } = booklet;
  function* sheetsOf(some: readonly Page[]): Generator<Sheet> {
    for (const page of some) {
      yield booklet.sheetOf(page);
      onProgress?.(pages.indexOf(page) + 1, pages.length);
    }
  }
  const [{ pageCount }] = pages;
  const pdf = await printSheets(settings.title, sheetsOf(pages.slice(0, pageCount)));
  const rest = pages.slice(pageCount);
  const answers = rest.length > 0 ? await printSheets(settings.title, sheetsOf(rest)) : undefined;
  return { pdf, answers, notes: [...booklet.notes] };
}

/** From options to PDF files. With its library and fonts it is large, so import it on demand. */
import type { FontSource } from '#formats/script-fonts.ts';
import { Booklet } from './booklet.ts';
import type { FileName } from './paginate.ts';
import { printSheets } from './pdf.ts';
import { checkWorksheetOptions, type WorksheetOptions } from './sets/options.ts';
import { setOf } from './sets/set.ts';
import type { Sheet } from './sheet.ts';

export interface Worksheets {
  readonly pdf: Uint8Array<ArrayBuffer>;
  /** If they were asked for apart. */
  readonly answers?: Uint8Array<ArrayBuffer>;
  /** Of a book. */
  readonly cover?: Uint8Array<ArrayBuffer>;
  /** Where the pages differ from what was asked for. */
  readonly notes: readonly string[];
}

/** Bad options throw an `OptionError`, here or when the first page that they spoil is drawn. */
export function bookletOf(options: WorksheetOptions, fonts: FontSource): Booklet {
  const { set, page } = checkWorksheetOptions(options);
  return new Booklet(setOf(set, fonts), page, fonts);
}

/** Progress is counted in pages. */
export async function writeWorksheets(
  booklet: Booklet,
  onProgress?: (done: number, total: number) => void,
): Promise<Worksheets> {
  const { pages, settings } = booklet;
  async function* sheetsOf(file: FileName): AsyncGenerator<Sheet> {
    for (const [index, page] of pages.entries()) {
      if (page.file !== file) continue;
      yield await booklet.sheetOf(page);
      onProgress?.(index + 1, pages.length);
    }
  }
  const print = (file: FileName): Promise<Uint8Array<ArrayBuffer>> =>
    printSheets(settings, sheetsOf(file));
  const has = (file: FileName): boolean => pages.some((page) => page.file === file);
  return {
    pdf: await print('pdf'),
    answers: has('answers') ? await print('answers') : undefined,
    cover: has('cover') ? await print('cover') : undefined,
    notes: [...booklet.notes],
  };
}

import { serve } from '#client/background.ts';
import type { Booklet } from '#formats/print/booklet.ts';
import type { WorksheetOptions } from '#formats/print/sets/options.ts';
import { bookletOf, writeWorksheets, type Worksheets } from '#formats/print/worksheets.ts';
import { sheetSvg } from '#formats/print/preview.ts';
import { SITE_FONTS } from '#formats/script-fonts.ts';
import type { PagePreview, PreviewRequest } from './requests.ts';

/** Kept, so that turning a page does not make the earlier mazes again. */
let last: { key: string; booklet: Booklet } | undefined;

async function preview({ options, pageIndex: wanted }: PreviewRequest): Promise<PagePreview> {
  const key = JSON.stringify({ ...options, given: options.given?.link });
  const booklet = last?.key === key ? last.booklet : bookletOf(options, SITE_FONTS);
  // A booklet that throws can't go on.
  last = undefined;
  const pageCount = booklet.pages.length;
  const pageIndex = Math.min(wanted, pageCount - 1);
  const sheet = await booklet.sheetOf(booklet.pages[pageIndex]);
  last = { key, booklet };
  const text = sheet.items.flatMap((item) => (item.kind === 'text' ? [item.text] : [])).join(', ');
  return { svg: sheetSvg(sheet), text, pageIndex, pageCount, notes: [...booklet.notes] };
}

serve<PreviewRequest | WorksheetOptions, PagePreview | Worksheets>((request, onProgress) =>
  'pageIndex' in request
    ? preview(request)
    : writeWorksheets(bookletOf(request, SITE_FONTS), onProgress),
);

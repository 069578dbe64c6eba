import { serve } from '#client/background.ts';
import { Booklet } from '#formats/write/worksheets/booklet.ts';
import type { WorksheetOptions } from '#formats/write/worksheets/options.ts';
import { writeWorksheets, type Worksheets } from '#formats/write/worksheets/pdf.ts';
import { sheetSvg } from '#formats/write/worksheets/preview.ts';
import type { PagePreview, PreviewRequest } from './requests.ts';

/** Kept, so that turning a page does not make the earlier mazes again. */
let last: { key: string; booklet: Booklet } | undefined;

function preview({ options, pageIndex: wanted }: PreviewRequest): PagePreview {
  const key = JSON.stringify({ ...options, given: options.given?.link });
  const booklet = last?.key === key ? last.booklet : new Booklet(options);
  // A booklet that throws can't go on.
  last = undefined;
  const pageCount = booklet.pages.length;
  const pageIndex = Math.min(wanted, pageCount - 1);
  const sheet = booklet.sheetOf(booklet.pages[pageIndex]);
  last = { key, booklet };
  const text = sheet.items.flatMap((item) => (item.kind === 'text' ? [item.text] : [])).join(', ');
  return { svg: sheetSvg(sheet), text, pageIndex, pageCount, notes: [...booklet.notes] };
}

serve<PreviewRequest | WorksheetOptions, PagePreview | Worksheets>((request, onProgress) =>
  'pageIndex' in request ? preview(request) : writeWorksheets(request, { onProgress }),
);

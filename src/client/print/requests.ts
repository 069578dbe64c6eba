/** What the page asks of the worker, and what it gets. */
import type { WorksheetOptions } from '#formats/print/sets/options.ts';

export interface PreviewRequest {
  readonly options: WorksheetOptions;
  /** Counted from 0. Past the end it stands for the last page. */
  readonly pageIndex: number;
}

export interface PagePreview {
  readonly svg: string;
  /** What the page says, for those who can't see it. */
  readonly text: string;
  readonly pageIndex: number;
  readonly pageCount: number;
  readonly notes: readonly string[];
}

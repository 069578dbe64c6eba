import { readRecords, type BoardChoice, type RecordsBody } from '../../client/api.ts';

type Division = BoardChoice['division'];

/** One division's board, read a page at a time. */
export class Board {
  records = $state.raw<RecordsBody['records']>([]);
  total = $state(0);
  next = $state<string | null>(null);
  status = $state<'loading' | 'ready' | 'failed'>('loading');
  readonly division: Division;
  private readonly pageSize: number;

  constructor(division: Division, pageSize: number) {
    this.division = division;
    this.pageSize = pageSize;
  }

  async loadMore(): Promise<void> {
    this.status = 'loading';
    try {
      const page = await readRecords(
        { board: 'all', division: this.division },
        this.pageSize,
        this.next ?? undefined,
      );
      this.records = [...this.records, ...page.records];
      this.total = page.total;
      this.next = page.next;
      this.status = 'ready';
    } catch {
      this.status = 'failed';
    }
  }
}

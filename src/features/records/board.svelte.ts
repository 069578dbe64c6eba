import {
  readPlayer,
  readRecords,
  Refusal,
  type BoardChoice,
  type RecordsBody,
} from '#client/api.ts';
import { knownPlayer } from '#client/player.ts';

export type Row = RecordsBody['records'][number];

/** The most that one call gives. */
export const MAX_ROWS = 100;

/** One board, read a page at a time, with the row of this device's player. */
export class Board {
  records = $state.raw<Row[]>([]);
  mine = $state.raw<Row>();
  streak = $state(0);
  total = $state(0);
  next = $state<string | null>(null);
  status = $state<'loading' | 'ready' | 'failed'>('loading');
  /** The server's reason, if it gave one. */
  refusal = $state<string>();
  readonly choice: BoardChoice;
  private readonly pageSize: number;

  constructor(choice: BoardChoice, pageSize: number) {
    this.choice = choice;
    this.pageSize = pageSize;
  }

  /** With `withMine`, it also asks where the player stands, however far down that is. */
  async loadMore({ withMine = false } = {}): Promise<void> {
    this.status = 'loading';
    try {
      const [page] = await Promise.all([
        readRecords(this.choice, this.pageSize, this.next ?? undefined),
        withMine && this.loadMine(),
      ]);
      this.records = [...this.records, ...page.records];
      this.total = page.total;
      this.next = page.next;
      this.status = 'ready';
    } catch (error) {
      this.refusal = error instanceof Refusal ? error.message : undefined;
      this.status = 'failed';
    }
  }

  /** Reads the rows on show again, and leaves them as they are if that fails. */
  async refresh(): Promise<void> {
    const { records, status } = this;
    if (status === 'loading' || records.length > MAX_ROWS) return;
    const limit = Math.max(records.length, this.pageSize);
    const page = await readRecords(this.choice, limit).catch(() => undefined);
    // "Show more" may have been pressed meanwhile.
    if (!page || this.records !== records || this.status !== status) return;
    const isSame =
      page.total === this.total && JSON.stringify(page.records) === JSON.stringify(records);
    this.records = page.records;
    this.total = page.total;
    this.next = page.next;
    this.status = 'ready';
    if (!isSame) await this.loadMine().catch(() => undefined);
  }

  private async loadMine(): Promise<void> {
    const key = knownPlayer()?.key;
    if (!key) return;
    const { board, division, date } = this.choice;
    const { places, streak } = await readPlayer(key, date);
    this.mine = places.find((rank) => rank.board === board && rank.division === division);
    this.streak = streak;
  }
}

import type { BatchItem } from 'drizzle-orm/batch';
import type { BaseSQLiteDatabase } from 'drizzle-orm/sqlite-core';
import type { SqliteRemoteDatabase } from 'drizzle-orm/sqlite-proxy';

/** D1, through the Worker's binding or through wrangler. A batch is its only transaction. */
export type Database = BaseSQLiteDatabase<'async', unknown> & Pick<SqliteRemoteDatabase, 'batch'>;
export type Statement = BatchItem<'sqlite'>;

/** Holds D1's own message and never drizzle's, which lists the query's parameters. */
export class DatabaseError extends Error {
  /** The free plan's rows for the day, read or written. They come back at midnight UTC. */
  get isOverDailyLimit(): boolean {
    return /daily\b.*\blimit/i.test(this.message);
  }

  get isFull(): boolean {
    return /maximum (DB size|account storage)|SQLITE_FULL/i.test(this.message);
  }
}

const RETRY_DELAYS_MS = [20, 80];
const TRANSIENT_FAULTS = [
  'Network connection lost',
  'storage caused object to be reset',
  'reset because its code was updated',
  'transient issue on remote node',
];

/** Retries on the faults that D1 calls transient. Every write here is safe to run twice. */
export async function withRetries<Result>(query: () => PromiseLike<Result>): Promise<Result> {
  for (let retries = 0; ; retries++) {
    try {
      return await query();
    } catch (error) {
      const message = rootMessage(error);
      const isTransient = TRANSIENT_FAULTS.some((fault) => message.includes(fault));
      if (!isTransient || retries === RETRY_DELAYS_MS.length) throw new DatabaseError(message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[retries]));
    }
  }
}

function rootMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause === undefined ? error.message : rootMessage(error.cause);
}

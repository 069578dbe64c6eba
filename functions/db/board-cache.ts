/**
 * Every change to a board renews one stamp in the same transaction, and a cached read is used only
 * while that stamp stands. So a hit costs one row and is never stale, whoever made the change.
 * The cache is the isolate's memory, because the Cache API does nothing on workers.dev.
 */
import { sql, type SQL } from 'drizzle-orm';
import { withRetries, type Database, type Statement } from './database.ts';
import { boardsStamp } from './tables.ts';

/** A change made in SQL by hand renews no stamp, and shows after this long. */
const LIFE_MS = 60_000;
/** The largest entry, a page of 100, is about 30 KB. */
const MAX_ENTRIES = 500;

let cache = { stamp: '', expiresAt: 0, entries: new Map<string, unknown>() };

export function renewStamp(db: Database, onlyIf: SQL): Statement {
  return db
    .update(boardsStamp)
    .set({ stamp: sql`hex(randomblob(8))` })
    .where(onlyIf);
}

/**
 * For a record on the Daily's board, which renews no stamp: thousands a day would each write a row
 * and empty every cache. Other isolates show it when their entries expire.
 */
export function forgetReadsOf(boards: string[]): void {
  const kept = [...cache.entries].filter(([name]) => !boards.some((key) => name.includes(key)));
  cache = { ...cache, entries: new Map(kept) };
}

/** `key` holds all that `read` depends on, apart from the boards themselves. */
export async function cachedWhileUnchanged<Value>(
  db: Database,
  key: unknown[],
  read: () => Promise<Value>,
): Promise<Value> {
  const [{ stamp }] = await withRetries(() =>
    db.select({ stamp: boardsStamp.stamp }).from(boardsStamp),
  );
  if (stamp !== cache.stamp || Date.now() >= cache.expiresAt || cache.entries.size >= MAX_ENTRIES) {
    cache = { stamp, expiresAt: Date.now() + LIFE_MS, entries: new Map() };
  }
  // Taken before the read, so that a slow one can't put its answer under a later stamp.
  const { entries } = cache;
  const name = JSON.stringify(key);
  if (!entries.has(name)) entries.set(name, await read());
  return entries.get(name) as Value;
}

/** A player's one attempt at a daily. The ranked run is the claim, and leaves it behind if erased. */
import { and, gte, lt, sql, type SQL } from 'drizzle-orm';
import { oldestOpenDate } from '../shared/calendar.ts';
import { withRetries, type Database, type Statement } from './database.ts';
import { erasedClaims, IS_DAILY_CLAIM, runs, type Run } from './tables.ts';

export function isUnclaimed({ player, date }: Run): SQL {
  const isTheirs = sql`player = ${player} and date = ${date}`;
  return sql`not exists (select 1 from ${runs} where ${isTheirs} and ${IS_DAILY_CLAIM})
    and not exists (select 1 from ${erasedClaims} where ${isTheirs})`;
}

/** Goes before the statement that deletes `which` runs. */
export function keepClaims(db: Database, which: SQL | undefined, now: number): Statement {
  const isOpen = gte(runs.date, oldestOpenDate(now));
  return db
    .insert(erasedClaims)
    .select(sql`select date, player from ${runs} where ${and(which, IS_DAILY_CLAIM, isOpen)}`)
    .onConflictDoNothing();
}

export async function deleteClosedClaims(db: Database, now: number): Promise<void> {
  await withRetries(() =>
    db.delete(erasedClaims).where(lt(erasedClaims.date, oldestOpenDate(now))),
  );
}

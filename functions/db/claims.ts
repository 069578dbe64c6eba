/** A player's one attempt at a daily. The ranked run is the claim, and leaves it behind if erased. */
import { and, eq, gte, lt, ne, sql, type SQL } from 'drizzle-orm';
import { DAY_MS, oldestOpenDate } from '../shared/calendar.ts';
import { withRetries, type Database, type Statement } from './database.ts';
import { erasedClaims, IS_DAILY_CLAIM, runs, type Run } from './tables.ts';

type Claim = Pick<Run, 'player' | 'date' | 'mode'>;

/** The one-maze Daily has no index of claims, which would be a row more to write for each. */
export function isClaimOf({ player, date, mode }: Claim): SQL {
  if (mode === 'daily') return sql`player = ${player} and date = ${date} and ${IS_DAILY_CLAIM}`;
  const midnight = Date.parse(date);
  return sql`player = ${player} and created_at >= ${midnight} and created_at < ${midnight + DAY_MS}
    and mode = ${mode} and ranked = 1`;
}

export function isUnclaimed(claim: Claim): SQL {
  const { player, date, mode } = claim;
  return sql`not exists (select 1 from ${runs} where ${isClaimOf(claim)})
    and not exists (select 1 from ${erasedClaims}
      where player = ${player} and date = ${date} and mode = ${mode})`;
}

/** The run that holds the claim, or 'erased' if that run is gone or hidden. */
export async function findClaim(db: Database, claim: Claim): Promise<Run | 'erased' | undefined> {
  const [claiming, [{ isFree }]] = await withRetries(() =>
    db.batch([
      db.select().from(runs).where(isClaimOf(claim)).limit(1),
      db.select({ isFree: sql`${isUnclaimed(claim)}`.as('is_free') }).from(sql`(select 1)`),
    ]),
  );
  return isFree ? undefined : (claiming.find(({ hidden }) => !hidden) ?? 'erased');
}

/** Goes before the statement that deletes `which` runs. */
export function keepClaims(db: Database, which: SQL | undefined, now: number): Statement {
  const isClaim = and(ne(runs.mode, 'tournament'), eq(runs.ranked, true));
  const isOpen = gte(runs.date, oldestOpenDate(now));
  return db
    .insert(erasedClaims)
    .select(sql`select date, player, mode from ${runs} where ${and(which, isClaim, isOpen)}`)
    .onConflictDoNothing();
}

export async function deleteClosedClaims(db: Database, now: number): Promise<void> {
  await withRetries(() =>
    db.delete(erasedClaims).where(lt(erasedClaims.date, oldestOpenDate(now))),
  );
}

import { eq } from 'drizzle-orm';
import { withRetries, type Database } from './database.ts';
import { dailies } from './tables.ts';

/** A date's seeds. The first caller's `proposed` ones are stored, and everyone gets those. */
export async function dailySeeds(
  db: Database,
  date: string,
  proposed: string[],
): Promise<string[]> {
  const [, [stored]] = await withRetries(() =>
    db.batch([
      db.insert(dailies).values({ date, seeds: proposed }).onConflictDoNothing(),
      db.select({ seeds: dailies.seeds }).from(dailies).where(eq(dailies.date, date)),
    ]),
  );
  return stored.seeds;
}

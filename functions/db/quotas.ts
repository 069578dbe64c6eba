import { and, eq, inArray, lt, not, sql, type SQL } from 'drizzle-orm';
import { randomSecret } from '../shared/secrets.ts';
import { withRetries, type Database, type Statement } from './database.ts';
import { quotas, salts } from './tables.ts';

export interface Quota {
  name: string;
  limit: number;
}

/** Takes its cost from each of a date's quotas, or from none if any of them lacks the room. */
export interface Charge {
  date: string;
  quotas: Quota[];
  /** To two decimals. */
  cost: number;
  /** Random, so that no other request's admission can pass for this one's. */
  ticket: string;
}

function rowsOf(charge: Charge): SQL | undefined {
  const names = charge.quotas.map(({ name }) => name);
  return and(eq(quotas.date, charge.date), inArray(quotas.name, names));
}

/** Whether `applyCharge`, earlier in the same batch, found room. */
export function wasAdmitted(charge: Charge): SQL {
  return sql`exists (select 1 from ${quotas} where ${and(rowsOf(charge), eq(quotas.lastTicket, charge.ticket))})`;
}

export function applyCharge(db: Database, charge: Charge, onlyIf: SQL): Statement {
  const { date, ticket, cost } = charge;
  const names = charge.quotas.map(({ name }) => sql`select ${name} as name`);
  const haveRoom = charge.quotas.map(
    ({ name, limit }) =>
      sql`round(${cost} + coalesce((select used from ${quotas} where date = ${date} and name = ${name}), 0), 2) <= ${limit}`,
  );
  return db
    .insert(quotas)
    .select(
      sql`select ${date}, name, ${cost}, ${ticket} from (${sql.join(names, sql` union all `)})
          where ${and(onlyIf, ...haveRoom)}`,
    )
    .onConflictDoUpdate({
      target: [quotas.date, quotas.name],
      set: { used: sql`round(used + ${cost}, 2)`, lastTicket: ticket },
    });
}

/** For something that is stored elsewhere. Gives whether there was room. */
export async function tryCharge(db: Database, charge: Charge): Promise<boolean> {
  const [, [{ admitted }]] = await withRetries(() =>
    db.batch([
      applyCharge(db, charge, not(wasAdmitted(charge))),
      db.select({ admitted: wasAdmitted(charge).as('admitted') }).from(sql`(select 1)`),
    ]),
  );
  return Boolean(admitted);
}

/** How much of each quota is used, by its name. */
export async function readUsage(db: Database, charge: Charge): Promise<Map<string, number>> {
  const rows = await withRetries(() => db.select().from(quotas).where(rowsOf(charge)));
  return new Map(rows.map(({ name, used }) => [name, used]));
}

function pastDeletions(db: Database, today: string): [Statement, Statement] {
  return [
    db.delete(salts).where(lt(salts.date, today)),
    db.delete(quotas).where(lt(quotas.date, today)),
  ];
}

export async function deletePastQuotas(db: Database, today: string): Promise<void> {
  await withRetries(() => db.batch(pastDeletions(db, today)));
}

/** It deletes the earlier days' too, since a local server runs no clean-up. */
export async function dailySalt(db: Database, today: string): Promise<string> {
  const [, [{ salt }]] = await withRetries(() =>
    db.batch([
      db.insert(salts).values({ date: today, salt: randomSecret() }).onConflictDoNothing(),
      db.select({ salt: salts.salt }).from(salts).where(eq(salts.date, today)),
      ...pastDeletions(db, today),
    ]),
  );
  return salt;
}

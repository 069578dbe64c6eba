import { eq, lt, sql, type SQL } from 'drizzle-orm';
import { withRetries, type Database, type Statement } from './database.ts';
import { budgets, type Run } from './tables.ts';

/** How many runs may be created on one date: in all, and of those by declared bots. */
export interface Budget {
  runs: number;
  botRuns: number;
}

type BudgetedRun = Pick<Run, 'id' | 'date' | 'declaredBot'>;

/** Counts a run against its date, if it is new and there is room. */
export function chargeBudget(
  db: Database,
  { id, date, declaredBot }: BudgetedRun,
  budget: Budget,
): Statement {
  const bots = Number(declaredBot);
  const spent = (column: SQL): SQL =>
    sql`coalesce((select ${column} from ${budgets} where date = ${date}), 0)`;
  return db
    .insert(budgets)
    .select(
      sql`select ${date}, 1, ${bots}, ${id}
          where not exists (select 1 from runs where id = ${id})
            and ${spent(sql`runs`)} < ${budget.runs}
            and (not ${bots} or ${spent(sql`bot_runs`)} < ${budget.botRuns})`,
    )
    .onConflictDoUpdate({
      target: budgets.date,
      set: { runs: sql`runs + 1`, botRuns: sql`bot_runs + ${bots}`, lastAdmitted: id },
    });
}

/** Whether `chargeBudget`, earlier in the same batch, found room for this run. */
export function wasCharged({ id, date }: BudgetedRun): SQL {
  return sql`exists (select 1 from ${budgets} where ${eq(budgets.date, date)} and ${eq(budgets.lastAdmitted, id)})`;
}

export async function deleteBudgetsBefore(db: Database, date: string): Promise<void> {
  await withRetries(() => db.delete(budgets).where(lt(budgets.date, date)));
}

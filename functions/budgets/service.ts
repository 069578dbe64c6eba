/** Daily budgets of what callers create, each with a share for one address. */
import type { Database } from '../db/database.ts';
import { dailySalt, readUsage, tryCharge, type Charge, type Quota } from '../db/quotas.ts';
import { utcDate } from '../shared/calendar.ts';
import { capacityProblem, type Problem } from '../shared/problem.ts';
import { addressHashOf, randomSecret } from '../shared/secrets.ts';

export interface Budget {
  /** A plural, which is stored and also shown to a caller who is refused. */
  of: 'ranked runs' | 'rooms' | 'renames';
  perDay: number;
  perAddress: number;
  /** Set if the caller is a declared bot. */
  forBots?: number;
  /** How much of one the thing asked for counts as, if less. */
  cost?: number;
}

interface BudgetCharge extends Charge {
  quotas: (Quota & { label: string })[];
}

export async function chargeFor(
  db: Database,
  { of, perDay, perAddress, forBots, cost = 1 }: Budget,
  address: string,
  now: number,
): Promise<BudgetCharge> {
  const date = utcDate(now);
  const hash = await addressHashOf(address, await dailySalt(db, date));
  const quotas = [
    { name: of, limit: perDay, label: of },
    { name: `${of}/${hash}`, limit: perAddress, label: `${of} for your network` },
  ];
  if (forBots !== undefined) {
    quotas.push({ name: `${of}/bots`, limit: forBots, label: `${of} for bots` });
  }
  return { date, quotas, cost, ticket: randomSecret() };
}

/** Names the quota that a charge failed on. */
export async function refusalOf(db: Database, charge: BudgetCharge, now: number): Promise<Problem> {
  const usage = await readUsage(db, charge);
  const { label } =
    charge.quotas.find(({ name, limit }) => (usage.get(name) ?? 0) + charge.cost > limit) ??
    charge.quotas[0];
  return capacityProblem(`Today's ${label} are used up. There are more from midnight UTC.`, now);
}

/** Takes one from the budget, or throws `daily_capacity`. A repeat of the last `ticket` is free. */
export async function spendBudget(
  db: Database,
  budget: Budget,
  address: string,
  now: number,
  ticket = randomSecret(),
): Promise<void> {
  const charge = { ...(await chargeFor(db, budget, address, now)), ticket };
  if (!(await tryCharge(db, charge))) throw await refusalOf(db, charge, now);
}

import { deleteClosedClaims } from '../db/claims.ts';
import type { Database } from '../db/database.ts';
import { deletePastQuotas } from '../db/quotas.ts';
import { deleteUnrecorded } from '../db/runs.ts';
import { DAY_MS, utcDate } from '../shared/calendar.ts';

const UNRECORDED_LIFE_MS = 7 * DAY_MS;
/** D1 runs one query at a time, so small batches let players' calls in between. */
const BATCH_SIZE = 250;
/** The free plan allows 50 queries an invocation. Whatever is left waits for the next. */
const MAX_BATCHES = 20;

/** Deletes what is kept only for a time, and gives the number of unrecorded runs among it. */
export async function cleanUp(db: Database, now: number): Promise<number> {
  await deletePastQuotas(db, utcDate(now));
  await deleteClosedClaims(db, now);
  let total = 0;
  for (let batch = 0; batch < MAX_BATCHES; batch++) {
    const deleted = await deleteUnrecorded(db, now - UNRECORDED_LIFE_MS, BATCH_SIZE);
    total += deleted;
    if (deleted < BATCH_SIZE) break;
  }
  return total;
}

import { readRun, Refusal } from '#client/api.ts';
import { deviceRecords, forgetRecord } from '#games/labyrinth/session/device-records.ts';

const isGone = (id: string): Promise<boolean> =>
  readRun({ id }).then(
    () => false,
    (error: unknown) => error instanceof Refusal && error.status === 404,
  );

/**
 * Takes records that were erased from another device off this one's list. An erase takes all that
 * came before it, so the search ends at the oldest record that is left: as a rule, after one call.
 */
export async function forgetErasedRecords(): Promise<void> {
  const oldestFirst = deviceRecords().toSorted((a, b) => a.savedAt - b.savedAt);
  for (const { id } of oldestFirst) {
    if (!(await isGone(id))) return;
    forgetRecord(id);
  }
}

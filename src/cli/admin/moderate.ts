import { moveToDivision, setHidden } from '../../../functions/db/moderation.ts';
import { findRun } from '../../../functions/db/runs.ts';
import type { Run } from '../../../functions/db/tables.ts';
import type { Division } from '../../../functions/shared/vocabulary.ts';
import { formatCount } from '../../formats/words.ts';
import type { Store } from './store.ts';

async function requireRun({ db }: Store, id: string): Promise<Run> {
  const run = await findRun(db, id);
  if (!run) throw new Error(`No run has the id ${id}.`);
  return run;
}

/** A stored name holds no control character, so it is safe in a terminal. */
function describe({ id, name, points }: Run): string {
  return name === null
    ? `Run ${id}`
    : `Run ${id} (${JSON.stringify(name)}, ${formatCount(points ?? 0, 'point')})`;
}

export async function hide(
  store: Store,
  id: string,
  hidden: boolean,
  wholePlayer: boolean,
): Promise<string> {
  const run = await requireRun(store, id);
  const changed = await setHidden(store.db, run, hidden, { wholePlayer });
  const others = wholePlayer ? `, as is every run of its player (${changed} changed)` : '';
  return `${describe(run)} ${changed > 0 ? 'is now' : 'was already'} ${hidden ? 'hidden' : 'shown'}${others}.`;
}

export async function move(store: Store, id: string, division: Division): Promise<string> {
  const run = await requireRun(store, id);
  if (run.recordedAt === null) throw new Error(`Run ${id} has no record to move.`);
  const changed = await moveToDivision(store.db, run, division);
  return `${describe(run)} ${changed > 0 ? 'is now' : 'was already'} among the ${division}.`;
}

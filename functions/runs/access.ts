import { DatabaseError, type Database } from '../db/database.ts';
import { findRun } from '../db/runs.ts';
import type { Run } from '../db/tables.ts';
import { Problem } from '../shared/problem.ts';
import { rankedUntil } from '../shared/calendar.ts';
import { tokenHashOf } from '../shared/secrets.ts';
import { asItStands } from './progress.ts';

export interface RunCall {
  db: Database;
  id: string;
  token: string | undefined;
  /** When the request arrived. Time spent waiting for the database is not the player's. */
  now: number;
}

/** A lost race means that another call moved the run on, so a few tries always settle it. */
const MAX_TRIES = 5;

async function loadRun({ db, id, now }: RunCall): Promise<Run> {
  return requireVisible(await findRun(db, id), now);
}

export function requireVisible(run: Run | undefined, now: number): Run {
  if (!run || run.hidden) throw new Problem('run_not_found', 'No run has this id.');
  return asItStands(run, now);
}

async function requireToken(run: Run, token: string | undefined): Promise<void> {
  if (token === undefined) {
    throw new Problem('missing_token', 'Send the run\'s token as "Authorization: Bearer {token}".');
  }
  if ((await tokenHashOf(token)) !== run.tokenHash) {
    throw new Problem('wrong_token', 'This is not the token that the run was created with.');
  }
}

export async function loadOwnRun(call: RunCall): Promise<Run> {
  const run = await loadRun(call);
  await requireToken(run, call.token);
  return run;
}

/** Anyone may read a recorded run, but a daily only once its board has closed: all play the same mazes. */
export async function loadReadableRun(call: RunCall): Promise<Run> {
  const run = await loadRun(call);
  const isSpoiler = run.mode !== 'tournament' && call.now <= rankedUntil(run);
  if (isSpoiler && run.recordedAt !== null && call.token === undefined) {
    const opensAt = new Date(rankedUntil(run)).toISOString();
    const detail = `A daily's replay opens at ${opensAt}, when its board closes. Until then it needs the run's token.`;
    throw new Problem('missing_token', detail, { opensAt });
  }
  if (run.recordedAt === null || isSpoiler) await requireToken(run, call.token);
  return run;
}

/** Optimistic locking: `change` gives nothing if another call wrote first, and is then tried again. */
export async function changeOwnRun<Answer>(
  call: RunCall,
  change: (run: Run) => Promise<Answer | undefined>,
): Promise<Answer> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const answer = await change(await loadOwnRun(call));
    if (answer !== undefined) return answer;
  }
  throw new DatabaseError(`A run changed under a request ${MAX_TRIES} times in a row.`);
}

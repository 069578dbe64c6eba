import type { Database } from '#functions/db/database.ts';
import {
  findRecords,
  findRunsBy,
  moveToDivision,
  setHidden,
  type RecordFilter,
  type RunSummary,
} from '#functions/db/moderation.ts';
import type { Division } from '#functions/shared/vocabulary.ts';
import { formatCount, formatList } from '#formats/words.ts';
import type { Selection } from './selection.ts';
import type { Store } from './store.ts';

export interface ChangeOptions {
  /** Also the other runs of the selected runs' players. */
  player?: boolean;
  dryRun?: boolean;
}

interface Change {
  /** Such as "hidden". */
  state: string;
  isNeeded: (run: RunSummary) => boolean;
  apply: (runs: RunSummary[]) => Promise<void>;
}

async function select(db: Database, selection: Selection): Promise<RunSummary[]> {
  if (!Array.isArray(selection)) return findRecords(db, selection);
  const runs = await findRunsBy(db, 'id', selection);
  const unknown = selection.filter((id) => !runs.some((run) => run.id === id));
  if (unknown.length > 0) throw new Error(`No run has the id ${formatList(unknown, 'or')}.`);
  return runs;
}

/** A stored name holds no control character, so it is safe in a terminal. */
function describe({ id, name, points }: RunSummary): string {
  return name === null
    ? `Run ${id}`
    : `Run ${id} (${JSON.stringify(name)}, ${formatCount(points ?? 0, 'point')})`;
}

async function change(
  store: Store,
  runs: RunSummary[],
  { state, isNeeded, apply }: Change,
  dryRun = false,
): Promise<string> {
  if (runs.length === 0) return 'No record fits.';
  const needed = runs.filter(isNeeded);
  if (!dryRun && needed.length > 0) {
    await store.migrateIfLocal();
    await apply(needed);
  }
  const verb = dryRun ? 'would be' : 'is now';
  const lines = runs.map(
    (run) => `${describe(run)} ${isNeeded(run) ? verb : 'was already'} ${state}.`,
  );
  const total = `${formatCount(needed.length, 'run')} ${dryRun ? 'would change' : 'changed'}.`;
  return [...lines, total].join('\n');
}

export async function hide(
  store: Store,
  selection: Selection,
  hidden: boolean,
  { player, dryRun }: ChangeOptions,
): Promise<string> {
  const selected = await select(store.db, selection);
  const players = selected.map((run) => run.player);
  const runs = player ? await findRunsBy(store.db, 'player', players) : selected;
  const hiding: Change = {
    state: hidden ? 'hidden' : 'shown',
    isNeeded: (run) => run.hidden !== hidden,
    apply: (needed) => setHidden(store.db, needed, hidden),
  };
  return change(store, runs, hiding, dryRun);
}

export async function move(
  store: Store,
  selection: Selection,
  division: Division,
  { dryRun }: ChangeOptions,
): Promise<string> {
  const runs = await select(store.db, selection);
  const open = runs.find(({ recordedAt }) => recordedAt === null);
  if (open) throw new Error(`Run ${open.id} has no record to move.`);
  const moving: Change = {
    state: `among the ${division}`,
    isNeeded: (run) => run.division !== division,
    apply: (needed) => moveToDivision(store.db, needed, division),
  };
  return change(store, runs, moving, dryRun);
}

/** The name comes last, since its width in a terminal can't be known. */
function tableLine([id, saved, division, shown, points, pace, name]: string[]): string {
  const left = [id.padEnd(20), saved.padEnd(19), division.padEnd(8), shown.padEnd(6)];
  return [...left, points.padStart(6), pace.padStart(7), name].join('  ');
}

export async function list({ db }: Store, filter: RecordFilter, limit: number): Promise<string> {
  const records = await findRecords(db, filter);
  if (records.length === 0) return 'No record fits.';
  const rows = records
    .slice(0, limit)
    .map((record) => [
      record.id,
      new Date(record.recordedAt ?? 0).toISOString().slice(0, 19),
      record.division ?? '',
      record.hidden ? 'hidden' : 'shown',
      String(record.points),
      String(record.pace ?? ''),
      record.name ?? '',
    ]);
  const heading = ['Id', 'Saved (UTC)', 'Division', 'State', 'Points', 'ms/step', 'Name'];
  const cut = records.length > limit ? `, of which these are the best ${limit}` : '';
  const total = `${formatCount(records.length, 'record')}${cut}.`;
  return [...[heading, ...rows].map(tableLine), total].join('\n');
}

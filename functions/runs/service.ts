/** The calls of a ranked run. Each can be repeated, also twice at once, with the same answer. */
import { RULES_VERSION } from '#engine/tiles/levels.ts';
import { totalsOf } from '#engine/play/result.ts';
import type {
  CreatedBody,
  CreateRequest,
  FinishRequest,
  RecordedBody,
  RecordRequest,
  RunBody,
  StartedBody,
} from './contract.ts';
import { chargeFor, refusalOf, type Budget } from '../budgets/service.ts';
import type { Database } from '../db/database.ts';
import { deleteRun, handOver, insertRun, saveLevels, saveRecord } from '../db/runs.ts';
import type { Run, RunResult } from '../db/tables.ts';
import { Problem } from '../shared/problem.ts';
import { changeOwnRun, loadReadableRun, requireVisible, type RunCall } from './access.ts';
import { boardsFor, isBot } from '../boards/service.ts';
import { rankedUntil, utcDate } from '../shared/calendar.ts';
import { acceptName } from './names.ts';
import { startedLevel } from '../levels/service.ts';
import { currentLevel, MODE_RULES, requireRunTurn, stateOf } from './progress.ts';
import { playerIdOf, randomSecret, runIdOf, tokenHashOf } from '../shared/secrets.ts';
import { dailyMaze, type MazeMaker } from '../today/mazes.ts';
import { passesCheck, type Turnstile } from '../turnstile/service.ts';

export async function createRun(
  db: Database,
  { mode, playerKey, bot, token = randomSecret() }: CreateRequest,
  budget: Budget,
  address: string,
  now: number,
  make: MazeMaker,
): Promise<CreatedBody> {
  // Here, so that a maze which has yet to be made takes nothing from the player's clock.
  if (mode === 'today') await dailyMaze(db, make, utcDate(now));
  const id = await runIdOf(token);
  const fields = {
    id,
    tokenHash: await tokenHashOf(token),
    player: playerKey ? await playerIdOf(playerKey) : id,
    mode,
    date: utcDate(now),
    rulesVersion: RULES_VERSION,
    declaredBot: bot,
    // A daily becomes ranked when its first level claims the player's attempt.
    ranked: mode === 'tournament',
    createdAt: now,
  };
  const charge = await chargeFor(db, { ...budget, cost: MODE_RULES[mode].cost }, address, now);
  const stored = await insertRun(db, fields, charge);
  if (!stored) throw await refusalOf(db, charge, now);
  const run = requireVisible(stored, now);
  return { ...headingOf(run), token, rankedUntil: new Date(rankedUntil(run)).toISOString() };
}

export function startLevel(call: RunCall, level: number): Promise<StartedBody> {
  return changeOwnRun(call, async (found) => {
    requireRunTurn(found, level);
    const run = found.openLevel ? found : await beginLevel(call, found, level);
    if (!run?.openLevel) return undefined;
    const maze = await MODE_RULES[run.mode].mazeOf?.(call.db, run);
    return { ...startedLevel(level, run.openLevel, call.now, maze), ranked: run.ranked };
  });
}

async function beginLevel({ db, now }: RunCall, run: Run, level: number): Promise<Run | undefined> {
  const openLevel = await MODE_RULES[run.mode].open(db, run, level, now);
  const isDaily = run.mode !== 'tournament';
  const hasKey = run.player !== run.id;
  const claimDaily = isDaily && level === 1 && hasKey && now <= rankedUntil(run);
  return saveLevels(db, { ...run, openLevel }, { claimDaily });
}

export function finishLevel(
  call: RunCall,
  level: number,
  request: FinishRequest,
): Promise<RunResult> {
  return changeOwnRun(call, async (run) => {
    if (level <= run.results.length) return run.results[level - 1];
    requireRunTurn(run, level);
    const finished = await MODE_RULES[run.mode].finish(call.db, run, request, call.now);
    const saved = await saveLevels(call.db, finished);
    return saved?.results[level - 1];
  });
}

export function recordRun(
  call: RunCall,
  request: RecordRequest,
  turnstile: Turnstile | undefined,
): Promise<RecordedBody> {
  const { db, now } = call;
  return changeOwnRun(call, async (found) => {
    if (found.recordedAt !== null) return recordOf(found);
    const run = MODE_RULES[found.mode].abandon(found, now);
    const totals = totalsOf(run.results);
    if (totals.points === 0) {
      throw new Problem('no_points', 'Solve a level first: a record needs at least one point.');
    }
    const name = acceptName(request.name);
    const isPerson = !isBot(run) && (await passesCheck(turnstile, request.turnstileToken, run.id));
    const division = isPerson ? 'people' : 'bots';
    const player = request.playerKey ? await playerIdOf(request.playerKey) : run.player;
    const owned = player === run.player ? run : await handOver(db, run, player, now);
    if (!owned) return undefined;
    const record = { ...totals, name, division, results: run.results, recordedAt: now } as const;
    const saved = await saveRecord(db, owned, record, boardsFor(owned, division, now));
    return saved && recordOf(saved);
  });
}

export async function readRun(call: RunCall): Promise<RunBody> {
  const run = await loadReadableRun(call);
  return {
    ...headingOf(run),
    state: stateOf(run),
    total: totalsOf(run.results).points,
    name: run.name ?? undefined,
    results: run.results,
  };
}

export async function eraseRun(call: RunCall): Promise<void> {
  await changeOwnRun(call, async (run) => (await deleteRun(call.db, run, call.now)) || undefined);
}

function headingOf(run: Run): Pick<RunBody, 'id' | 'mode' | 'date' | 'level'> {
  return { id: run.id, mode: run.mode, date: run.date, level: currentLevel(run) };
}

function recordOf({ id, name, division, places, personalBest, results }: Run): RecordedBody {
  if (name === null || division === null || places === null || personalBest === null) {
    throw new Error('A recorded run lacks part of its record.');
  }
  const { points, levels } = totalsOf(results);
  const rank = places.at(0)?.rank ?? null;
  return { id, name, points, levels, division, rank, places, personalBest };
}

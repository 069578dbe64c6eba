import { RULES_VERSION } from '#engine/tiles/levels.ts';
import { totalsOf } from '#engine/play/result.ts';
import type { PlayerBody } from './contract.ts';
import type { Database } from '../db/database.ts';
import { spendBudget } from '../budgets/service.ts';
import { acceptName } from '../runs/names.ts';
import {
  deletePlayer,
  hasOtherName,
  readLatestRuns,
  readStanding,
  renameRuns,
} from '../db/players.ts';
import { Problem } from '../shared/problem.ts';
import { BOARDS, DIVISIONS, PLAYER_KEY_LENGTHS, secretPattern } from '../shared/vocabulary.ts';
import { boardKey, toBoardRecord } from '../boards/service.ts';
import { utcDate } from '../shared/calendar.ts';
import { asItStands, stateOf } from '../runs/progress.ts';
import { playerIdOf } from '../shared/secrets.ts';

const KEY_PATTERN = secretPattern(PLAYER_KEY_LENGTHS);

/** A rename writes a row for each record, so it has a budget like whatever else writes. */
const RENAMES = { of: 'renames', perDay: 200, perAddress: 40 } as const;

/** Any key of the right form is a player, though perhaps one with no runs. */
export function requirePlayer(key: string | undefined): Promise<string> {
  if (key === undefined) {
    const detail = 'Send the player key as "Authorization: Bearer {playerKey}".';
    throw new Problem('missing_token', detail);
  }
  if (KEY_PATTERN.test(key)) return playerIdOf(key);
  const { min, max } = PLAYER_KEY_LENGTHS;
  throw new Problem('wrong_token', `A player key has ${min} to ${max} printable ASCII characters.`);
}

export async function readPlayer(
  db: Database,
  key: string | undefined,
  now: number,
  date = utcDate(now),
): Promise<PlayerBody> {
  const player = await requirePlayer(key);
  const boards = DIVISIONS.flatMap((division) =>
    BOARDS.map((board) => ({
      board,
      division,
      key: boardKey(RULES_VERSION, division, board, date),
    })),
  );
  const keys = boards.map((entry) => entry.key);
  const [{ rows, streak }, latest] = await Promise.all([
    readStanding(db, player, keys, utcDate(now)),
    readLatestRuns(db, player),
  ]);
  return {
    places: boards.flatMap(({ key, ...which }) =>
      rows
        .filter((row) => row.key === key)
        .map((row) => ({
          ...which,
          ...toBoardRecord(row, row.rank, which.board),
          total: row.total,
        })),
    ),
    runs: latest.map((run) => {
      const { id, mode, date, ranked, name } = run;
      const { points, levels } = totalsOf(run.results);
      const state = stateOf(asItStands(run, now));
      return { id, mode, date, state, ranked, name: name ?? undefined, points, levels };
    }),
    streak,
  };
}

export async function renamePlayer(
  db: Database,
  key: string | undefined,
  text: string,
  address: string,
  now: number,
): Promise<void> {
  const player = await requirePlayer(key);
  const name = acceptName(text);
  if (!(await hasOtherName(db, player, name))) return;
  await spendBudget(db, RENAMES, address, now);
  await renameRuns(db, player, name);
}

export async function erasePlayer(
  db: Database,
  key: string | undefined,
  now: number,
): Promise<void> {
  await deletePlayer(db, await requirePlayer(key), now);
}

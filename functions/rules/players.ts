import { RULES_VERSION } from '../../src/engine/labyrinth/levels.ts';
import { totalsOf } from '../../src/engine/labyrinth/result.ts';
import type { PlayerBody } from '../contract/players.ts';
import type { Database } from '../db/database.ts';
import { deletePlayer, readStanding } from '../db/players.ts';
import { Problem } from '../problem.ts';
import { BOARDS, DIVISIONS, PLAYER_KEY_LENGTHS, secretPattern } from '../vocabulary.ts';
import { boardKey, toBoardRecord } from './boards.ts';
import { utcDate } from './calendar.ts';
import { asOf, stateOf } from './progress.ts';
import { playerOf } from './secrets.ts';

const KEY_PATTERN = secretPattern(PLAYER_KEY_LENGTHS);

/** Any key of the right form is a player, though perhaps one with no runs. */
function requirePlayer(key: string | undefined): Promise<string> {
  if (key === undefined) {
    throw new Problem(
      'missing_token',
      'Send the player key as "Authorization: Bearer {playerKey}".',
    );
  }
  if (KEY_PATTERN.test(key)) return playerOf(key);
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
  const { places, latest, streak } = await readStanding(db, player, keys, utcDate(now));
  return {
    places: boards.flatMap(({ board, division }, index) =>
      places
        .filter((place) => place.key === keys[index])
        .map((place) => ({
          board,
          division,
          ...toBoardRecord(place, place.rank),
          total: place.total,
        })),
    ),
    runs: latest.map((run) => {
      const { id, mode, name } = run;
      const { points, levels } = totalsOf(run.results);
      return {
        id,
        mode,
        date: run.date,
        state: stateOf(asOf(run, now)),
        name: name ?? undefined,
        points,
        levels,
      };
    }),
    streak,
  };
}

export async function erasePlayer(db: Database, key: string | undefined): Promise<void> {
  await deletePlayer(db, await requirePlayer(key));
}

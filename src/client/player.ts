import type { RecordedBody } from './api.ts';
import { randomSecret } from './random-text.ts';
import { saved, type Saved } from './saved.ts';

export type DeviceRecord = Pick<RecordedBody, 'id' | 'name' | 'points' | 'levels'> & {
  /** Whether it was a daily. */
  daily: boolean;
  savedAt: number;
};

export interface Player {
  /** Tells the server which runs are one person's. */
  key: string;
  /** The name last recorded under. */
  name: string;
  /** The best runs recorded on this device, the best first. */
  records: DeviceRecord[];
}

const MAX_DEVICE_RECORDS = 50;

export const isPlayerKey = (text: string): boolean => /^[!-~]{16,64}$/.test(text);

function isPlayer({ key, name, records }: Player): boolean {
  return (
    typeof key === 'string' &&
    isPlayerKey(key) &&
    typeof name === 'string' &&
    records.every(
      ({ id, points, savedAt }) => /^\w+$/.test(id) && Number.isInteger(points + savedAt),
    )
  );
}

export const savedPlayerAt = (seat?: number): Saved<Player> => saved('player', 1, isPlayer, seat);
const savedPlayer = savedPlayerAt();

/** The player, if this device has one yet. */
export function knownPlayer(): Player | undefined {
  return savedPlayer.load();
}

export function currentPlayer(): Player {
  const player = knownPlayer() ?? { key: randomSecret(), name: '', records: [] };
  savedPlayer.save(player);
  return player;
}

/** Says whether the name could be stored. Records that are saved already keep theirs. */
export function renamePlayer(name: string): boolean {
  return savedPlayer.save({ ...currentPlayer(), name });
}

export function rememberRecord({ id, name, points, levels }: RecordedBody, daily: boolean): void {
  const { key, records } = currentPlayer();
  const others = records.filter((record) => record.id !== id);
  const all = [...others, { id, name, points, levels, daily, savedAt: Date.now() }];
  all.sort((a, b) => b.points - a.points);
  savedPlayer.save({ key, name, records: all.slice(0, MAX_DEVICE_RECORDS) });
}

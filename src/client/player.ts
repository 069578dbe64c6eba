import { randomSecret } from './random-text.ts';
import { saved } from './saved.ts';

export interface Player {
  /** Tells the server which runs are one person's. */
  key: string;
  /** The name last recorded under. */
  name: string;
  /** The ids of the runs recorded on this device. */
  records: string[];
}

const savedPlayer = saved<Player>(
  'player',
  1,
  ({ key, name, records }) =>
    /^[!-~]{16,64}$/.test(key) && typeof name === 'string' && Array.isArray(records),
);

/** The player, if this device has one yet. */
export function knownPlayer(): Player | undefined {
  return savedPlayer.load();
}

export function currentPlayer(): Player {
  const player = knownPlayer() ?? { key: randomSecret(), name: '', records: [] };
  savedPlayer.save(player);
  return player;
}

export function rememberRecord({ id, name }: { id: string; name: string }): void {
  const { key, records } = currentPlayer();
  savedPlayer.save({ key, name, records: [...new Set([...records, id])] });
}

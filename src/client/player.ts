import * as v from 'valibot';
import { Integer } from './whole-numbers.ts';
import type { RecordedBody } from './api.ts';
import { randomSecret } from './random-text.ts';
import { saved, SEAT, type Saved } from './saved.ts';

const MAX_DEVICE_RECORDS = 50;

export const isPlayerKey = (text: string): boolean => /^[!-~]{16,64}$/.test(text);

const DeviceRecord = v.object({
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.string(),
  points: Integer,
  levels: Integer,
  /** Whether it was a daily. */
  daily: v.boolean(),
  savedAt: Integer,
});
export type DeviceRecord = v.InferOutput<typeof DeviceRecord>;

const Player = v.object({
  /** Tells the server which runs are one person's. */
  key: v.pipe(v.string(), v.check(isPlayerKey)),
  /** The name last recorded under. */
  name: v.string(),
  /** The best runs recorded on this device, the best first. */
  records: v.array(DeviceRecord),
});
export type Player = v.InferOutput<typeof Player>;

export const savedPlayerAt = (seat?: number): Saved<Player> => saved('player', Player, { seat });
const savedPlayer = savedPlayerAt();

/** The player, if this device has one yet. */
export function knownPlayer(): Player | undefined {
  return savedPlayer.load();
}

export function currentPlayer(): Player {
  const known = knownPlayer();
  if (known) return known;
  const player = { key: randomSecret(), name: '', records: [] };
  savedPlayer.save(player);
  return player;
}

/** Says whether the name could be stored. */
export function renamePlayer(name: string): boolean {
  return savedPlayer.save({ ...currentPlayer(), name });
}

export function forgetRecord(id: string): void {
  savedPlayer.update(
    (player) => player && { ...player, records: player.records.filter((kept) => kept.id !== id) },
  );
}

export function rememberRecord(record: RecordedBody, daily: boolean, seat: number): void {
  const { id, name, points, levels } = record;
  (seat === SEAT ? savedPlayer : savedPlayerAt(seat)).update((player) => {
    if (!player) return player;
    const others = player.records.filter((kept) => kept.id !== id);
    const all = [...others, { id, name, points, levels, daily, savedAt: Date.now() }];
    all.sort((a, b) => b.points - a.points);
    return { ...player, name, records: all.slice(0, MAX_DEVICE_RECORDS) };
  });
}

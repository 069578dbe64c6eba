import * as z from 'zod/mini';
import type { RecordedBody } from './api.ts';
import { randomSecret } from './random-text.ts';
import { saved, SEAT, type Saved } from './saved.ts';

const MAX_DEVICE_RECORDS = 50;

export const isPlayerKey = (text: string): boolean => /^[!-~]{16,64}$/.test(text);

const DeviceRecord = z.object({
  id: z.string().check(z.regex(/^\w+$/)),
  name: z.string(),
  points: z.int(),
  levels: z.int(),
  /** Whether it was a daily. */
  daily: z.boolean(),
  savedAt: z.int(),
});
export type DeviceRecord = z.infer<typeof DeviceRecord>;

const Player = z.object({
  /** Tells the server which runs are one person's. */
  key: z.string().check(z.refine(isPlayerKey)),
  /** The name last recorded under. */
  name: z.string(),
  /** The best runs recorded on this device, the best first. */
  records: z.array(DeviceRecord),
});
export type Player = z.infer<typeof Player>;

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

/** Says whether the name could be stored. Records that are saved already keep theirs. */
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

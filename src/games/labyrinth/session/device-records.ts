/** The best runs that a player has recorded on this device. They are stored beside the player's key. */
import * as v from 'valibot';
import { renameRecords, type RecordedBody } from '#client/api.ts';
import { Player, renamePlayer } from '#client/player.ts';
import { saved, SEAT, type Saved } from '#client/saved.ts';
import { Integer } from '#client/whole-numbers.ts';

const MAX_DEVICE_RECORDS = 50;

const DeviceRecord = v.object({
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.string(),
  points: Integer,
  levels: Integer,
  /** Whether it was Today's ten. */
  daily: v.boolean(),
  savedAt: Integer,
});
export type DeviceRecord = v.InferOutput<typeof DeviceRecord>;

const Holder = v.object({ ...Player.entries, records: v.optional(v.array(DeviceRecord), []) });
const ownHolder = saved('player', Holder);
const holderAt = (seat: number): Saved<v.InferOutput<typeof Holder>> =>
  seat === SEAT ? ownHolder : saved('player', Holder, { seat });

/** The best comes first. */
export const deviceRecords = (seat = SEAT): DeviceRecord[] => holderAt(seat).load()?.records ?? [];

export function forgetRecord(id: string): void {
  ownHolder.update(
    (player) => player && { ...player, records: player.records.filter((kept) => kept.id !== id) },
  );
}

/** Saving under a new name renames the player, on their earlier records too. */
export function rememberRecord(record: RecordedBody, daily: boolean, seat: number): void {
  const { id, name, points, levels } = record;
  const before = holderAt(seat).load();
  // If this is lost the boards keep the old name, and the Player page can change it.
  if (before?.name && before.name !== name) renameRecords(before.key, name).catch(() => undefined);
  holderAt(seat).update((player) => {
    if (!player) return player;
    const others = player.records.filter((kept) => kept.id !== id);
    const all = [...others, { id, name, points, levels, daily, savedAt: Date.now() }];
    all.sort((a, b) => b.points - a.points);
    return { ...player, records: all.slice(0, MAX_DEVICE_RECORDS) };
  });
  renamePlayer(name, seat);
}

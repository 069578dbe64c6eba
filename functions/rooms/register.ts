import { DurableObject } from 'cloudflare:workers';

/** A room, and where its object is. */
export interface Entry {
  code: string;
  jurisdiction: string | undefined;
  /** Before this it can't have expired. */
  dueAt: number;
}

const keyAt = (time: number): string => new Date(time).toISOString();
const keyOf = ({ dueAt, code }: Entry): string => `${keyAt(dueAt)}/${code}`;

/**
 * The one object that lists the rooms, by code alone. Cloudflare gives up on an alarm after a few
 * failures and lists no objects, so without this a room that nobody calls could stay for ever.
 */
export class RoomRegister extends DurableObject<Env> {
  add(entry: Entry): void {
    this.ctx.storage.kv.put(keyOf(entry), entry);
  }

  due(now: number, limit: number): Entry[] {
    const rows = this.ctx.storage.kv.list<Entry>({ end: keyAt(now), limit });
    return Array.from(rows, ([, entry]) => entry);
  }

  /** With no new time, the room is gone. */
  postpone(entry: Entry, dueAt: number | undefined): void {
    this.ctx.storage.kv.delete(keyOf(entry));
    if (dueAt !== undefined) this.add({ ...entry, dueAt });
  }
}

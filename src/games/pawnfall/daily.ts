import { readDaily } from '#client/api.ts';
import { DAILY_SIZE, dailySeed } from '#engine/pawnfall/daily.ts';
import type { Layout } from './game.ts';

/** By the server's date, since a device's may be wrong. With no network the device's has to do. */
export async function dailyLayout(): Promise<Layout> {
  const today = await readDaily().catch(() => undefined);
  const date = today?.date ?? new Date().toISOString().slice(0, 10);
  return { size: DAILY_SIZE, seed: dailySeed(date) };
}

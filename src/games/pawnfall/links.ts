import { readDaily } from '../../client/api.ts';
import { randomSeed } from '../../client/random-text.ts';
import { LAYOUT_SIZE } from '../../engine/pawnfall/board.ts';
import { DAILY_SIZE, dailySeed } from '../../engine/pawnfall/daily.ts';
import { normalizeSeed } from '../../engine/seed.ts';
import type { Layout } from './game.ts';

/** The layout that an address asks for, if any. A RangeError says what is wrong with it. */
export function layoutOfLink(query: URLSearchParams): Layout | undefined {
  if (!query.has('layout') && !query.has('seed')) return undefined;
  return {
    size: LAYOUT_SIZE.read(query.get('layout') ?? ''),
    seed: normalizeSeed(query.get('seed') ?? randomSeed()),
  };
}

export function linkTo(layout: Layout | undefined): string {
  if (!layout) return '/pawnfall/';
  const query = new URLSearchParams({ layout: String(layout.size), seed: layout.seed });
  return `/pawnfall/?${query.toString()}`;
}

/** By the server's date, since a device's may be wrong. With no network the device's has to do. */
export async function dailyLayout(): Promise<Layout> {
  const today = await readDaily().catch(() => undefined);
  const date = today?.date ?? new Date().toISOString().slice(0, 10);
  return { size: DAILY_SIZE, seed: dailySeed(date) };
}

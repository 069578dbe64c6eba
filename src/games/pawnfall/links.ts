import { randomSeed } from '#client/random-text.ts';
import { LAYOUT_SIZE } from '#engine/pawnfall/chessboard.ts';
import { normalizeSeed } from '#engine/seed.ts';
import type { Layout } from './game.ts';

/** The layout that an address asks for, if any. An InputError says what is wrong with it. */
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

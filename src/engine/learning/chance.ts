import type { Random } from '../random.ts';

/** Both ends are included. */
export function range(least: number, most: number): number[] {
  return Array.from({ length: Math.max(0, most - least + 1) }, (_, index) => least + index);
}

export function between(least: number, most: number, random: Random): number {
  return least + random.below(most - least + 1);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return Array.from(random.permutation(items.length), (index) => items[index]);
}

/** Deals every item once before any comes again. */
export function dealer<Item>(items: readonly Item[], random: Random): () => Item {
  let deck: Item[] = [];
  let next = 0;
  return () => {
    if (next === deck.length) [deck, next] = [shuffled(items, random), 0];
    return deck[next++];
  };
}

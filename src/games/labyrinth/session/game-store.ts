/** Where the games of one way to play are saved: each under a key of its own, with a list of them. */
import { untrack } from 'svelte';
import * as v from 'valibot';
import { saved, type Saved } from '#client/saved.ts';

export interface StoreRules<G> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, G>;
  readonly idOf: (game: G) => string;
  /** Past so many games, the oldest of those with the least at stake goes. */
  readonly size: number;
  readonly stakeOf?: (game: G) => number;
  /** Where browser states 1 and 2 kept these games. */
  readonly formerly?: () => Former<G>[];
}

export interface Former<G> {
  /** The latest first. Nothing, if the key is absent or can't be read. */
  readonly games: G[] | undefined;
  readonly clear: () => void;
}

export function former<Value, G>(key: Saved<Value>, toGames: (value: Value) => G[]): Former<G> {
  const value = key.load();
  return { games: value === undefined ? undefined : toGames(value), clear: () => key.clear() };
}

export class GameStore<G> {
  private readonly rules: StoreRules<G>;
  private readonly seat?: number;
  /** The latest first. */
  private readonly ids: Saved<string[]>;
  private hasMovedIn = false;
  private readonly keys = new Map<string, Saved<G>>();

  constructor(rules: StoreRules<G>, seat?: number) {
    this.rules = rules;
    this.seat = seat;
    this.ids = saved(`labyrinth/games/${rules.name}`, v.array(v.string()), { seat });
  }

  idOf(game: G): string {
    return this.rules.idOf(game);
  }

  at(id: string): Saved<G> {
    this.moveIn();
    const { name, schema } = this.rules;
    const key =
      this.keys.get(id) ?? saved(`labyrinth/games/${name}/${id}`, schema, { seat: this.seat });
    this.keys.set(id, key);
    return key;
  }

  /** The latest first. */
  all(): G[] {
    this.moveIn();
    return (this.ids.load() ?? []).flatMap((id) => this.at(id).load() ?? []);
  }

  /** Saves it as the latest. If another tab has taken it further, that stays, and is followed. */
  keep(game: G): void {
    this.moveIn();
    const id = this.idOf(game);
    if (this.ids.load()?.[0] !== id)
      this.ids.update((ids = []) => [id, ...this.trimmed(ids.filter((other) => other !== id))]);
    this.at(id).save(game);
  }

  /** Saves it behind all the others. Says whether it will outlast the page. */
  add(game: G): boolean {
    const id = this.idOf(game);
    const isListed = this.ids.update((ids = []) => (ids.includes(id) ? ids : [...ids, id]));
    return this.at(id).update(() => game) && isListed;
  }

  remove(id: string): void {
    this.at(id).update(() => undefined);
    this.ids.update((ids) => ids?.filter((other) => other !== id));
  }

  /** A former key is cleared only once all its games are safe in their new place. */
  private moveIn(): void {
    if (this.hasMovedIn) return;
    this.hasMovedIn = true;
    // The first to ask may be a template, which must not depend on this or be seen to write.
    untrack(() => {
      for (const { games, clear } of this.rules.formerly?.() ?? []) {
        if (games?.map((game) => this.add(game)).every(Boolean)) clear();
      }
    });
  }

  /** Makes room for one more. */
  private trimmed(ids: string[]): string[] {
    const { size, stakeOf = (): number => 0 } = this.rules;
    if (ids.length < size) return ids;
    // What can't be read may be a newer release's, so it is the last to go.
    const stakes = ids.map((id) => {
      const game = this.at(id).load();
      return game === undefined ? Infinity : stakeOf(game);
    });
    const least = ids[stakes.lastIndexOf(Math.min(...stakes))];
    this.at(least).clear();
    return ids.filter((id) => id !== least);
  }
}

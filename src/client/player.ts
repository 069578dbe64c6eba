import * as v from 'valibot';
import { randomSecret } from './random-text.ts';
import { saved, SEAT, type Saved } from './saved.ts';

export const isPlayerKey = (text: string): boolean => /^[!-~]{16,64}$/.test(text);

/** A game may store fields of its own here, and they are kept. */
export const Player = v.looseObject({
  /** Tells the server which runs are one person's. */
  key: v.pipe(v.string(), v.check(isPlayerKey)),
  /** The name last recorded under. */
  name: v.string(),
});
export type Player = Pick<v.InferOutput<typeof Player>, 'key' | 'name'>;

export const savedPlayerAt = (seat?: number): Saved<Player> => saved('player', Player, { seat });
const savedPlayer = savedPlayerAt();

/** The player, if this device has one yet. */
export function knownPlayer(): Player | undefined {
  return savedPlayer.load();
}

export function currentPlayer(): Player {
  const known = knownPlayer();
  if (known) return known;
  const player = { key: randomSecret(), name: '' };
  savedPlayer.save(player);
  return player;
}

/** Says whether the name could be stored. */
export function renamePlayer(name: string, seat = SEAT): boolean {
  return (seat === SEAT ? savedPlayer : savedPlayerAt(seat)).update(
    (player) => player && { ...player, name },
  );
}

export const PACES = ['together', 'anytime'] as const;
export const NAME_SOURCES = ['own', 'given'] as const;

export interface RoomSettings {
  readonly pace: (typeof PACES)[number];
  readonly fromLevel: number;
  readonly toLevel: number;
  /** How long a round lasts at the pace `together`. */
  readonly minutes: number;
  /** How long it lasts at the pace `anytime`. */
  readonly days: number;
  readonly names: (typeof NAME_SOURCES)[number];
  readonly showRivals: boolean;
}

export const DEFAULT_SETTINGS: RoomSettings = {
  pace: 'together',
  fromLevel: 1,
  toLevel: 5,
  minutes: 10,
  days: 7,
  names: 'own',
  showRivals: false,
};

export const MAX_MINUTES = 30;
export const MAX_DAYS = 30;
export const MAX_PLAYERS = 100;
export const MAX_ROUNDS = 50;
/** How long a room is kept after its last use. */
export const KEPT_DAYS = 30;

export function levelsOf({
  fromLevel,
  toLevel,
}: Pick<RoomSettings, 'fromLevel' | 'toLevel'>): number[] {
  return Array.from({ length: toLevel - fromLevel + 1 }, (_, index) => fromLevel + index);
}

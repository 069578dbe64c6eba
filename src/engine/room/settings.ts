export const PACES = ['together', 'anytime'] as const;
export const NAME_SOURCES = ['own', 'given'] as const;
export const SCORINGS = ['speed', 'care'] as const;
/** Which version of each maze a player gets. */
export const DIFFICULTIES = ['easier', 'usual', 'harder'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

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
  readonly title: string;
  readonly scoring: (typeof SCORINGS)[number];
  /** How many teams there are, or 0. */
  readonly teams: number;
  /** Whether the class plays for one goal: every door reached. */
  readonly goal: boolean;
  /** The pair of pictures that stand for the pawn and the door, or `plain`. */
  readonly marks: string;
  /** Set if the host's own mazes take the place of the ten levels. */
  readonly mazeCount?: number;
}

export const DEFAULT_SETTINGS: RoomSettings = {
  pace: 'together',
  fromLevel: 1,
  toLevel: 5,
  minutes: 10,
  days: 7,
  names: 'own',
  showRivals: false,
  title: '',
  scoring: 'speed',
  teams: 0,
  goal: false,
  marks: 'plain',
};

export const MAX_MINUTES = 30;
export const MAX_DAYS = 30;
export const MAX_PLAYERS = 100;
export const MAX_ROUNDS = 50;
export const MAX_MAZES = 20;
export const MAX_TEAMS = 8;
/** Of a title, and of a name that the host writes. */
export const MAX_HOST_TEXT_LENGTH = 60;
/** How long a room is kept after its last use. */
export const KEPT_DAYS = 30;

export function levelsOf({
  fromLevel,
  toLevel,
}: Pick<RoomSettings, 'fromLevel' | 'toLevel'>): number[] {
  return Array.from({ length: toLevel - fromLevel + 1 }, (_, index) => fromLevel + index);
}

/** Whether players are placed one against another. */
export const isRanked = ({ scoring, goal, teams }: RoomSettings): boolean =>
  scoring === 'speed' && !goal && teams === 0;

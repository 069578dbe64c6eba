import type { LevelResult } from '#engine/play/result.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import type { Referee } from '../referees/referee.ts';

/** All that sets a game apart from those of other kinds, worked out from its present state. */
export interface Kind {
  readonly referee: Referee;
  /** The address that opens the game again. */
  readonly address: string;
  /** The heading of the first gauge. */
  readonly label: string;
  /** Absent for a single maze, which has no levels. */
  readonly lastLevel?: number;
  /** Whether undo, a hint and the solution are offered. */
  readonly hasHelp: boolean;
  /** A recorded run that is raced, on its own schemas. No best route is shown meanwhile. */
  readonly ghost?: { readonly name: string; readonly results: readonly LevelResult[] };
  /** The schema as tiles, where there may be too many to convert during play. */
  readonly tiled?: Schema;
  save(): void;
}

/** The maze that is on the page, ready to be played, shared and printed. */
import type { SchemaOptions } from '#engine/tiles/generate/options.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import type { Maze } from '#engine/cells/maze.ts';
import type { MazeOptions } from '#engine/cells/options.ts';

export interface Figures {
  readonly bestSteps?: number;
  readonly junctions: number;
  readonly deadEnds: number;
}

interface Playable {
  /** The path of the link that plays it. */
  readonly link: string;
  readonly figures: Figures;
}

export interface ShownSchema extends Playable {
  readonly kind: 'schema';
  readonly schema: Schema;
  /** The moves of the best route. */
  readonly route: string;
  /** A schema that was drawn by hand has none. */
  readonly options?: SchemaOptions;
}

export interface ShownMaze extends Playable {
  readonly kind: 'maze';
  readonly maze: Maze;
  readonly options: MazeOptions;
  /** Its level, or the one that its effort comes to if it was made by size. */
  readonly level: number;
  /** What its mask spells. */
  readonly word?: string;
}

export type Shown = ShownSchema | ShownMaze;

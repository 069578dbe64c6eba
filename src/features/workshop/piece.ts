import type { SchemaFigures } from '../../engine/labyrinth/figures.ts';
import type { SchemaOptions } from '../../engine/labyrinth/generate/options.ts';
import type { Schema } from '../../engine/labyrinth/schema.ts';

/** A schema that was made or drawn, and that can be played. */
export interface Piece {
  readonly schema: Schema;
  /** The moves of the best route. */
  readonly route: string;
  readonly figures: SchemaFigures;
  /** The path of the link that plays it. */
  readonly link: string;
  /** Only a made schema has them. */
  readonly options?: SchemaOptions;
}

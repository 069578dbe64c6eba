import type { SchemaFigures } from '../../engine/labyrinth/figures.ts';
import type { SchemaOptions } from '../../engine/labyrinth/generate/options.ts';
import type { Schema } from '../../engine/labyrinth/schema.ts';

export interface PlayableSchema {
  readonly schema: Schema;
  /** The moves of the best route. */
  readonly route: string;
  readonly figures: SchemaFigures;
  /** The path of the link that plays it. */
  readonly link: string;
  /** A schema that was drawn by hand has none. */
  readonly options?: SchemaOptions;
}

import { playLink } from '#client/addresses.ts';
import { serve } from '#client/background.ts';
import { marksOf } from '#engine/tiles/marks.ts';
import { encodeGrid } from '#formats/grid-code.ts';
import {
  distanceMap,
  schemaFigures,
  type DistanceMap,
  type SchemaFigures,
} from '#engine/tiles/figures.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import type { ShownSchema } from '../shown.ts';

/** Without a start a drawing has only its code and advice, and without a route it can't be played. */
export interface Analysis {
  readonly code: string;
  /** What the drawing needs before it can be played. */
  readonly advice?: string;
  readonly heat?: DistanceMap;
  readonly figures?: SchemaFigures;
  readonly playable?: ShownSchema;
}

serve((grid: Grid): Analysis => {
  const code = encodeGrid(grid);
  const { starts, doors } = marksOf(grid);
  if (starts.length !== 1) {
    return { code, advice: `Place the start${doors.length > 0 ? '' : ' and a door'}.` };
  }
  const schema = { ...grid, start: starts[0], doors };
  const measures = { code, heat: distanceMap(grid, schema.start), figures: schemaFigures(schema) };
  const route = bestRoute(schema)?.moves;
  if (route === undefined) {
    const advice = doors.length > 0 ? 'No door can be reached from the start.' : 'Place a door.';
    return { ...measures, advice };
  }
  return {
    ...measures,
    playable: { kind: 'schema', schema, route, figures: measures.figures, link: playLink(code) },
  };
});

<!-- A whole grid of any size, as solid tiles on a canvas. -->
<script lang="ts">
  import type { Grid, Position } from '#engine/tiles/schema.ts';
  import { DOOR, FLOOR, TILES, type Colour } from '#engine/tiles/tiles.ts';
  import { cameraOf, WHOLE } from './canvas/camera.ts';
  import Canvas from './canvas/Canvas.svelte';
  import { paintLine, paintMarks, paintTiles, type Surface } from './canvas/paint.ts';

  interface Props {
    grid: Grid & { start?: Position };
    label: string;
    /** Both are moves from the start. */
    trail?: string;
    route?: string;
    /** Fades the walls, for a map that something else is drawn over. */
    isFaint?: boolean;
  }

  const { grid, label, trail, route, isFaint = false }: Props = $props();

  /** Below this many pixels a tile, lines would be lost among the walls unless those are faded. */
  const CROWDED_SCALE = 3;

  function paint(surface: Surface): void {
    const camera = cameraOf(grid, surface, WHOLE);
    const isCrowded = camera.scale < CROWDED_SCALE && Boolean(trail ?? route);
    surface.context.globalAlpha = isFaint || isCrowded ? 0.35 : 1;
    const marks = paintTiles(surface, camera, grid);
    surface.context.globalAlpha = 1;
    const from = grid.start;
    const line = (moves: string | undefined, colour: Colour, tilesWide: number): void => {
      if (from && moves) paintLine(surface, camera, { from, moves, colour, tilesWide });
    };
    line(trail, TILES[FLOOR].visitedColour, 0.9);
    line(route, TILES[DOOR].colour, 0.45);
    paintMarks(surface, camera, grid, marks);
  }
</script>

<div class="own-colours" role="img" aria-label={label}><Canvas {paint} /></div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { linePath } from '#engine/drawing/paths.ts';
  import type { Position } from '#engine/tiles/schema.ts';
  import SchemaMap from '#components/maze/SchemaMap.svelte';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import PlanMap from './PlanMap.svelte';
  import { ratioOf } from './view.ts';

  interface Props {
    puzzle: Puzzle;
    trail: readonly Position[];
    /** The side of the view that follows the pawn, in tiles. */
    span: number;
    showsSolution: boolean;
  }

  const { puzzle, trail, span, showsSolution }: Props = $props();
  const { course, schema, solution } = $derived(puzzle);

  /** The map is too small to show more bends than this, however long the trail is. */
  const MAX_POINTS = 400;
  const FINEST_SHARE = 125;
  /** How far the map reaches into the view from its corner, with room for the pawn beside it. */
  const REACH = 0.38;

  const pawn = $derived(trail[trail.length - 1]);
  const side = $derived(Math.max(course.width, course.height));
  /** A shorter way can't be seen on the map, so nothing is painted for it. */
  const grain = $derived(Math.ceil(side / FINEST_SHARE));
  const snap = (tiles: number): number => Math.round(tiles / grain) * grain;
  const stride = $derived(Math.max(grain, 2 ** Math.ceil(Math.log2(trail.length / MAX_POINTS))));
  const points = $derived(Math.ceil(trail.length / stride));
  // Drawn again only when it gains or loses a point, and not at every step.
  const line = $derived(
    linePath(Array.from({ length: points }, (_, index) => untrack(() => trail)[index * stride])),
  );
  const isInTheWay = $derived(course.width - pawn.x < span * REACH && pawn.y < span * REACH);
</script>

<div class={['minimap own-colours', { left: isInTheWay }]} style:aspect-ratio={ratioOf(course)}>
  <div class="map">
    {#if schema}<SchemaMap
        grid={schema}
        route={showsSolution ? solution : undefined}
        isFaint
        label="A map of the whole maze"
      />{:else}<PlanMap {puzzle} />{/if}
  </div>
  <svg viewBox="-0.5 -0.5 {course.width} {course.height}" aria-hidden="true">
    <path d={line} />
    <circle cx={snap(pawn.x)} cy={snap(pawn.y)} r={side / 28} />
  </svg>
</div>

<style>
  .minimap {
    position: absolute;
    top: 2%;
    right: 2%;
    width: 26%;
    border: 1.5px solid var(--ink);
    border-radius: 6px;
    background: var(--card);
    pointer-events: none;
    /* A layer of its own, so that it is not repainted when the maze moves beneath it. */
    will-change: transform;
  }
  .left {
    right: auto;
    left: 2%;
  }
  .map,
  svg {
    position: absolute;
    inset: 5%;
    width: 90%;
    height: 90%;
  }
  .minimap :global(svg) {
    overflow: visible;
  }
  path,
  circle {
    vector-effect: non-scaling-stroke;
    stroke-width: 1.5;
  }
  path {
    fill: none;
    stroke: var(--accent);
  }
  circle {
    fill: var(--accent);
    stroke: var(--ink);
  }
</style>

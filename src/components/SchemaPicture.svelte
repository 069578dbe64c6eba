<script lang="ts" module>
  /** The room around a schema, in tiles, for the doors that stand in its outer wall. */
  export const MARGIN = 1.2;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { linePath, wallPath } from '../engine/labyrinth/draw/paths.ts';
  import type { Position, Schema } from '../engine/labyrinth/schema.ts';

  interface Props {
    schema: Schema;
    label: string;
    trail?: readonly Position[];
    /** A route to show beside the trail. It traces itself when it appears. */
    route?: readonly Position[];
    pawn?: Position;
    viewBox?: string;
    element?: SVGSVGElement;
    /** Drawn on top, in tile units. */
    children?: Snippet;
  }

  let {
    schema,
    label,
    trail,
    route,
    pawn,
    viewBox,
    element = $bindable(),
    children,
  }: Props = $props();

  const walls = $derived(wallPath(schema));
  const whole = $derived(
    [-MARGIN, -MARGIN, schema.width - 1 + 2 * MARGIN, schema.height - 1 + 2 * MARGIN].join(' '),
  );
  /** In a small maze a tile is large, so the walls take less of it to look equally fine. */
  const wallWidth = $derived(Math.min(0.3, 0.13 + schema.width / 260));
</script>

<svg bind:this={element} viewBox={viewBox ?? whole} role="img" aria-label={label}>
  {#if trail}<path class="trail" d={linePath(trail)} />{/if}
  <path class="walls" d={walls} stroke-width={wallWidth} />
  <circle class="start" cx={schema.start.x} cy={schema.start.y} r="0.42" />
  {#each schema.doors as door (door)}
    <g class="door" transform="translate({door.x} {door.y})">
      {#if pawn?.x === door.x && pawn.y === door.y}
        <circle r=".98" />
      {:else}
        <path d="M-.6 .72v-.88a.6 .6 0 0 1 1.2 0v.88z" />
        <circle class="knob" cx=".28" cy=".16" r=".11" />
      {/if}
    </g>
  {/each}
  {#key route}
    {#if route}<path class="route" d={linePath(route)} pathLength="1" />{/if}
  {/key}
  {#if pawn}
    <g class="pawn" transform="translate({pawn.x} {pawn.y})">
      <circle r=".7" />
      <path d="M-.3 .38q0-.13.11-.17.11-.1.11-.25a.19 .19 0 1 1 .16 0q0 .15.11.25.11.04.11.17z" />
    </g>
  {/if}
  {@render children?.()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .walls,
  .trail,
  .route,
  .start {
    fill: none;
  }
  .walls {
    stroke: var(--tile-wall);
  }
  .trail {
    stroke: var(--tile-floor-visited);
    stroke-width: 0.85;
    opacity: 0.36;
  }
  .route {
    stroke: var(--tile-door);
    stroke-width: 0.28;
    stroke-dasharray: 1 2;
    animation: trace var(--trace-time, 0.9s) ease-out;
  }
  .start {
    stroke: var(--tile-start);
    stroke-width: 0.16;
  }
  .door {
    fill: var(--tile-door);
  }
  .pawn circle {
    fill: var(--tile-floor-visited);
    stroke: var(--tile-floor);
    stroke-width: 0.1;
  }
  .knob,
  .pawn path {
    fill: var(--tile-floor);
  }
  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }
  @media (forced-colors: active) {
    svg {
      background: var(--tile-floor);
      forced-color-adjust: none;
    }
  }
</style>

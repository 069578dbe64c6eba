<script lang="ts" module>
  /** The room around a schema, in tiles, for the doors that stand in its outer wall. */
  export const MARGIN = 1.2;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { blockPath, wallPath } from '../engine/labyrinth/draw/paths.ts';
  import { hasThinWalls } from '../engine/labyrinth/draw/walls.ts';
  import type { Position, Schema } from '../engine/labyrinth/schema.ts';
  import { crop, isIn, pathIn, type Area } from './area.ts';

  interface Props {
    schema: Schema;
    label: string;
    /** It is drawn on to the pawn, which may be between two tiles. */
    trail?: readonly Position[];
    /** A route to show beside the trail. It traces itself when it appears. */
    route?: readonly Position[];
    pawn?: Position;
    viewBox?: string;
    /** With this, only that part is drawn, and the work no longer grows with the schema. */
    area?: Area;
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
    area,
    element = $bindable(),
    children,
  }: Props = $props();

  const isThin = $derived(hasThinWalls(schema));
  /** Between blocks a mark has one tile of room, and between lines nearly two. */
  const markScale = $derived(isThin ? 1 : 0.7);
  const walls = $derived((isThin ? wallPath : blockPath)(area ? crop(schema, area) : schema));
  const doors = $derived(area ? schema.doors.filter((door) => isIn(area, door)) : schema.doors);
  const walked = $derived(trail && pathIn(area, trail));
  const lastStep = $derived.by(() => {
    const from = trail?.at(-1);
    const isUnderWay = from && pawn && (from.x !== pawn.x || from.y !== pawn.y);
    return isUnderWay ? `M${from.x} ${from.y}L${pawn.x} ${pawn.y}` : '';
  });
  const whole = $derived(
    [-MARGIN, -MARGIN, schema.width - 1 + 2 * MARGIN, schema.height - 1 + 2 * MARGIN].join(' '),
  );
  /** In a small maze a tile is large, so the walls take less of it to look equally fine. */
  const wallWidth = $derived(Math.min(0.3, 0.13 + Math.max(schema.width, schema.height) / 260));
</script>

<svg
  bind:this={element}
  class={{ blocks: !isThin }}
  viewBox={viewBox ?? whole}
  role="img"
  aria-label={label}
>
  {#if !isThin}
    <rect class="edge" x="-0.5" y="-0.5" width={schema.width} height={schema.height} />
  {/if}
  {#if trail}<path class="trail" d="{walked}{lastStep}" />{/if}
  <path
    class="walls"
    d={walls}
    stroke-width={wallWidth}
    transform={area && `translate(${area.left} ${area.top})`}
  />
  <circle class="start" cx={schema.start.x} cy={schema.start.y} r={0.42 * markScale} />
  {#each doors as door (door)}
    <g class="door" transform="translate({door.x} {door.y}) scale({markScale})">
      {#if pawn?.x === door.x && pawn.y === door.y}
        <circle r=".98" />
      {:else}
        <path d="M-.6 .72v-.88a.6 .6 0 0 1 1.2 0v.88z" />
        <circle class="knob" cx=".28" cy=".16" r=".11" />
      {/if}
    </g>
  {/each}
  {#key route}
    {#if route}<path class="route" d={pathIn(area, route)} pathLength="1" />{/if}
  {/key}
  {#if pawn}
    <g class="pawn" transform="translate({pawn.x} {pawn.y}) scale({markScale})">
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
    stroke-opacity: 0.36;
  }
  .blocks .walls {
    fill: var(--tile-wall);
    stroke: none;
  }
  .blocks .trail {
    stroke-width: 0.6;
  }
  .blocks .route {
    stroke-width: 0.2;
  }
  /* A schema need have no outer wall, and its edge stops the pawn all the same. */
  .edge {
    fill: none;
    stroke: var(--tile-start);
    stroke-width: 0.06;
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
  /* Whole tiles of light ink would glare, and be taken for the floor. */
  @media (prefers-color-scheme: dark) {
    .blocks .walls {
      fill-opacity: 0.5;
    }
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

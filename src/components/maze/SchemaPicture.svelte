<script lang="ts" module>
  import { hasThinWalls } from '../../engine/drawing/walls.ts';
  import type { Position, Schema } from '../../engine/labyrinth/schema.ts';

  /** Between blocks a mark has one tile of room, and between lines nearly two. */
  export const markScaleOf = (schema: Schema): number => (hasThinWalls(schema) ? 1 : 0.7);
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { blockPath, wallPath } from '../../engine/drawing/paths.ts';
  import { isDoor } from '../../engine/labyrinth/moves.ts';
  import { boxOf, crop, isIn, pathIn, type Area } from './area.ts';
  import Pawn from './Pawn.svelte';

  interface Props {
    schema: Schema;
    label: string;
    /** It is drawn on to the pawn, which may be between two tiles. */
    trail?: readonly Position[];
    /** How many steps of the trail to draw, if not all. */
    steps?: number;
    /** A route to show beside the trail. It traces itself when it appears. */
    route?: readonly Position[];
    pawn?: Position;
    /** With this, only that part is drawn, and the work no longer grows with the schema. */
    area?: Area;
  }

  const { schema, label, trail = [], steps = Infinity, route, pawn, area }: Props = $props();

  /** A step draws only the trail's end again. The rest takes it over at this length. */
  const END_STEPS = 16;

  const markScale = $derived(markScaleOf(schema));
  const isThin = $derived(markScale === 1);
  const box = $derived(boxOf(schema, area));
  const walls = $derived((isThin ? wallPath : blockPath)(area ? crop(schema, area) : schema));
  const doors = $derived(area ? schema.doors.filter((door) => isIn(area, door)) : schema.doors);
  /** In a small maze a tile is large, so the walls take less of it to look equally fine. */
  const wallWidth = $derived(Math.min(0.3, 0.13 + Math.max(schema.width, schema.height) / 260));

  const last = $derived(Math.floor(Math.min(steps, trail.length - 1)));
  const joint = $derived(last - (last % END_STEPS));
  // Two trails share a position, as an object, only if they are the same up to it.
  const jointAt = $derived(joint > 0 && trail[joint]);
  const earlier = $derived(jointAt && pathIn(area, untrack(() => trail).slice(0, joint + 1)));
  const end = $derived(pathIn(area, trail.slice(joint, last + 1).concat(pawn ?? [])));
</script>

<svg
  class={{ blocks: !isThin }}
  viewBox="{box.x} {box.y} {box.width} {box.height}"
  role="img"
  aria-label={label}
>
  {#if !isThin}
    <rect class="edge" x="-0.5" y="-0.5" width={schema.width} height={schema.height} />
  {/if}
  {#if earlier}<path class="trail" d={earlier} />{/if}
  {#if last >= 0}<path class="trail" d={end} />{/if}
  <path
    class="walls"
    d={walls}
    stroke-width={wallWidth}
    transform={area && `translate(${area.left} ${area.top})`}
  />
  <circle class="start" cx={schema.start.x} cy={schema.start.y} r={0.42 * markScale} />
  {#each doors as door (door)}
    <g class="door" transform="translate({door.x} {door.y}) scale({markScale})">
      <path d="M-.6 .72v-.88a.6 .6 0 0 1 1.2 0v.88z" />
      <circle class="knob" cx=".28" cy=".16" r=".11" />
    </g>
  {/each}
  {#key route}
    {#if route}<path class="route" d={pathIn(area, route)} pathLength="1" />{/if}
  {/key}
  {#if pawn}<Pawn at={pawn} scale={markScale} isInDoor={isDoor(schema, pawn)} />{/if}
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
  /* Opaque, or it would be darker where its two parts overlap. */
  .trail {
    stroke: color-mix(in srgb, var(--tile-floor-visited) 36%, var(--tile-floor));
    stroke-width: 0.85;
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
  .knob {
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

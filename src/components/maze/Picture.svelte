<!-- A drawing in the page's colours, with a trail below it and a route above. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Spot } from '#engine/play/course.ts';
  import { TEXT_ZOOM } from '#engine/drawing/drawing.ts';
  import { pathData } from '#engine/drawing/paths.ts';
  import type { ScreenDrawing } from '#engine/drawing/screen.ts';
  import type { Position } from '#engine/tiles/schema.ts';
  import { pathIn } from '#engine/drawing/clip.ts';

  type Point = Position & { spot?: Spot };

  interface Props {
    drawing: ScreenDrawing;
    label: string;
    trail?: readonly Point[];
    /** How many steps of the trail to draw, if not all. */
    steps?: number;
    /** The trail is drawn on to this point, which may lie between two steps. */
    pawn?: Position;
    /** A route to show beside the trail. It traces itself when it appears. */
    route?: readonly Point[];
    /** SVG to lay on top, in the drawing's units. */
    children?: Snippet;
  }

  const { drawing, label, trail = [], steps = Infinity, pawn, route, children }: Props = $props();

  /** The trail is two paths, so that a step redraws only the last few steps and not thousands. */
  const END_STEPS = 16;

  const { box, layers, texts, markScale, lineThrough } = $derived(drawing);
  const viewBox = $derived(`${box.x} ${box.y} ${box.width} ${box.height}`);
  const lineOf = (walk: readonly Point[]): string =>
    lineThrough ? pathData(lineThrough(walk.flatMap(({ spot }) => spot ?? []))) : pathIn(box, walk);
  const last = $derived(Math.floor(Math.min(steps, trail.length - 1)));
  const joint = $derived(last - (last % END_STEPS));
  // Each step makes a new position object, so while this one stays, so does all that precedes it.
  const jointAt = $derived(joint > 0 && trail[joint]);
  const earlier = $derived(jointAt && lineOf(untrack(() => trail).slice(0, joint + 1)));
  const end = $derived(lineOf(trail.slice(joint, last + 1).concat(pawn ?? [])));
</script>

<svg class="own-colours" {viewBox} role="img" aria-label={label}>
  {#if drawing.backdrop}
    {const { href, x, y, width, height } = $derived(drawing.backdrop)}
    <image {href} {x} {y} {width} {height} preserveAspectRatio="none" />
  {/if}
  <g stroke-width={0.85 * markScale}>
    {#if earlier}<path class="line trail" d={earlier} />{/if}
    {#if last >= 0}<path class="line trail" d={end} />{/if}
  </g>
  {#each layers as { name, path, lineWidth }, index (index)}
    <path
      class={[name, lineWidth ? 'line' : 'solid']}
      d={pathData(path)}
      stroke-width={lineWidth}
    />
  {/each}
  {#key route}
    {#if route}
      <path class="line route" d={lineOf(route)} stroke-width={0.28 * markScale} pathLength="1" />
    {/if}
  {/key}
  {#if texts}
    <g class="solid texts" text-anchor="middle" transform="scale({1 / TEXT_ZOOM})">
      {#each texts as { text, x, y, size }, index (index)}
        <text x={x * TEXT_ZOOM} y={y * TEXT_ZOOM} font-size={size * TEXT_ZOOM}>{text}</text>
      {/each}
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
  .line {
    fill: none;
    stroke: currentcolor;
  }
  .solid {
    fill: currentcolor;
  }
  /* Each text takes its direction from its own script. */
  text {
    unicode-bidi: plaintext;
  }
  .walls,
  .texts {
    color: var(--tile-wall);
  }
  .start,
  .edge {
    color: var(--tile-start);
  }
  .doors,
  .route {
    color: var(--tile-door);
  }
  .solution {
    color: var(--tile-floor-visited);
  }
  /* Clear, since the trail lies below it. */
  .tint {
    color: rgb(218 165 32 / 24%);
  }
  .mud {
    color: #a4876a;
  }
  .lock0 {
    color: #a86a00;
  }
  .lock1 {
    color: #1d64c8;
  }
  .lock2 {
    color: #9333b8;
  }
  .paper {
    color: var(--tile-floor);
  }
  /* Opaque, or it would be darker where its two parts overlap. */
  .trail {
    color: var(--plain-trail);
  }
  @supports (color: color-mix(in srgb, red, red)) {
    .trail {
      /* stylelint-disable-next-line declaration-property-value-disallowed-list */
      color: color-mix(in srgb, var(--tile-floor-visited) 36%, var(--tile-floor));
    }
  }
  .route {
    stroke-dasharray: 1 2;
    animation: trace var(--trace-time, 0.9s) ease-out;
  }
  /* Whole tiles of light ink would glare, and be taken for the floor. */
  @media (prefers-color-scheme: dark) {
    .solid.walls {
      fill-opacity: 0.5;
    }
    .lock0 {
      color: #ffc94d;
    }
    .lock1 {
      color: #7db8ff;
    }
    .lock2 {
      color: #e19cff;
    }
  }
  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>

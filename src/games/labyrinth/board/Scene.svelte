<!-- The maze in play. The pawn and the view move as layers, so a step repaints only the trail's end. -->
<script lang="ts">
  import { clamp } from '#client/clamp.ts';
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Pawn from '#components/maze/Pawn.svelte';
  import Picture from '#components/maze/Picture.svelte';
  import { isSlanted, type Course, type Footprint } from '#engine/play/course.ts';
  import type { ScreenDrawing } from '#engine/drawing/screen.ts';
  import type { Area } from '#engine/drawing/walls.ts';
  import type { Position } from '#engine/tiles/schema.ts';
  import { Slide } from './slide.ts';
  import Sparks from './Sparks.svelte';
  import * as views from './view.ts';

  export interface Props {
    course: Course;
    /** Draws the course. Of a large one, only the area in view is asked for. */
    draw: (area?: Area) => ScreenDrawing;
    trail: readonly Footprint[];
    route?: readonly Position[];
    /** The way that the run being raced goes until the next tick. */
    ghost?: readonly Position[];
    label: string;
    /** The most tiles across a view that follows the pawn. Without it the whole course is shown. */
    span?: number;
    /** Keeps the view here, wherever the pawn goes. */
    focus?: Position;
    hasBeacon?: boolean;
    /** SVG to lay over the drawing, in its units. */
    marks?: Snippet;
  }

  const { course, draw, trail, route, ghost, label, span, focus, hasBeacon, marks }: Props =
    $props();

  /** Longer than a step of a glide and a late frame, so that the pawn does not halt between steps. */
  const CATCH_UP_MS = 90;
  const PAN_MS = 200;
  /** A redo can add thousands of steps at once. The pawn is seen to take the last of them. */
  const MAX_LAG_STEPS = 8;
  const CURSORS = { square: 'M-.5-.5h1v1h-1z', hexagon: 'M-.29-.5h.58l.29.5-.29.5h-.58l-.29-.5z' };
  const ORIGIN = { x: 0, y: 0 };
  const NO_SIZE = { width: 0, height: 0 };
  /** Where the drawing would make them smaller than this, the pawn is enlarged and the doors are ringed. */
  const LEAST_MARK_PIXELS = 11;

  let frame = $state.raw<DOMRectReadOnly>();
  let world: HTMLElement;
  let pawn: HTMLElement;
  let rival = $state<HTMLElement>();

  const steps = $derived(trail.length - 1);
  const wholeDrawing = $derived(draw());
  const whole = $derived(wholeDrawing.box);
  const tile = $derived(frame ? views.tileSize(frame, whole, span) : 0);
  const size = $derived(
    span && frame && tile ? { width: frame.width / tile, height: frame.height / tile } : whole,
  );
  const { x, y } = $derived(span ? views.viewAround(whole, focus ?? trail[steps], size) : whole);
  /** Made of its two numbers, so that a step that does not move the view starts no pan. */
  const view = $derived({ x, y });
  const left = $derived(views.areaStart(view.x));
  const top = $derived(views.areaStart(view.y));
  const area = $derived(
    span && views.isLarge(course)
      ? { left, top, side: views.areaSide(tile ? size : NO_SIZE) }
      : undefined,
  );
  const drawing = $derived(area ? draw(area) : wholeDrawing);
  const { box, markScale } = $derived(drawing);
  const enlargement = $derived(
    drawing.texts ? 1 : Math.max(1, LEAST_MARK_PIXELS / (markScale * tile || Infinity)),
  );
  const ringedDoors = $derived(
    enlargement > 1 && course.doors.length <= views.MAX_MARKED_DOORS ? course.doors : [],
  );
  const isInDoor = $derived(course.isDoor(trail[steps].spot));
  /** The trail ends under the pawn as it is drawn, which may be a step or two behind. */
  let drawnSteps = $state(Infinity);

  export function inTiles({ clientX, clientY }: PointerEvent): Position & { pixels: number } {
    const origin = world.getBoundingClientRect();
    return { x: (clientX - origin.x) / tile, y: (clientY - origin.y) / tile, pixels: tile };
  }

  // The drawn pawn chases the real one along the trail, so it takes corners and never cuts them.
  const walk = new Slide(CATCH_UP_MS);
  let walked = { from: Infinity, to: Infinity };
  $effect(() => {
    const shown =
      walk.progress < 1 ? views.between(walked.from, walked.to, walk.progress) : walked.to;
    const from = prefersReducedMotion.current ? steps : clamp(shown, steps - MAX_LAG_STEPS, steps);
    walked = { from, to: steps };
    drawnSteps = Math.round(from);
    walk.start(pawn, views.wayAlong(trail, from, steps), tile);
    const arrival = setTimeout(() => (drawnSteps = steps), CATCH_UP_MS);
    return () => clearTimeout(arrival);
  });

  const pan = new Slide(PAN_MS);
  let panned = { way: [ORIGIN], tile: 0 };
  $effect(() => {
    const shown = views.pointAlong(panned.way, pan.progress);
    const isCut = panned.tile !== tile || prefersReducedMotion.current;
    panned = { way: [isCut ? view : views.panStart(shown, view), view], tile };
    // The world moves against the view.
    pan.start(world, panned.way, -tile);
  });

  const race = new Slide(views.GHOST_TICK_MS);
  $effect(() => {
    if (rival && ghost) race.start(rival, ghost, tile);
  });
</script>

<div class="frame" style:--tile="{tile}px" bind:contentRect={frame}>
  <div class="view" style:width="{size.width * tile}px" style:height="{size.height * tile}px">
    <div class="layer" bind:this={world}>
      <div
        class="picture"
        style:left="{box.x * tile}px"
        style:top="{box.y * tile}px"
        style:width="{box.width * tile}px"
        style:height="{box.height * tile}px"
      >
        <Picture {drawing} {label} {route} {trail} steps={drawnSteps} children={marks} />
      </div>
      {#each ringedDoors as door, index (index)}
        <div
          class="mark door"
          style:--radius={markScale * enlargement}
          style:translate="{door.x * tile}px {door.y * tile}px"
        ></div>
      {/each}
      {#if ghost}<div class="layer" bind:this={rival}><div class="mark ghost"></div></div>{/if}
      <div class="layer" bind:this={pawn}>
        {#if hasBeacon && !drawing.texts}<div
            class="mark beacon"
            style:--radius={1 + size.width / 12}
          ></div>{/if}
        {#if isInDoor}<div class="mark" style:--radius={1 + size.width / 9}><Sparks /></div>{/if}
        <svg class="mark" viewBox="-1 -1 2 2" aria-hidden="true" style:--radius={enlargement}>
          {#if drawing.texts}
            <!-- A pawn would hide the text that it stands on. -->
            <path
              class="cursor"
              d={course.compass.some(isSlanted) ? CURSORS.hexagon : CURSORS.square}
            />
          {:else}
            <Pawn at={ORIGIN} scale={markScale} {isInDoor} />
          {/if}
        </svg>
      </div>
    </div>
    {#each span ? views.doorArrows({ ...size, ...view }, course.doors) : [] as arrow, index (index)}
      <svg
        class="mark bearing"
        viewBox="-1 -1 2 2"
        aria-hidden="true"
        style:--radius={Math.max(markScale, 0.35 * course.pitch)}
        style:transform="translate({arrow.x * tile}px, {arrow.y * tile}px) rotate({arrow.degrees}deg)"
      >
        <path class="halo" d="M-.3-.6l.7 .6-.7 .6" />
        <path d="M-.3-.6l.7 .6-.7 .6" />
      </svg>
    {/each}
  </div>
</div>

<style>
  .frame {
    display: grid;
    place-content: center;
    height: 100%;
    contain: size;
  }
  .view,
  .picture {
    contain: strict;
  }
  .layer,
  .picture,
  .mark {
    position: absolute;
  }
  .layer,
  .bearing {
    will-change: transform;
  }
  .mark {
    --reach: calc(var(--radius) * var(--tile));
    --radius: 1;
    top: calc(-1 * var(--reach));
    left: calc(-1 * var(--reach));
    width: calc(2 * var(--reach));
    height: calc(2 * var(--reach));
    forced-color-adjust: none;
  }
  /* Helps the eye to find the pawn in a large maze. */
  .beacon {
    border-radius: 50%;
    background: var(--accent);
    opacity: 0;
    animation: beacon 1.1s ease-out 3;
  }
  .cursor {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.06;
    stroke-linejoin: round;
  }
  .door {
    border: 2px solid var(--good);
    border-radius: 50%;
    background: color-mix(in srgb, var(--good) 22%, transparent);
  }
  .ghost {
    --radius: 0.69;
    border: max(1px, 0.14 * var(--tile)) dashed var(--ink);
    border-radius: 50%;
    background: color-mix(in srgb, var(--ink) 18%, transparent);
  }
  /* An open chevron in the pawn's colour. Anything green or solid would be taken for a door. */
  .bearing {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.26;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .halo {
    stroke: var(--card);
    stroke-width: 0.6;
  }
  @keyframes beacon {
    from {
      opacity: 0.6;
      scale: 0.15;
    }
  }
</style>

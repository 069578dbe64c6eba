<script lang="ts">
  import type { Snippet } from 'svelte';
  import { chase } from '../../client/chase.ts';
  import { Drag, Swipe } from '../../client/input/gestures.ts';
  import type { Steering } from '../../client/input/steering.ts';
  import SchemaPicture, { MARGIN } from '../../components/SchemaPicture.svelte';
  import type { Position, Schema } from '../../engine/labyrinth/schema.ts';
  import { areaSide, areaStart, bearingsIn, isLarge, pointAlong, viewAround } from './view.ts';

  interface Props {
    schema: Schema;
    trail: readonly Position[];
    route?: readonly Position[];
    /** Where the run being raced has got to. */
    ghost?: Position;
    label: string;
    /** The tiles a side of a view that follows the pawn. Without it the whole schema is shown. */
    span?: number;
    /** Absent once the level has ended. */
    steering?: Steering;
    /** Laid over the picture. */
    children?: Snippet;
  }

  const { schema, trail, route, ghost, label, span, steering, children }: Props = $props();

  const CATCH_UP_MS = 75;
  const PAN_MS = 220;
  /** A touch this close to the pawn drags it; any other is a swipe. */
  const GRAB_PIXELS = 26;
  const GRAB_TILES = 1.1;

  // The drawn pawn chases the real one along the trail, so it takes corners and never cuts them.
  const shownSteps = chase(() => trail.length - 1, CATCH_UP_MS);
  const pawn = $derived(pointAlong(trail, shownSteps.current));
  const wholeSteps = $derived(Math.floor(shownSteps.current));
  const shownTrail = $derived(trail.slice(0, wholeSteps + 1));

  let svg = $state<SVGSVGElement>();
  let touch = $state.raw<{ id: number; gesture: Drag | Swipe; origin: Position }>();
  let hasDragged = false;

  // The view stands still during a drag, or the maze would slide away under the finger.
  const focus = chase(
    () => (touch?.gesture instanceof Drag ? touch.origin : trail[trail.length - 1]),
    PAN_MS,
  );
  const view = $derived(span ? viewAround(schema, focus.current, span, MARGIN) : undefined);
  const left = $derived(areaStart(view?.x ?? 0));
  const top = $derived(areaStart(view?.y ?? 0));
  const area = $derived(span && isLarge(schema) ? { left, top, side: areaSide(span) } : undefined);

  function inTiles({ clientX, clientY }: PointerEvent): Position {
    return new DOMPoint(clientX, clientY).matrixTransform(svg?.getScreenCTM()?.inverse());
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!steering || touch || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const origin = trail[trail.length - 1];
    const finger = inTiles(event);
    const reach = Math.max(GRAB_TILES, GRAB_PIXELS / (svg?.getScreenCTM()?.a ?? 1));
    const grabsPawn = Math.hypot(finger.x - origin.x, finger.y - origin.y) <= reach;
    if (grabsPawn) steering.halt();
    const gesture = grabsPawn
      ? new Drag(schema, origin)
      : new Swipe({ x: event.clientX, y: event.clientY });
    touch = { id: event.pointerId, gesture, origin };
    hasDragged = false;
  }

  function onpointermove(event: PointerEvent): void {
    if (!steering || touch?.id !== event.pointerId) return;
    const { gesture } = touch;
    if (gesture instanceof Swipe) {
      const move = gesture.moveTo({ x: event.clientX, y: event.clientY });
      if (move) steering.run(move);
      return;
    }
    for (const move of gesture.moveTo(inTiles(event))) {
      steering.follow({ move, isNewAction: !hasDragged });
      hasDragged = true;
    }
  }

  function onlostpointercapture({ pointerId }: PointerEvent): void {
    if (touch?.id === pointerId) touch = undefined;
  }
</script>

<div
  class={['board card', { live: steering }]}
  role="presentation"
  {onpointerdown}
  {onpointermove}
  {onlostpointercapture}
>
  <SchemaPicture
    bind:element={svg}
    {schema}
    {label}
    {route}
    {pawn}
    {area}
    trail={shownTrail}
    viewBox={view && `${view.x} ${view.y} ${span ?? 0} ${span ?? 0}`}
  >
    {#if ghost}<circle class="ghost" cx={ghost.x} cy={ghost.y} r="0.62" />{/if}
    {#if steering && trail.length === 1}
      <circle class="beacon" cx={pawn.x} cy={pawn.y} r={1 + (span ?? schema.width) / 12} />
    {/if}
    {#each view && span ? bearingsIn(view, span, schema.doors) : [] as { x, y, degrees }, index (index)}
      <path
        class="bearing"
        transform="translate({x} {y}) rotate({degrees})"
        d="M.6 0l-1.1 .6v-1.2z"
      />
    {/each}
  </SchemaPicture>
  {@render children?.()}
</div>

<style>
  .board {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio, 1));
    height: min(100cqh, 100cqw / var(--ratio, 1));
    padding: 1cqmin;
    /* The pawn moves in every frame, and nothing outside the board need be looked at for it. */
    contain: strict;
    user-select: none;
    -webkit-user-select: none;
  }
  .live {
    touch-action: none;
  }
  /* Helps the eye to find the pawn in a large maze. */
  .beacon {
    fill: var(--accent);
    opacity: 0;
    transform-box: fill-box;
    transform-origin: center;
    animation: beacon 1.1s ease-out 3;
  }
  .ghost {
    fill: var(--ink);
    fill-opacity: 0.18;
    stroke: var(--ink);
    stroke-width: 0.14;
    stroke-dasharray: 0.22 0.27;
  }
  .bearing {
    fill: var(--good);
    stroke: var(--card);
    stroke-width: 0.3;
    paint-order: stroke;
  }
  @keyframes beacon {
    from {
      opacity: 0.6;
      scale: 0.15;
    }
  }
</style>

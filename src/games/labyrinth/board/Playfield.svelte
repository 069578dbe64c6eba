<!-- The scene, and the touches on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Drag, Swipe, tappedExit } from '#client/input/gestures.ts';
  import type { Position } from '#engine/tiles/schema.ts';
  import type { Pilot } from './pilot.svelte.ts';
  import Scene, { type Props as SceneProps } from './Scene.svelte';

  interface Props extends Pick<
    SceneProps,
    'draw' | 'label' | 'route' | 'ghost' | 'span' | 'marks'
  > {
    pilot: Pilot;
    /** Whether a tap takes a step. Where steps cost points, a stray one should not. */
    takesTaps?: boolean;
    /** Laid over the picture. */
    children?: Snippet;
  }

  const { pilot, draw, label, route, ghost, span, marks, takesTaps, children }: Props = $props();
  const { course, trail, steering, isPlaying } = $derived(pilot);

  /** A touch this close to the pawn drags it; any other is a swipe. */
  const GRAB_PIXELS = 26;
  const GRAB_TILES = 1.1;

  let scene: { inTiles: (event: PointerEvent) => Position & { pixels: number } };
  let touch = $state.raw<{ id: number; gesture: Drag | Swipe; origin: Position }>();
  let hasSteered = false;

  // The view stands still during a drag, or the maze would slide away under the finger.
  const focus = $derived(touch?.gesture instanceof Drag ? touch.origin : undefined);
  const hasBeacon = $derived(isPlaying && trail.length === 1);

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!isPlaying || touch || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const origin = pilot.pawn;
    const finger = scene.inTiles(event);
    const reach = Math.max(GRAB_TILES, GRAB_PIXELS / finger.pixels);
    const grabsPawn = Math.hypot(finger.x - origin.x, finger.y - origin.y) <= reach;
    if (grabsPawn) steering.halt();
    const gesture = grabsPawn
      ? new Drag(course, origin.spot)
      : new Swipe(course.compass, { x: event.clientX, y: event.clientY });
    touch = { id: event.pointerId, gesture, origin };
    hasSteered = false;
  }

  function onpointermove(event: PointerEvent): void {
    if (!isPlaying || touch?.id !== event.pointerId) return;
    const { gesture } = touch;
    if (gesture instanceof Swipe) {
      const bearing = gesture.moveTo({ x: event.clientX, y: event.clientY });
      if (bearing === undefined) return;
      steering.run(bearing);
      hasSteered = true;
      return;
    }
    for (const { bearing } of gesture.moveTo(scene.inTiles(event))) {
      steering.order({ bearing, isNewAction: !hasSteered, isExact: true });
      hasSteered = true;
    }
  }

  function onpointerup(event: PointerEvent): void {
    if (!takesTaps || !isPlaying || touch?.id !== event.pointerId || hasSteered) return;
    const exit = tappedExit(course, pilot.pawn.spot, scene.inTiles(event));
    if (exit) steering.order({ bearing: exit.bearing, isNewAction: true, isExact: true });
  }

  function onlostpointercapture({ pointerId }: PointerEvent): void {
    if (touch?.id === pointerId) touch = undefined;
  }
</script>

<div
  class={['board card', { live: isPlaying, follows: span }]}
  role="presentation"
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  {onlostpointercapture}
>
  <Scene
    bind:this={scene}
    {course}
    {draw}
    {trail}
    route={route ?? pilot.help}
    {ghost}
    {label}
    {span}
    {focus}
    {hasBeacon}
    {marks}
  />
  {@render children?.()}
</div>

<style>
  .board {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio, 1));
    height: min(100cqh, 100cqw / var(--ratio, 1));
    padding: 1cqmin;
    user-select: none;
    -webkit-user-select: none;
  }
  @media (aspect-ratio < 6/5) {
    .follows {
      width: 100cqw;
      height: 100cqh;
    }
  }
  .live {
    touch-action: none;
  }
</style>

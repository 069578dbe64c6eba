<!-- Any maze in play, with its keys and its darkness, and a small map where the view can't hold it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ScreenDrawing } from '#engine/drawing/screen.ts';
  import type { Area } from '#engine/drawing/walls.ts';
  import { bearingOf } from '#engine/play/course.ts';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import type { Position } from '#engine/tiles/schema.ts';
  import Later from '#components/ui/Later.svelte';
  import Darkness from './Darkness.svelte';
  import type { Pilot } from './pilot.svelte.ts';
  import Playfield from './Playfield.svelte';
  import { isLarge } from './view.ts';

  interface Props {
    puzzle: Puzzle;
    pilot: Pilot;
    label: string;
    span: number | undefined;
    /** Once it is over, the lights are on and the keys lie where they were. */
    isOver: boolean;
    showsRoute: boolean;
    takesTaps: boolean;
    ghost?: readonly Position[];
    marks?: Snippet;
  }

  const { puzzle, pilot, label, span, isOver, showsRoute, takesTaps, ghost, marks }: Props =
    $props();

  const { course, schema } = $derived(puzzle);
  const isDark = $derived(puzzle.outlineOf !== undefined && !isOver);
  const overlay = $derived(puzzle.overlay?.(isOver ? course.start : pilot.pawn.spot));

  function draw(area?: Area): ScreenDrawing {
    const drawing = puzzle.draw(area);
    return overlay ? { ...drawing, layers: [...drawing.layers, ...overlay] } : drawing;
  }
</script>

{#snippet allMarks()}
  {#if isDark}<Darkness {puzzle} trail={pilot.trail} />{/if}
  {#each puzzle.plan?.slips ? pilot.slips : [] as { from, to }, index (index)}
    {const [here, there] = $derived([course.pointOf(from), course.pointOf(to)])}
    <!-- A soft bar across the way that was tried. -->
    <path
      class="slip"
      d="M0 -.2v.4"
      transform="translate({(here.x + there.x) / 2} {(here.y + there.y) / 2}) rotate({bearingOf(
        here,
        there,
      ) + 90})"
    />
  {/each}
  {@render marks?.()}
{/snippet}

{#if isOver && schema && isLarge(course)}
  <div class="overview card">
    <Later part={import('#components/maze/SchemaMap.svelte')}>
      {#snippet children(SchemaMap)}<SchemaMap
          grid={schema}
          trail={pilot.walk.history.done.join('')}
          route={showsRoute ? puzzle.solution : undefined}
          {label}
        />{/snippet}
    </Later>
  </div>
{:else}
  <Playfield
    {pilot}
    {draw}
    {label}
    {ghost}
    {span}
    {takesTaps}
    marks={allMarks}
    route={showsRoute ? pilot.solution : undefined}
  >
    {#if span && isLarge(course) && !isDark}
      <Later part={import('./Minimap.svelte')}>
        {#snippet children(Minimap)}<Minimap
            {puzzle}
            trail={pilot.trail}
            {span}
            showsSolution={pilot.showsSolution}
          />{/snippet}
      </Later>
    {/if}
  </Playfield>
{/if}

<style>
  .slip {
    stroke: goldenrod;
    stroke-width: 0.13;
  }
  .overview {
    display: grid;
    place-items: center;
    width: 100cqmin;
    height: 100cqmin;
    padding: 2cqmin;
  }
</style>

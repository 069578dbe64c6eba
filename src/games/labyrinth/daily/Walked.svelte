<!-- A closed Daily: its best route, over a map of where people walked. -->
<script lang="ts">
  import type { DayBody } from '#client/api.ts';
  import Picture from '#components/maze/Picture.svelte';
  import { walkOn } from '#engine/play/course.ts';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { formatCount } from '#formats/words.ts';

  const { puzzle, heat }: { puzzle: Puzzle; heat: DayBody['heat'] } = $props();

  const { course, overlay, solution, bestSteps } = $derived(puzzle);
  const plain = $derived(puzzle.draw());
  const drawing = $derived({
    ...plain,
    layers: [...plain.layers, ...(overlay?.(course.start) ?? [])],
  });
  const walks = $derived(heat?.walks ?? 0);
</script>

<figure>
  <div class="card">
    <svg
      class="own-colours"
      viewBox="{plain.box.x} {plain.box.y} {plain.box.width} {plain.box.height}"
      aria-hidden="true"
    >
      {#each heat?.cells ?? [] as percent, cell (cell)}
        {#if percent > 0}
          {const { x, y } = $derived(course.pointOf(cell))}
          <circle cx={x} cy={y} r="0.45" opacity={0.12 + percent / 180} />
        {/if}
      {/each}
    </svg>
    <div>
      <Picture {drawing} route={walkOn(course, solution)} label="The maze, with its best route" />
    </div>
  </div>
  <figcaption class="muted">
    The green line is a best route, of {formatCount(bestSteps, 'step')}.
    {#if walks > 0}
      The redder a cell, the more people walked through it, going by {formatCount(walks, 'walk')}.
    {/if}
  </figcaption>
</figure>

<style>
  .card {
    --trace-time: 3s;
    position: relative;
    aspect-ratio: 1;
  }
  .card > * {
    position: absolute;
    inset: 3%;
    width: 94%;
    height: 94%;
  }
  circle {
    fill: var(--accent);
  }
  figcaption {
    margin-top: 0.5rem;
  }
</style>

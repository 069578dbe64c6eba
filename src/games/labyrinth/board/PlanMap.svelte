<!-- A whole maze of cells, very small, with a dot on each door. -->
<script lang="ts">
  import Picture from '#components/maze/Picture.svelte';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { MAX_MARKED_DOORS } from './view.ts';

  const { puzzle }: { puzzle: Puzzle } = $props();

  /** The walls of a larger one would be an even grey, and slow to draw. */
  const MAX_WALLED_AREA = 40_000;

  const { width, height, doors } = $derived(puzzle.course);
  const whole = $derived(puzzle.draw());
  const drawing = $derived({
    ...whole,
    box: { x: -0.5, y: -0.5, width, height },
    layers: width * height <= MAX_WALLED_AREA ? whole.layers : [],
  });
</script>

<Picture {drawing} label="A map of the whole maze">
  {#each doors.slice(0, MAX_MARKED_DOORS) as { x, y }, index (index)}
    <circle cx={x} cy={y} r={Math.max(width, height) / 32} />
  {/each}
</Picture>

<style>
  circle {
    fill: var(--tile-door);
  }
</style>

<!-- The whole of a ground, very small, with a dot on each door. -->
<script lang="ts">
  import Picture from '#components/maze/Picture.svelte';
  import { MAX_MARKED_DOORS } from '../board/view.ts';
  import type { Ground } from './ground.ts';

  const { ground }: { ground: Ground } = $props();

  /** The walls of a larger one would be an even grey, and slow to draw. */
  const MAX_WALLED_AREA = 40_000;

  const { width, height, doors } = $derived(ground.course);
  const whole = $derived(ground.draw());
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

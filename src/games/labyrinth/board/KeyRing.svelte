<!-- The keys of a maze, filled in as they are found. -->
<script lang="ts">
  import Picture from '#components/maze/Picture.svelte';
  import { keyLayers } from '#engine/drawing/features.ts';
  import type { Spot } from '#engine/play/course.ts';
  import { holdsKey } from '#engine/play/floor-course.ts';
  import type { FloorPlan } from '#engine/play/floor-plan.ts';
  import { KEY_NAMES } from './narration.ts';

  const { plan, at }: { plan: FloorPlan; at: Spot } = $props();

  const BOX = { x: -0.55, y: -0.35, width: 1.1, height: 0.7 };

  const locks = $derived(
    [...(plan.features?.values() ?? [])].flatMap((one) => (one.kind === 'key' ? one.lock : [])),
  );
</script>

{#each locks as lock (lock)}
  {const isHeld = $derived(holdsKey(plan, at, lock))}
  <span class={{ held: isHeld }}>
    <Picture
      drawing={{ box: BOX, layers: keyLayers(lock), markScale: 1 }}
      label="{KEY_NAMES[lock]}, {isHeld ? 'found' : 'not found yet'}"
    />
  </span>
{/each}

<style>
  span {
    display: inline-block;
    width: 2.5em;
    height: 1.6em;
    margin-right: 0.3em;
    border: 1.5px dashed var(--rule);
    border-radius: 0.8em;
    vertical-align: middle;
    opacity: 0.45;
  }
  .held {
    border: 1.5px solid var(--ink);
    background: var(--card);
    opacity: 1;
  }
</style>

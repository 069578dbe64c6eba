<!-- The keys of a stage, filled in as they are found. -->
<script lang="ts">
  import type { Spot } from '#engine/play/course.ts';
  import { holdsKey } from '#engine/play/floor-course.ts';
  import { type StageMaze } from '#engine/stages/stage.ts';
  import { KEY_NAMES } from '../board/narration.ts';
  import LockMark from './LockMark.svelte';

  const { site, at }: { site: StageMaze; at: Spot } = $props();
  const locks = $derived(
    [...site.features.values()].flatMap((feature) => (feature.kind === 'key' ? feature.lock : [])),
  );
</script>

{#each locks as lock (lock)}
  {const isHeld = $derived(holdsKey(site.maze, at, lock))}
  <svg
    class={{ held: isHeld }}
    viewBox="-.55 -.35 1.1 .7"
    role="img"
    aria-label="{KEY_NAMES[lock]}, {isHeld ? 'found' : 'not found yet'}"
  >
    <LockMark kind="key" {lock} isFaint={!isHeld} />
  </svg>
{/each}

<style>
  svg {
    height: 1.6em;
    margin-right: 0.3em;
    border: 1.5px dashed var(--rule);
    border-radius: 0.8em;
    vertical-align: middle;
  }
  .held {
    border: 1.5px solid var(--ink);
    background: var(--card);
  }
</style>

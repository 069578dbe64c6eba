<!-- The keys, gates and mud of a stage, as SVG in the maze's units. -->
<script lang="ts">
  import type { Spot } from '#engine/play/course.ts';
  import { holdsKey } from '#engine/play/floor-course.ts';
  import type { StageMaze } from '#engine/stages/stage.ts';
  import LockMark from './LockMark.svelte';

  /** `at` is where the pawn stands, which tells the keys that it holds. */
  const { site, at }: { site: StageMaze; at: Spot } = $props();
  const { maze, features } = $derived(site);

  const PUDDLE =
    'M-.36-.04c-.04-.3.2-.2.3-.29s.4.02.38.2s.1.3-.08.38s-.2.13-.36.07s-.22-.16-.24-.36z';
</script>

{#each features as [cell, feature] (cell)}
  <g transform="translate({maze.x[cell]} {maze.y[cell]})">
    {#if feature.kind === 'mud'}
      <path class="mud" d={PUDDLE} transform="rotate({cell * 70})" />
      <path class="ripples" d="M-.18-.08q.07-.07.14 0t.14 0M-.1 .11q.07-.07.14 0t.14 0" />
    {:else if feature.kind === 'gate' || !holdsKey(maze, at, feature.lock)}
      <LockMark {...feature} isFaint={holdsKey(maze, at, feature.lock)} />
    {/if}
  </g>
{/each}

<style>
  .mud {
    fill: #8d6a45;
    opacity: 0.8;
  }
  .ripples {
    fill: none;
    stroke: #f3e3c8;
    stroke-width: 0.045;
  }
</style>

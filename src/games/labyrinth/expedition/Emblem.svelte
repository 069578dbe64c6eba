<!-- A world's picture on the map: the start of an early stage, drawn when the site is built. -->
<script lang="ts">
  import Picture from '#components/maze/Picture.svelte';
  import { walkOn } from '#engine/play/course.ts';
  import { generateStage } from '#engine/stages/generate.ts';
  import type { World } from '#engine/stages/worlds.ts';
  import { mazePuzzle } from '#engine/cells/puzzle.ts';
  import { drawWhole } from '#engine/play/puzzle.ts';
  import Darkness from '../board/Darkness.svelte';

  const { world }: { world: World } = $props();

  const SHOWN_STAGES: Record<World, number> = { hive: 3, rings: 2, bridges: 2, night: 1, vault: 2 };
  const WALKED_MOVES = 6;

  const stage = $derived(generateStage(world, SHOWN_STAGES[world]));
  const puzzle = $derived(mazePuzzle(stage.maze, stage));
  const drawing = $derived(drawWhole(puzzle));
  const trail = $derived(walkOn(puzzle.course, puzzle.solution.slice(0, WALKED_MOVES)));
</script>

<div class="emblem">
  <Picture {drawing} {trail} label="A maze of this world">
    {#if stage.isDark}<Darkness {puzzle} {trail} />{/if}
  </Picture>
</div>

<style>
  .emblem {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    aspect-ratio: 1;
    padding: 5%;
    border-radius: 12%;
    background: var(--emblem-paper, var(--card));
  }
</style>

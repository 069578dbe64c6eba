<!-- A world's picture on the map: the start of an early stage, drawn when the site is built. -->
<script lang="ts">
  import Picture from '#components/maze/Picture.svelte';
  import { walkOn } from '#engine/play/course.ts';
  import { stageCourse } from '#engine/stages/course.ts';
  import { generateStage } from '#engine/stages/generate.ts';
  import type { World } from '#engine/stages/worlds.ts';
  import { mazeGround } from '../solo/maze-ground.ts';
  import Darkness from './Darkness.svelte';
  import Features from './Features.svelte';

  const { world }: { world: World } = $props();

  const SHOWN_STAGES: Record<World, number> = { hive: 3, rings: 2, bridges: 2, night: 1, vault: 2 };
  const WALKED_MOVES = 6;

  const stage = $derived(generateStage(world, SHOWN_STAGES[world]));
  const course = $derived(stageCourse(stage));
  const drawing = $derived(mazeGround(stage.maze, course).draw());
  const trail = $derived(walkOn(course, course.routeFrom(course.start).slice(0, WALKED_MOVES)));
</script>

<div class="emblem">
  <Picture {drawing} {trail} label="A maze of this world">
    <Features site={stage} at={course.start} />
    {#if stage.isDark}<Darkness maze={stage.maze} {drawing} {trail} />{/if}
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

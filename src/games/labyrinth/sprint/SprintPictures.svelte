<!-- A few mazes of a sprint, drawn when the site is built. -->
<script lang="ts">
  import Picture from '#components/maze/Picture.svelte';
  import { drawMazeForScreen } from '#engine/drawing/maze.ts';
  import { sprintMaze } from '#engine/cells/sprint.ts';

  const NUMBERS = [3, 4, 5, 6, 7];
</script>

<div aria-hidden="true">
  {#each NUMBERS as number (number)}
    <Picture drawing={drawMazeForScreen(sprintMaze('pictures', number))} label="Maze {number}" />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    aspect-ratio: 4.4;
  }
</style>

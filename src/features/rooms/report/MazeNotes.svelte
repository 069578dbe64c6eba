<!-- One maze of a report, with its best route and the turns off it that most players took. -->
<script lang="ts">
  import Picture from '#components/maze/Picture.svelte';
  import { walkOn } from '#engine/play/course.ts';
  import { drawWhole } from '#engine/play/puzzle.ts';
  import { receive } from '#engine/play/receive.ts';
  import type { ReportBody } from '#games/labyrinth/room/room-api.ts';

  const { maze }: { maze: ReportBody['mazes'][number] } = $props();

  const { level, difficulty, begun, done, wrongTurns } = $derived(maze);
  const puzzle = $derived(receive(maze));
  const radius = $derived(Math.max(0.4 * puzzle.course.pitch, puzzle.course.width / 16));
</script>

<figure>
  <div>
    <Picture
      drawing={drawWhole(puzzle)}
      route={walkOn(puzzle.course, puzzle.solution)}
      label="The maze of level {level}, with its commonest wrong turns"
    >
      {#each wrongTurns.toReversed() as { to, players }, index (index)}
        <circle cx={to.x} cy={to.y} r={radius} />
        <text x={to.x} y={to.y} font-size={1.4 * radius}>{players}</text>
      {/each}
    </Picture>
  </div>
  <figcaption>
    <strong>Level {level}{difficulty === 'usual' ? '' : `, ${difficulty}`}.</strong>
    {done} of {begun} reached a door.
    {#if wrongTurns.length > 0}{wrongTurns[0].players} took the commonest wrong turn.{/if}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
    font-size: 0.8rem;
    line-height: 1.25;
    overflow-wrap: break-word;
  }
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    aspect-ratio: 1;
  }
  circle {
    fill: var(--accent-text);
  }
  text {
    fill: var(--card);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>

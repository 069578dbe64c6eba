<!-- A Daily after play: the player's walk and a friend's, and after its close the best route over everyone's. -->
<script lang="ts">
  import type { DayBody } from '#client/api.ts';
  import Picture from '#components/maze/Picture.svelte';
  import { linePath } from '#engine/drawing/paths.ts';
  import { walkOn } from '#engine/play/course.ts';
  import { drawWhole, type Puzzle } from '#engine/play/puzzle.ts';
  import { formatCount, formatMoment } from '#formats/words.ts';
  import { trailOf, type Ghost } from '../race/walk-code.ts';

  interface Props {
    puzzle: Puzzle;
    moves?: string;
    friend?: Ghost;
    heat?: DayBody['heat'];
    /** When the best route will be shown, if it is not yet. */
    opensAt?: number;
  }

  const { puzzle, moves, friend, heat, opensAt }: Props = $props();

  const SECONDS_PER_STEP = 0.12;

  const { course } = $derived(puzzle);
  const drawing = $derived(drawWhole(puzzle));
  const { x, y, width, height } = $derived(drawing.box);
  const walks = $derived(heat?.walks ?? 0);
  // A heat map and a trail are the same colour, and the first already holds the second.
  const trail = $derived(moves && walks === 0 ? walkOn(course, moves) : []);
  const route = $derived(opensAt ? undefined : walkOn(course, puzzle.solution));
  const theirs = $derived(friend ? walkOn(course, trailOf(friend.results[0])) : []);
</script>

<figure>
  <div class="card" style:aspect-ratio={Math.max(0.8, width / height)}>
    <svg class="own-colours" viewBox="{x} {y} {width} {height}" aria-hidden="true">
      {#each heat?.cells ?? [] as percent, cell (cell)}
        {#if percent > 0}
          {const point = $derived(course.pointOf(cell))}
          <circle class="heat" cx={point.x} cy={point.y} r="0.42" opacity={0.1 + percent / 160} />
        {/if}
      {/each}
    </svg>
    <div>
      <Picture {drawing} {trail} {route} label="The day's maze">
        {#if theirs.length > 1}
          <path class="ghost way" d={linePath(theirs)} />
          <circle class="ghost" r="0.3">
            <animateMotion
              path={linePath(theirs)}
              dur="{theirs.length * SECONDS_PER_STEP}s"
              fill="freeze"
            />
          </circle>
        {/if}
      </Picture>
    </div>
  </div>
  <figcaption class="muted">
    {#if trail.length > 0}The wide line is your walk.{/if}
    {#if friend && theirs.length > 1}<bdi>{friend.name}</bdi>'s ghost is the dotted line.{/if}
    {#if opensAt}
      The best route, and where everyone walked, are shown from {formatMoment(opensAt)}.
    {:else}
      The green line is a best route, of {formatCount(puzzle.bestSteps, 'step')}.
    {/if}
    {#if walks > 0}
      The redder a cell, the more people walked through it, going by {formatCount(walks, 'walk')}.
    {/if}
  </figcaption>
</figure>

<style>
  .card {
    --trace-time: 3s;
    position: relative;
  }
  .card > * {
    position: absolute;
    inset: 3%;
    width: 94%;
    height: 94%;
  }
  .heat {
    fill: var(--accent);
  }
  .ghost {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.1;
  }
  .way {
    stroke-dasharray: 0 0.25;
    stroke-width: 0.14;
  }
  figcaption {
    margin-top: 0.5rem;
  }
  @media (prefers-reduced-motion: reduce) {
    circle.ghost {
      display: none;
    }
  }
</style>

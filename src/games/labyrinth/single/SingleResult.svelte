<script lang="ts">
  import { asksForNoClock } from '#formats/no-clock.ts';
  import { formatCount, formatDuration, formatNumber } from '#formats/words.ts';
  import type { PlayedLevel } from '../session/game.ts';
  import { mazeBest } from '../session/personal-bests.ts';
  import type { Opened } from './open.ts';

  const { opened, result }: { opened: Opened; result: PlayedLevel } = $props();

  const { steps, bestSteps, assisted, points, elapsedMs, personalBest } = $derived(result);
  const isSolved = $derived(result.outcome === 'solved');
  const best = $derived(mazeBest(opened.id, opened.puzzle.weight()));
  const title = $derived.by(() => {
    if (!isSolved) return 'Maze given up';
    return steps === bestSteps && !assisted ? 'A perfect route!' : 'You found the way!';
  });
</script>

<h2>{title}</h2>
<p>
  {#if isSolved}{formatCount(steps, 'step')}{assisted ? ', with help' : ''}.{/if}
  {#if steps !== bestSteps && !(isSolved && opened.puzzle.plan?.slips)}The best route, in green,
    takes {formatNumber(bestSteps)}.{/if}
  {#if !asksForNoClock(location.search)}
    <span class="muted">
      {#if isSolved}{formatCount(points, 'point')} in {formatDuration(elapsedMs)}.{/if}
      {#if personalBest}
        Personal best.
      {:else if best}
        Your best here: {formatCount(best.points, 'point')} in {formatDuration(best.elapsedMs)}.
      {/if}
    </span>
  {/if}
</p>

<style>
  h2 {
    font-size: var(--result-title-size, 1.3rem);
  }
</style>

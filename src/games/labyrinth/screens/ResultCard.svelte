<script lang="ts">
  import { formatDuration, formatNumber, formatPercent, formatSigned } from '#formats/words.ts';
  import type { LevelResult } from '#engine/play/result.ts';
  import { receive } from '#engine/play/receive.ts';
  import { faultOn, routeOf } from '#engine/play/route.ts';
  import type { PlayedLevel } from '../session/game.ts';
  import { OUTCOME_WORDS } from './words.ts';

  /** `rival` is the same level of the run being raced. */
  const { result, rival }: { result: PlayedLevel; rival?: LevelResult } = $props();
  const isSolved = $derived(result.outcome === 'solved');

  const remark = $derived.by(() => {
    if (rival) return `${formatSigned(result.points - rival.points)} on the ghost`;
    if (result.personalBest) return 'Personal best';
    if (result.assisted) return 'With help';
    if (isSolved) return result.steps === result.bestSteps ? 'Perfect route' : '';
    if (!result.ranked || !result.trail) return '';
    const puzzle = receive(result);
    return faultOn(puzzle, routeOf(puzzle, result.trail)) ? '' : 'Moves arrived late';
  });
</script>

<section aria-label="Result of level {result.level}">
  <header>
    <h2>Level {result.level} {OUTCOME_WORDS[result.outcome]}</h2>
    {#if remark}<span class="remark">{remark}</span>{/if}
  </header>
  <dl>
    <div>
      <dt class="label">Steps / best</dt>
      <dd>
        <span class="key trail">{formatNumber(isSolved ? result.steps : result.trail.length)}</span>
        /
        <span class="key route">{formatNumber(result.bestSteps)}</span>
      </dd>
    </div>
    <div>
      <dt class="label">Accuracy</dt>
      <dd>{isSolved ? formatPercent(result.perc) : '–'}</dd>
    </div>
    <div>
      <dt class="label">{result.bonus < 0 ? 'Penalty' : 'Bonus'}</dt>
      <dd>{isSolved ? formatSigned(result.bonus) : '–'}</dd>
    </div>
    <div>
      <dt class="label">Time</dt>
      <dd>{formatDuration(result.elapsedMs)}</dd>
    </div>
    <div>
      <dt class="label">Points</dt>
      <dd class="points">{formatNumber(result.points)}</dd>
    </div>
    <div>
      <dt class="label">Total</dt>
      <dd>{formatNumber(result.total)}</dd>
    </div>
  </dl>
</section>

<style>
  section {
    display: grid;
    gap: var(--result-gap, 0.4rem);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 0.5rem;
  }
  h2 {
    font-size: var(--result-title-size, 1.3rem);
  }
  .remark {
    padding: 0 0.6rem;
    border: 1px solid;
    border-radius: 1rem;
    font-size: 0.85rem;
    font-weight: 650;
  }
  dl {
    display: grid;
    grid-template-columns: 1.3fr 1fr 0.8fr;
    gap: var(--result-gap, 0.4rem) 0.5rem;
  }
  dt {
    line-height: 1.45;
  }
  dd {
    font-size: var(--result-figure-size, 1.15rem);
    font-weight: 650;
    line-height: 1.25;
    white-space: nowrap;
  }
  .points {
    color: var(--accent-text);
  }
  /* The two counts are marked like their lines in the maze, which makes them its legend. */
  .key {
    padding: 0 0.2em;
  }
  .trail {
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--accent) 30%, transparent);
  }
  .route {
    text-decoration: underline 3px var(--good);
    text-underline-offset: 0.15em;
  }
</style>

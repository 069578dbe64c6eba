<script lang="ts">
  import { formatClock, formatNumber } from '../../../formats/words.ts';
  import { totalsOf } from '../../../engine/labyrinth/result.ts';
  import type { Kind } from '../kinds/kind.ts';
  import { latestSchema, type Game } from '../state/game.ts';

  interface Props {
    game: Game;
    kind: Kind;
    steps: number;
    seconds: number;
    /** Absent where there is no limit. */
    secondsLeft?: number;
  }

  const { game, kind, steps, seconds, secondsLeft }: Props = $props();

  const URGENT_SECONDS = 10;
  const schema = $derived(latestSchema(game));
  const isUrgent = $derived(secondsLeft !== undefined && secondsLeft <= URGENT_SECONDS);
</script>

<div class={{ urgent: isUrgent }}>
  <dl>
    <div>
      <dt class="label">{kind.label}</dt>
      {#if kind.lastLevel}
        <dd data-testid="level">{game.level}<small>/{kind.lastLevel}</small></dd>
      {:else if schema}
        <dd>{formatNumber(schema.bestSteps)}</dd>
      {/if}
    </div>
    <div>
      <dt class="label">{game.timed ? 'Time left' : 'Time'}</dt>
      <dd class="clock" data-testid="clock">{formatClock(secondsLeft ?? seconds)}</dd>
    </div>
    <div>
      <dt class="label">Steps</dt>
      <dd data-testid="steps">{formatNumber(steps)}</dd>
    </div>
    <div>
      <dt class="label">Points</dt>
      <dd data-testid="points">{formatNumber(totalsOf(game.results).points)}</dd>
    </div>
  </dl>
  <svg aria-hidden="true">
    {#if secondsLeft}<rect
        width="{(100 * secondsLeft) / (seconds + secondsLeft)}%"
        height="100%"
      />{/if}
  </svg>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(var(--gauge-columns), minmax(0, 1fr));
    gap: var(--gauge-gap) 0.5rem;
  }
  dt {
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dd {
    font-size: var(--gauge-size);
    font-weight: 700;
    line-height: 1.1;
    /* So that a new count does not lay out the whole page again. */
    contain: strict;
    height: 1.1em;
  }
  small {
    color: var(--muted);
    font-size: 0.6em;
    font-weight: 500;
  }
  svg {
    display: block;
    width: 100%;
    height: 4px;
    margin-top: var(--gauge-gap);
    border-radius: 2px;
    background: var(--rule);
    fill: var(--ink);
  }
  .urgent .clock {
    color: var(--accent-text);
  }
  .urgent svg {
    fill: var(--accent);
  }
</style>

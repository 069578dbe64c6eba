<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import type { Outcome } from '#engine/pawnfall/chessboard.ts';
  import { fallSecondsOf, heightOf } from '#engine/pawnfall/fall.ts';
  import { RESERVE } from '#engine/pawnfall/squares.ts';
  import { hitWords, squareWords, windWords } from './words.ts';

  const { outcomes }: { outcomes: Outcome[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
<ol reversed tabindex="0" aria-labelledby="log-title">
  {#each outcomes.toReversed() as outcome, index (outcomes.length - index)}
    {const { drop, origin, rest, hits } = $derived(outcome)}
    {const seconds = $derived(fallSecondsOf(drop.pawn))}
    <li>
      <strong>{drop.pawn}</strong> from {squareWords(origin)}, {windWords(drop)}:
      <span class={{ multiple: hits.length > 1 }}>
        {rest === RESERVE ? 'blown away' : `hit ${hitWords(outcome)}`}
      </span>
      <small class="muted">
        {formatNumber(heightOf(drop.pawn))} m up, {seconds.toFixed(2)} s,
        {(drop.speed * seconds).toFixed(2)} m drift{rest === RESERVE
          ? ''
          : `, to ${squareWords(rest)}`}
      </small>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding-left: 1.9rem;
    overflow-y: auto;
    line-height: 1.25;
  }
  li {
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--rule);
  }
  li::marker {
    color: var(--muted);
    font-size: 0.85rem;
  }
  .multiple {
    color: var(--accent-text);
    font-weight: 650;
  }
  small {
    display: block;
    font-size: 0.85rem;
  }
</style>

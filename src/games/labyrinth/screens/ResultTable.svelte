<script lang="ts" generics="Result extends LevelResult">
  import { formatDuration, formatNumber, formatPercent, formatSigned } from '#formats/words.ts';
  import { totalsOf, type LevelResult } from '#engine/play/result.ts';
  import { OUTCOME_WORDS } from './words.ts';

  interface Props {
    results: readonly Result[];
    selected: Result;
    onselect: (result: Result) => void;
  }

  const { results, selected, onselect }: Props = $props();
  const totals = $derived(totalsOf(results));
</script>

<table>
  <caption class="visually-hidden">The levels</caption>
  <thead>
    <tr>
      <th scope="col">Level</th>
      <th scope="col">Steps / best</th>
      <th scope="col" class="wide">Accuracy</th>
      <th scope="col">Bonus</th>
      <th scope="col">Time</th>
      <th scope="col">Points</th>
    </tr>
  </thead>
  <tbody>
    {#each results as result (result.level)}
      <tr>
        <th scope="row">
          <button
            class="button quiet"
            aria-label="Show level {result.level}"
            aria-pressed={result === selected}
            onclick={() => onselect(result)}
          >
            {result.level}
          </button>
        </th>
        {#if result.outcome === 'solved'}
          <td>{result.steps} / {result.bestSteps}</td>
          <td class="wide">{formatPercent(result.perc)}</td>
          <td>{formatSigned(result.bonus)}</td>
        {:else}
          <td class="muted">{OUTCOME_WORDS[result.outcome]}</td>
          <td class="wide muted">–</td>
          <td class="muted">–</td>
        {/if}
        <td>{formatDuration(result.elapsedMs)}</td>
        <td><strong>{formatNumber(result.points)}</strong></td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">Total</th>
      <td></td>
      <td class="wide"></td>
      <td></td>
      <td>{formatDuration(totals.elapsedMs)}</td>
      <td>{formatNumber(totals.points)}</td>
    </tr>
  </tfoot>
</table>

<style>
  tbody :is(th, td) {
    padding-block: 0.22rem;
    white-space: nowrap;
  }
  .button {
    width: 2.4rem;
    min-height: 1.9rem;
    padding: 0;
  }
  tfoot {
    border-top: 2px solid var(--ink);
    font-weight: 700;
  }
  tfoot :is(th, td) {
    border: 0;
  }
  @media (width < 30rem) {
    .wide {
      display: none;
    }
  }
</style>

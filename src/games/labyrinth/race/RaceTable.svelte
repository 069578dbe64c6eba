<script lang="ts">
  import { formatNumber, formatSigned } from '#formats/words.ts';
  import { sumOf, type RaceScore } from './score.ts';

  const { score, racer, ghost }: { score: RaceScore; racer: string; ghost: string } = $props();
</script>

{#snippet row(title: string, own: number, other: number)}
  <tr>
    <th scope="row">{title}</th>
    <td class={{ ahead: own > other }}>{formatNumber(own)}</td>
    <td class={{ ahead: other > own }}>{formatNumber(other)}</td>
    <td>{own === other ? 'Tie' : formatSigned(own - other)}</td>
  </tr>
{/snippet}

<table>
  <caption class="visually-hidden">The race, level by level</caption>
  <thead>
    <tr>
      <th scope="col" class="narrow">{score.racer.length > 1 ? 'Level' : 'Points'}</th>
      <th scope="col"><bdi>{racer}</bdi></th>
      <th scope="col"><bdi>{ghost}</bdi></th>
      <th scope="col" class="narrow">Lead</th>
    </tr>
  </thead>
  <tbody>
    {#each score.racer.length > 1 ? score.racer : [] as points, index (index)}
      {@render row(String(index + 1), points, score.ghost[index])}
    {/each}
  </tbody>
  <tfoot>{@render row('Total', sumOf(score.racer), sumOf(score.ghost))}</tfoot>
</table>

<style>
  table {
    table-layout: fixed;
  }
  th,
  td {
    padding-block: 0.25rem;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .narrow {
    width: 4rem;
    overflow-wrap: normal;
  }
  .ahead {
    color: var(--good);
    font-weight: 750;
  }
  tfoot {
    border-top: 2px solid var(--ink);
    font-weight: 700;
  }
</style>

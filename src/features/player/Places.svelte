<script lang="ts">
  import type { PlayerBody } from '#client/api.ts';
  import { formatNumber } from '#formats/words.ts';

  const { places }: { places: PlayerBody['places'] } = $props();

  const BOARDS = {
    all: 'All time',
    week: 'This week',
    daily: "Today's ten",
    today: 'The Daily',
  };
</script>

{#if places.length > 0}
  <table>
    <thead>
      <tr><th scope="col">Board</th><th scope="col">Your rank</th></tr>
    </thead>
    <tbody>
      {#each places as { board, division, rank, total } (board + division)}
        <tr>
          <th scope="row">{BOARDS[board]} {division === 'bots' ? '(bots)' : ''}</th>
          <td><strong>{formatNumber(rank)}</strong> of {formatNumber(total)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

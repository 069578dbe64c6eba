<!-- How many results fell in each band of steps over par. -->
<script lang="ts">
  import { bandOf } from '#engine/daily/score.ts';
  import { formatNumber } from '#formats/words.ts';
  import { BAND_NAMES } from './words.ts';

  interface Props {
    caption: string;
    results: readonly { overPar: number; players: number }[];
    /** The player's own steps over par, whose band stands out. */
    own?: number;
  }

  const { caption, results, own }: Props = $props();

  const counts = $derived(
    BAND_NAMES.map((_, band) =>
      results.reduce(
        (sum, { overPar, players }) => sum + (bandOf(overPar) === band ? players : 0),
        0,
      ),
    ),
  );
  const most = $derived(Math.max(1, ...counts));
</script>

<table>
  <caption class="label">{caption}</caption>
  <tbody>
    {#each BAND_NAMES as name, band (name)}
      {const isOwn = $derived(own !== undefined && bandOf(own) === band)}
      <tr class={{ own: isOwn }}>
        <th scope="row">{name}</th>
        <td>
          <span class="bar own-colours" style:width="{(70 * counts[band]) / most}%"></span>
          {formatNumber(counts[band])}
          {#if isOwn}<span class="label">you</span>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  caption {
    text-align: left;
  }
  th,
  td {
    padding: 0.1rem 0;
    border: 0;
    text-align: left;
    white-space: nowrap;
  }
  th {
    width: 6rem;
  }
  .bar {
    display: inline-block;
    min-width: 2px;
    height: 1.05rem;
    border-radius: 3px;
    background: var(--muted);
    vertical-align: middle;
  }
  .own {
    font-weight: 650;
  }
  .own .bar {
    background: var(--accent);
  }
</style>

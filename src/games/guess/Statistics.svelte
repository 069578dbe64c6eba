<script lang="ts">
  import { toDecimals } from '#engine/decimals.ts';
  import { perfectAverage, perfectTally } from '#engine/guess/perfect-play.ts';
  import { statisticsOf, type Tally } from '#engine/guess/statistics.ts';

  const { tally }: { tally: Tally } = $props();

  const BARS = ['1', '2', '3', '4', '5+'];
  const perfectShares = sharesOf(perfectTally());

  function sharesOf(counts: Tally): number[] {
    const sum = (part: Tally): number => part.reduce((total, count) => total + count, 0);
    return BARS.map((_, bar) => {
      const rounds = sum(counts.slice(bar, bar === BARS.length - 1 ? undefined : bar + 1));
      return Math.round((100 * rounds) / (sum(counts) || 1));
    });
  }

  const statistics = $derived(statisticsOf(tally));
  const shares = $derived(sharesOf(tally));
  const figures = $derived([
    { name: 'Rounds', value: statistics?.rounds ?? 0 },
    { name: 'Best', value: statistics?.best },
    { name: 'Average', value: statistics && toDecimals(statistics.average, 2) },
    { name: 'Perfect', value: toDecimals(perfectAverage(), 2) },
  ]);
  const comparison = $derived.by(() => {
    if (!statistics) return 'Perfect play needs the fewest guesses on average. Can you keep up?';
    const gap = statistics.average - perfectAverage();
    if (Math.abs(gap) < 0.005) return 'You are level with perfect play.';
    return gap > 0
      ? `You take ${toDecimals(gap, 2)} more guesses a round than perfect play.`
      : `You take ${toDecimals(-gap, 2)} fewer guesses a round than perfect play. Luck is with you.`;
  });
</script>

<section aria-labelledby="statistics">
  <h2 id="statistics">Statistics</h2>
  <dl>
    {#each figures as { name, value } (name)}
      <div>
        <dt class="label">{name}</dt>
        <dd data-testid={name.toLowerCase()}>{value ?? '–'}</dd>
      </div>
    {/each}
  </dl>
  <p class="muted">{comparison}</p>
  <table>
    <thead>
      <tr>
        <th scope="col">Guesses</th>
        <th scope="col">You</th>
        <th scope="col">Perfect play</th>
      </tr>
    </thead>
    <tbody>
      {#each BARS as name, bar (name)}
        <tr>
          <th scope="row">{name}</th>
          {#each [shares[bar], perfectShares[bar]] as share, column (column)}
            <td>
              <svg aria-hidden="true"><rect width="{share}%" height="100%" rx="2" /></svg>
              <span>{share}%</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 0.75rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }
  dd {
    font-size: 1.9rem;
    font-weight: 700;
    line-height: 1.1;
  }
  p {
    min-height: 3em;
  }
  td {
    width: 40%;
    white-space: nowrap;
  }
  svg {
    width: calc(100% - 2.9rem);
    height: 0.7rem;
    fill: var(--accent);
  }
  td:last-child svg {
    fill: var(--muted);
  }
  span {
    display: inline-block;
    width: 2.5rem;
  }
</style>

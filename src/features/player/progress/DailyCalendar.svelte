<script lang="ts">
  import type { LoggedGame } from '#games/labyrinth/session/game-log.ts';
  import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import { DAILY_LINK } from '#games/labyrinth/session/links.ts';
  import { monthAfter, monthOf, mostDaysRunning, utcDateOf, weeksOf } from './days.ts';

  const { dailies }: { dailies: ReadonlyMap<string, LoggedGame> } = $props();

  const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
  const months = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

  const id = $props.id();
  const today = utcDateOf(Date.now());
  let month = $state(monthOf(today));
  const known = $derived([today, ...dailies.keys()].map(monthOf).sort());
</script>

{#snippet turn(by: number, label: string, sign: string, lastMonth: string)}
  <button
    class="button quiet"
    data-repeats
    aria-label={label}
    disabled={month === lastMonth}
    onclick={() => (month = monthAfter(month, by))}
  >
    {sign}
  </button>
{/snippet}

<div class="card">
  <div class="row">
    {@render turn(-1, 'Earlier month', '‹', known[0])}
    <strong {id} aria-live="polite">{months.format(new Date(month))}</strong>
    {@render turn(1, 'Later month', '›', known[known.length - 1])}
  </div>
  <table aria-labelledby={id}>
    <thead>
      <tr>
        {#each WEEKDAYS as weekday (weekday)}<th scope="col" abbr={weekday}>
            {weekday.slice(0, 2)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each weeksOf(month) as week, row (row)}
        <tr>
          {#each week as date, column (column)}
            {const game = $derived(date ? dailies.get(date) : undefined)}
            <td
              class={{ 'played own-colours': game, whole: game?.solved === LEVEL_COUNT }}
              aria-current={date === today ? 'date' : undefined}
            >
              {date && Number(date.slice(-2))}
              {#if game}
                <small>
                  {formatNumber(game.points)}
                  <span class="visually-hidden">points, {formatCount(game.solved, 'level')}</span>
                </small>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p class="muted">
  {#if dailies.size === 0}
    Each Daily that you play marks its day with your points.
  {:else}
    {formatCount(dailies.size, 'Daily', 'Dailies')}, and at best
    {formatCount(mostDaysRunning(dailies.keys()), 'day')} running. A solid day is all ten levels.
  {/if}
  {#if !dailies.has(today)}<a href={DAILY_LINK}>Play today's Daily</a>{/if}
</p>

<style>
  .card {
    padding: 0.5rem;
  }
  .row {
    justify-content: space-between;
  }
  table {
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 2px;
  }
  thead th,
  td {
    padding: 0;
    border: 0;
    text-align: center;
  }
  td {
    position: relative;
    height: 2.3rem;
    border-radius: 7px;
    color: var(--muted);
    line-height: 1.1;
  }
  small {
    display: block;
    font-size: 0.7rem;
    font-weight: 400;
  }
  .played {
    background: color-mix(in srgb, var(--good) 22%, var(--card));
    color: var(--ink);
    font-weight: 650;
  }
  .whole {
    background: var(--good);
    color: var(--card);
  }
  [aria-current] {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }
</style>

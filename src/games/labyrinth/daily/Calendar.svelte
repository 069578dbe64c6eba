<!-- Every Daily so far. A day opens its maze, and shows the player's result. -->
<script lang="ts">
  import { dailyLink } from '#client/addresses.ts';
  import { dailyNumber, FIRST_DAILY_DATE } from '#formats/calendar.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import { savedGameLog } from '../session/game-log.ts';
  import { savedDailyResults, savedPlayedDates, streakOn, tensOf } from './log.ts';
  import { monthAfter, monthOf, weeksOf } from './months.ts';
  import { markOf, twistOn, WEEKDAYS } from './words.ts';

  /** `shown` is the date whose month it opens at. */
  const { today, shown = today }: { today: string; shown?: string } = $props();

  const months = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const id = $props.id();

  let month = $derived(monthOf(shown));
  const results = $derived(savedDailyResults.load() ?? {});
  const tens = $derived(tensOf(savedGameLog.load() ?? []));
  const played = $derived(savedPlayedDates());
  const { forgiven } = $derived(streakOn(today, played));
  const known = $derived([FIRST_DAILY_DATE, today, ...played].map(monthOf).sort());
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

{#snippet day(date: string)}
  {const result = $derived(results[date])}
  {const ten = $derived(tens.get(date))}
  {Number(date.slice(-2))}
  {#if result}
    <small>{markOf(result.overPar)}</small>
  {:else if ten}
    <small>
      {formatNumber(ten.points)}
      <span class="visually-hidden">points, {formatCount(ten.solved, 'level')}</span>
    </small>
  {:else if forgiven.has(dailyNumber(date))}
    <span class="visually-hidden">missed, and forgiven</span>
  {/if}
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
            <td
              class={date && {
                'played own-colours': played.has(date),
                forgiven: forgiven.has(dailyNumber(date)),
              }}
              aria-current={date === today ? 'date' : undefined}
            >
              {#if date && date >= FIRST_DAILY_DATE && date <= today}
                <a href={dailyLink(date)} title={twistOn(date).name}>{@render day(date)}</a>
              {:else if date}
                {@render day(date)}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p class="muted">
  Choose an earlier day to play it unranked. A green day counts for your streak, whether you played
  the Daily or Today's ten. One missed day a week is forgiven.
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
    height: 2.75rem;
    border-radius: 7px;
    color: var(--muted);
    line-height: 1.1;
  }
  td a {
    display: grid;
    align-content: center;
    height: 2.75rem;
    border-radius: inherit;
    background: var(--wash);
    color: var(--ink);
    font-weight: 650;
    text-decoration: none;
  }
  small {
    display: block;
    font-size: 0.7rem;
    font-weight: 400;
  }
  .played,
  .played a {
    background: var(--good);
    color: var(--card);
  }
  .forgiven {
    outline: 1.5px dashed var(--good);
    outline-offset: -1.5px;
  }
  [aria-current] {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }
  p {
    margin-top: 0.75rem;
  }
</style>

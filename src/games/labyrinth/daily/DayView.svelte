<!-- A day before or after play, with the calendar that leads to the others. -->
<script lang="ts">
  import { DAILY_PATH, dailyLink } from '#client/addresses.ts';
  import Later from '#components/ui/Later.svelte';
  import { receive } from '#engine/play/receive.ts';
  import { addDays, dailyClosesAt, DAY_MS, FIRST_DAILY_DATE } from '#formats/calendar.ts';
  import { formatClock, formatDate, formatMoment } from '#formats/words.ts';
  import { nameIn } from '../race/challenge-link.ts';
  import Calendar from './Calendar.svelte';
  import type { Day } from './day.svelte.ts';
  import Figures from './Figures.svelte';
  import { friendIn, ghostOfRecord } from './friend.ts';
  import Front from './Front.svelte';
  import { savedDailyResults } from './log.ts';
  import TwistIcon from './TwistIcon.svelte';
  import Week from './Week.svelte';
  import { titleOf, twistOn } from './words.ts';

  const { day, params }: { day: Day; params: URLSearchParams } = $props();

  const { date, today, result, sent, isClosed, told, late, recorded, now = 0 } = $derived(day);
  const { game } = $derived(day.session);
  const maze = $derived(sent?.maze);
  const puzzle = $derived(maze && receive({ maze }));
  const hasPlayed = $derived(game !== undefined || result !== undefined);
  const isShown = $derived(hasPlayed || params.has('route') || recorded !== undefined);
  const linked = $derived.by(() => {
    if (!puzzle || !isShown) return undefined;
    if (recorded)
      return { value: ghostOfRecord(recorded.name, recorded.result, puzzle), fault: '' };
    return friendIn(params, puzzle, [...(game?.results ?? []), ...(day.first?.results ?? [])]);
  });
  const friend = $derived(linked?.value);

  const secondsLeft = $derived(Math.ceil((DAY_MS - (now % DAY_MS)) / 1000));
  const yesterday = $derived(addDays(today, -1));
  const lateDate = $derived(late?.daily?.date);
</script>

<div class="page">
  <section class="words">
    <hgroup tabindex="-1" {@attach (headings) => game && headings.focus({ preventScroll: true })}>
      <p class="label">{titleOf(date)} · {formatDate(date)}</p>
      <h1>{twistOn(date).name}</h1>
    </hgroup>
    {#if day.fault}<p class="fault" role="alert">{day.fault}</p>{/if}
    {#if date === yesterday && !savedDailyResults.load()?.[today]}<p>
        <a href={DAILY_PATH}>A new Daily is ready.</a>
      </p>{/if}
    {#if lateDate && lateDate !== date}
      <p>
        <a href={dailyLink(lateDate)}>Your Daily of {formatDate(lateDate)}</a> is not saved yet. It
        counts until {formatMoment(dailyClosesAt(lateDate))}.
      </p>
    {/if}
    {#if hasPlayed}
      <Later part={import('./Result.svelte')}>
        {#snippet children(Result)}<Result {day} {puzzle} {friend} />{/snippet}
      </Later>
    {:else}
      <Front {day} {params} {friend} {isShown} />
    {/if}
    {#if hasPlayed && !puzzle && params.has('walk')}
      <p>
        To see how <bdi>{nameIn(params, 'by')}</bdi> did, play again. This device does not have the maze
        yet.
      </p>
    {/if}
    {#if linked?.fault}<p class="fault">The link's result can't be shown. {linked.fault}</p>{/if}
  </section>

  <section class="picture">
    {#if puzzle && isShown}
      <Later part={import('./Walked.svelte')}>
        {#snippet children(Walked)}<Walked
            {puzzle}
            {friend}
            moves={game?.results.at(0)?.trail}
            heat={isClosed ? told?.heat : undefined}
            opensAt={isClosed ? undefined : dailyClosesAt(date)}
          />{/snippet}
      </Later>
    {:else}
      <div class="card emblem"><TwistIcon icon={twistOn(date).icon} /></div>
    {/if}
  </section>

  <section class="words">
    <h2>Your week</h2>
    <Week {today} />
    <div><Figures {today} /></div>
    <p>
      {#if date === today}
        Next Daily in
        <strong role="timer">
          {Math.floor(secondsLeft / 3600)}:{formatClock(secondsLeft % 3600).padStart(5, '0')}
        </strong>
      {:else}
        <a class="button" href={DAILY_PATH}>Today's Daily</a>
      {/if}
    </p>
    {#if date === today && yesterday >= FIRST_DAILY_DATE && now > dailyClosesAt(yesterday)}
      <a href="{dailyLink(yesterday)}&route">Yesterday's best route, and where people walked</a>
    {/if}
  </section>

  <section>
    <h2>Earlier Dailies</h2>
    <Calendar {today} shown={date} />
  </section>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 2rem 4rem;
    padding-top: clamp(1rem, 3vw, 2.5rem);
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }
  section:last-child h2 {
    margin-bottom: 0.9rem;
  }
  .emblem {
    display: none;
    place-items: center;
    aspect-ratio: 3 / 2;
    color: var(--accent);
    font-size: 9rem;
  }
  .picture:has(.emblem) {
    display: none;
  }
  @media (width >= 46rem) {
    .page {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .emblem,
    .picture:has(.emblem) {
      display: grid;
    }
  }
</style>

<!-- Today's Daily at a glance. It is only a reminder, so the device's clock will do. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { DAILY_PATH } from '#client/addresses.ts';
  import { DAY_MS, utcDate } from '#formats/calendar.ts';
  import { formatCount } from '#formats/words.ts';
  import { dailyGames, isFirstAttempt } from '../series/daily.ts';
  import { savedDailyResults, streakOn } from './log.ts';
  import Week from './Week.svelte';
  import { resultWords, titleOf, twistOn } from './words.ts';

  const MINUTE_MS = 60_000;

  let now = $state<number>();
  const today = $derived(now === undefined ? undefined : utcDate(now));
  const result = $derived(today ? savedDailyResults.load()?.[today] : undefined);
  const first = $derived(
    today && dailyGames.all().find((game) => game.daily?.date === today && isFirstAttempt(game)),
  );
  const isUnderWay = $derived(first && first.run.id !== undefined && first.phase.name !== 'over');
  const isOver = $derived(result !== undefined || (first && first.phase.name === 'over'));
  const streak = $derived(today ? streakOn(today).length : 0);
  const minutesLeft = $derived(Math.ceil((DAY_MS - ((now ?? 0) % DAY_MS)) / MINUTE_MS));

  const tick = (): void => void (now = Date.now());
  onMount(() => {
    tick();
    const timer = setInterval(tick, MINUTE_MS / 4);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={tick} />

<section class="card" aria-label="The Daily">
  <div>
    <p class="title">{today ? `${titleOf(today)}: ${twistOn(today).name}` : 'The Daily'}</p>
    <p class="muted">
      {#if result?.isRanked}<strong>Done. {resultWords(result)}.</strong>
      {:else if isUnderWay}<strong>Under way, and the clock is running.</strong>
      {:else if isOver}<strong>Your ranked attempt is used.</strong>
      {:else}One maze for everyone, in two minutes.{/if}
    </p>
  </div>
  <div class="week">
    <Week {today} />
    <p class="muted">
      {#if streak > 0}Streak: <strong>{formatCount(streak, 'day')}</strong>.{/if}
      {#if today}Next in {Math.floor(minutesLeft / 60)} h {minutesLeft % 60} min.{/if}
    </p>
  </div>
  <a class={['button large', { primary: isUnderWay || !isOver }]} href={DAILY_PATH}>
    {isUnderWay ? 'Go on with it' : isOver ? 'See how you did' : 'Play the Daily'}
  </a>
</section>

<style>
  section {
    display: grid;
    align-items: center;
    gap: 0.75rem 2rem;
    padding: clamp(0.9rem, 3vw, 1.5rem);
  }
  p {
    min-height: 1.5em;
    margin-top: 0.25rem;
  }
  .title {
    margin: 0;
    font: 640 clamp(1.4rem, 1.2rem + 1vw, 2rem) / 1.3 var(--display);
  }
  strong {
    color: var(--ink);
  }
  @media (width >= 56rem) {
    section {
      grid-template-columns: 1fr 21rem 12rem;
    }
  }
</style>

<!-- This week's seven twists, with the days that count for the streak filled in. -->
<script lang="ts">
  import { TWISTS } from '#engine/daily/twists.ts';
  import { addDays, dailyNumber, mondayOf } from '#formats/calendar.ts';
  import { savedPlayedDates, streakOn } from './log.ts';
  import TwistIcon from './TwistIcon.svelte';
  import { TWIST_WORDS, WEEKDAYS } from './words.ts';

  /** A page that is still being built knows no date. */
  const { today }: { today?: string } = $props();

  const played = $derived(today ? savedPlayedDates() : new Set<string>());
  const forgiven = $derived(today ? streakOn(today, played).forgiven : undefined);
</script>

<ol aria-label="This week">
  {#each TWISTS as twist, day (twist)}
    {const date = $derived(today ? addDays(mondayOf(today), day) : '')}
    {const isForgiven = $derived(forgiven?.has(dailyNumber(date)))}
    <li
      class={{ 'played own-colours': played.has(date), forgiven: isForgiven }}
      aria-current={date === today ? 'date' : undefined}
      title="{WEEKDAYS[day]}: {TWIST_WORDS[twist].name}"
    >
      <TwistIcon icon={TWIST_WORDS[twist].icon} />
      <small aria-hidden="true">{WEEKDAYS[day].slice(0, 2)}</small>
      <span class="visually-hidden">
        {WEEKDAYS[day]}: {TWIST_WORDS[twist].name}.
        {#if played.has(date)}Played.{:else if isForgiven}Missed, and forgiven.{/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 3.4rem));
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 0.45rem 0 0.15rem;
    border: 1.5px solid transparent;
    border-radius: var(--radius);
    background: var(--wash);
    color: var(--muted);
  }
  .forgiven {
    border: 1.5px dashed var(--good);
  }
  [aria-current] {
    border-color: var(--ink);
    color: var(--ink);
  }
  .played {
    background: var(--good);
    color: var(--card);
  }
</style>

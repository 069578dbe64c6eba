<!-- A player's own Dailies, in figures. -->
<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import Distribution from './Distribution.svelte';
  import { rankedResults, savedDailyResults, savedPlayedDates, streakOn } from './log.ts';

  const { today }: { today: string } = $props();

  const played = $derived(savedPlayedDates());
  const { length, best } = $derived(streakOn(today, played));
  const results = $derived(
    rankedResults(savedDailyResults.load() ?? {}).map(([, { overPar }]) => ({
      overPar,
      players: 1,
    })),
  );
  const figures = $derived({ 'Days played': played.size, Streak: length, 'Best streak': best });
</script>

<dl data-testid="daily-figures">
  {#each Object.entries(figures) as [name, count] (name)}
    <div>
      <dt class="label">{name}</dt>
      <dd>{formatNumber(count)}</dd>
    </div>
  {/each}
</dl>
{#if results.length > 0}<Distribution caption="Your first attempts" {results} />{/if}

<style>
  dl {
    display: flex;
    gap: 1.75rem;
    margin-block: 0.75rem;
  }
  dd {
    font: 640 1.6rem var(--display);
  }
</style>

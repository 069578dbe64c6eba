<script lang="ts">
  import { onMount } from 'svelte';
  import { readPlayer } from '../../../client/api.ts';
  import { formatCount } from '../../../formats/words.ts';
  import { currentPlayer } from '../../../client/player.ts';
  import CopyButton from '../../../components/ui/CopyButton.svelte';
  import DailyCountdown from '../../../components/ui/DailyCountdown.svelte';
  import { dailyText, MARKS_KEY } from './daily-text.ts';
  import type { RunGame } from '../kinds/run.ts';
  import { DAILY_LINK } from '../state/links.ts';

  const { game, date, onplay }: { game: RunGame; date: string; onplay: () => void } = $props();

  let streak = $state(0);
  const text = $derived(
    dailyText({
      date,
      streak,
      // Levels played without the server were other mazes.
      results: game.results.filter(({ ranked }) => ranked),
      isFirstAttempt: game.daily?.isFirstAttempt ?? false,
      link: location.origin + DAILY_LINK,
    }),
  );

  onMount(async () => {
    streak = (await readPlayer(currentPlayer().key).catch(() => undefined))?.streak ?? 0;
  });
</script>

<section class="card" aria-label="Share your Daily">
  <p class="row">
    {#if streak > 0}<span>Streak: <strong>{formatCount(streak, 'day')}</strong></span>{/if}
    <DailyCountdown {date}>
      {#snippet ready()}<button class="button primary" onclick={onplay}>
          Play the new Daily
        </button>{/snippet}
    </DailyCountdown>
  </p>
  <pre>{text}</pre>
  <p class="key muted">{MARKS_KEY}</p>
  <div class="row">
    <button class="button quiet" onclick={onplay}>Play again</button>
    <CopyButton {text} label="Copy result" />
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.6rem;
    padding: 1rem 1.15rem;
  }
  p.row {
    justify-content: space-between;
    min-height: 1.5rem;
  }
  .key {
    font-size: 0.9rem;
  }
</style>

<script lang="ts">
  import { onMount } from 'svelte';
  import { readPlayer } from '#client/api.ts';
  import { formatCount } from '#formats/words.ts';
  import { currentPlayer } from '#client/player.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import DailyCountdown from '#components/ui/DailyCountdown.svelte';
  import { dailyText, MARKS_KEY } from './daily-text.ts';
  import { entersBoard, hasLevelsLeft, isRepeatedDaily, type RunGame } from '../series/run-game.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import { DAILY_LINK } from '../session/links.ts';

  const { launcher, game, date }: { launcher: Launcher; game: RunGame; date: string } = $props();

  let streak = $state(0);
  const text = $derived(
    dailyText({
      date,
      streak,
      // Levels played without the server were other mazes.
      results: game.results.filter(({ ranked }) => ranked),
      isFirstAttempt: game.record ? game.record.places.length > 0 : entersBoard(game),
      link: location.origin + DAILY_LINK,
    }),
  );

  onMount(async () => {
    if (game.isHandedOver) return;
    streak = (await readPlayer(currentPlayer().key).catch(() => undefined))?.streak ?? 0;
  });
</script>

<section class="card" aria-label="Share your result">
  <p class="row">
    {#if streak > 0}<span>Streak: <strong>{formatCount(streak, 'day')}</strong></span>{/if}
    <DailyCountdown {date}>
      {#snippet ready()}<button class="button" onclick={() => launcher.playDaily()}>
          Play the new ten
        </button>{/snippet}
    </DailyCountdown>
  </p>
  <pre>{text}</pre>
  <p class="key muted">{MARKS_KEY}</p>
  <div class="row">
    <CopyButton {text} label="Copy result" share="Share result" />
    {#if isRepeatedDaily(game)}
      <button class="button quiet" onclick={() => launcher.offerDaily()}>Your first attempt</button>
    {/if}
    <!-- A second attempt would show the mazes that the first has yet to play. -->
    {#if !hasLevelsLeft(game) || !entersBoard(game)}
      <button class="button quiet" onclick={() => launcher.repeatDaily()}>Play again</button>
    {/if}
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

<!-- Where a finished run stands with the leaderboard. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { formatCount } from '#formats/words.ts';
  import { unsavedPoints, type RunGame } from '../series/run-game.ts';
  import { runKeyOf } from '../referees/ranked.ts';
  import { closedWords, GONE_WORDS } from '../screens/words.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import RecordForm from './RecordForm.svelte';
  import Standing from './Standing.svelte';

  const { launcher, game }: { launcher: Launcher; game: RunGame } = $props();
  const run = $derived(runKeyOf(game));

  // The moves that it stopped waiting for may have arrived after all.
  onMount(() => void (game.mode === 'unranked' && launcher.check()));
</script>

{#if game.record}
  <Standing {game} record={game.record} />
{:else if game.isGone}
  <p class="fault" role="alert">{GONE_WORDS}</p>
{:else if run && unsavedPoints(game) > 0}
  {#if game.daily?.isClosed}
    <p class="fault">{closedWords(game)}</p>
  {:else if game.daily?.isFirstAttempt === false}
    <p>Only your first attempt of the day is ranked, so this one enters no board.</p>
  {/if}
  {#if game.mode === 'unranked'}
    <p>A record counts the {formatCount(unsavedPoints(game), 'point')} that the server checked.</p>
  {/if}
  <RecordForm {launcher} {game} {run} />
{:else if game.daily?.isClosed}
  <p class="fault">{closedWords(game)}</p>
{:else if game.mode === 'ranked'}
  <p>A record needs at least one point.</p>
{:else}
  <p>It was played without the server, so it enters no board.</p>
{/if}

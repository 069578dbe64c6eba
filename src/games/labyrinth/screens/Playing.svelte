<!-- A level of the labyrinth's own page, with the ways out of it and on from it that its game has. -->
<script lang="ts">
  import type { Series } from '../series/series.ts';
  import type { Settings } from '../board/settings.svelte.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import type { SavedGame } from '../session/saved-games.ts';
  import Level from './Level.svelte';
  import NextSteps from './NextSteps.svelte';
  import { mayGoUnranked, mayLeaveLevel } from './questions.ts';
  import { closedWords, GONE_WORDS } from './words.ts';

  interface Props {
    launcher: Launcher;
    game: SavedGame;
    series: Series;
    settings: Settings;
  }

  const { launcher, game, series, settings }: Props = $props();
  const { session, run } = $derived(launcher);
  const isRanked = $derived(game.mode === 'ranked');
  const tryAgain = (): void => launcher.tryAgain();

  async function leaveLevel(): Promise<void> {
    if (await mayLeaveLevel(session, 'endGame')) session.endGame();
  }

  async function goUnranked(): Promise<void> {
    if (run && (await mayGoUnranked(session, run))) launcher.continueUnranked();
  }
</script>

<Level {session} {game} {series} {settings} onunranked={isRanked ? goUnranked : undefined}>
  {#snippet leave()}
    <button class="button quiet" onclick={leaveLevel}> End game </button>
  {/snippet}
  {#if run?.isGone && isRanked}
    <p class="fault" role="alert">{GONE_WORDS}</p>
    <div class="row">
      <button class="button quiet" onclick={goUnranked}>Continue unranked</button>
      <button class="button primary" onclick={() => launcher.newGame()}>Begin a new game</button>
    </div>
  {:else}
    {#if run?.daily?.isClosed}
      <p class="row fault" role="alert">
        {closedWords(run)}
        <button class="button quiet" onclick={() => launcher.offerDaily()}>Today's Daily</button>
      </p>
    {/if}
    <NextSteps
      onnext={() => session.nextLevel()}
      onend={() => session.endGame()}
      onagain={series.hasHelp ? tryAgain : undefined}
      showsRoute={!series.ghost}
    />
  {/if}
</Level>

<!-- A level of the labyrinth's own page, with the ways out of it and on from it that its game has. -->
<script lang="ts">
  import type { Kind } from '../kinds/kind.ts';
  import OpenedSteps from '../open/OpenedSteps.svelte';
  import type { Settings } from '../board/settings.svelte.ts';
  import type { AnyGame, Launcher } from '../session/launcher.svelte.ts';
  import Level from './Level.svelte';
  import NextSteps from './NextSteps.svelte';
  import { mayGoUnranked, mayLeaveLevel } from './questions.ts';
  import { closedWords, GONE_WORDS } from './words.ts';

  interface Props {
    launcher: Launcher;
    game: AnyGame;
    kind: Kind;
    settings: Settings;
  }

  const { launcher, game, kind, settings }: Props = $props();
  const { session, run } = $derived(launcher);
  const isOpened = $derived(game.mode === 'open');
  const isRanked = $derived(game.mode === 'ranked');
  const tryAgain = (): void => launcher.tryAgain();

  async function leaveLevel(): Promise<void> {
    if (!(await mayLeaveLevel(session, isOpened ? 'restart' : 'endGame'))) return;
    if (isOpened) tryAgain();
    else session.endGame();
  }

  async function goUnranked(): Promise<void> {
    if (run && (await mayGoUnranked(session, run))) launcher.continueUnranked();
  }
</script>

<Level {session} {game} {kind} {settings} onunranked={isRanked ? goUnranked : undefined}>
  {#snippet leave()}
    <button class="button quiet" onclick={leaveLevel}>
      {isOpened ? 'Start again' : 'End game'}
    </button>
  {/snippet}
  {#if game.mode === 'open'}
    <OpenedSteps opened={game.opened} onagain={tryAgain} />
  {:else if run?.isGone && isRanked}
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
      onagain={kind.hasHelp ? tryAgain : undefined}
      showsRoute={!kind.ghost}
    />
  {/if}
</Level>

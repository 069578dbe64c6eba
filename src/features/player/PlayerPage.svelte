<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { currentPlayer, knownPlayer } from '#client/player.ts';
  import Dialog from '#components/ui/Dialog.svelte';
  import CarryKey from './CarryKey.svelte';
  import Erase from './Erase.svelte';
  import LatestRuns from './LatestRuns.svelte';
  import Leave from './Leave.svelte';
  import { logEarlierGames } from './progress/earlier-games.ts';
  import ProgressFile from './progress/ProgressFile.svelte';
  import ProgressView from './progress/ProgressView.svelte';
  import SwitchPlayer from './SwitchPlayer.svelte';

  let isReady = $state(false);
  let isErased = $state(false);
  const player = $derived(isReady ? knownPlayer() : undefined);

  onMount(async () => {
    currentPlayer();
    logEarlierGames();
    isReady = true;
    // The browser looked for the address's anchor before the progress above it was drawn.
    await tick();
    document.querySelector(':target')?.scrollIntoView();
  });
</script>

<div class="columns">
  <div class="sections">
    {#if player}
      <ProgressView />
      <LatestRuns playerKey={player.key} />
    {/if}
  </div>
  <div id="players" class="sections">
    {#if player}
      <SwitchPlayer {player} />
      <ProgressFile name={player.name} />
      <CarryKey playerKey={player.key} />
      <Leave {player} />
      <Erase playerKey={player.key} onerased={() => (isErased = true)} />
    {/if}
  </div>
</div>

{#if isErased}
  <Dialog title="Erased" onclose={() => location.assign('/')}>
    <p>Nothing about you is left on the server or on this device.</p>
    <p><a class="button primary" href="/">Home</a></p>
  </Dialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.5rem;
  }
  #players {
    gap: 2rem;
    padding-top: 1.5rem;
    border-top: 2px solid var(--ink);
  }
  #players :global(h2) {
    font-size: 1.25rem;
  }
  @media (width >= 60rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }
    #players {
      padding: 0 0 0 2rem;
      border-top: 0;
      border-left: 1px solid var(--rule);
      scroll-margin-top: 100vh;
    }
  }
  /* Tall enough that the footer is out of view before the sections appear, and so never jumps. */
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2.5rem;
    min-height: 100dvh;
  }
  .sections :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.75rem;
  }
  p + p {
    margin-top: 1rem;
  }
</style>

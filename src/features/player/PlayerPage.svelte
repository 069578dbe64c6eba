<script lang="ts">
  import { onMount } from 'svelte';
  import { currentPlayer, knownPlayer } from '../../client/player.ts';
  import Dialog from '../../components/ui/Dialog.svelte';
  import CarryKey from './CarryKey.svelte';
  import Erase from './Erase.svelte';
  import LatestRuns from './LatestRuns.svelte';
  import Leave from './Leave.svelte';
  import SwitchPlayer from './SwitchPlayer.svelte';

  let isReady = $state(false);
  let isErased = $state(false);
  const player = $derived(isReady ? knownPlayer() : undefined);

  onMount(() => {
    currentPlayer();
    isReady = true;
  });
</script>

<div class="sections">
  {#if player}
    <SwitchPlayer {player} />
    <CarryKey playerKey={player.key} />
    <Leave {player} />
    <Erase playerKey={player.key} onerased={() => (isErased = true)} />
    <LatestRuns playerKey={player.key} />
  {/if}
</div>

{#if isErased}
  <Dialog title="Erased" onclose={() => location.assign('/')}>
    <p>Nothing about you is left on the server or on this device.</p>
    <p><a class="button primary" href="/">Home</a></p>
  </Dialog>
{/if}

<style>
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
    gap: 0.75rem;
  }
  p + p {
    margin-top: 1rem;
  }
</style>

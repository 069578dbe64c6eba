<script lang="ts">
  import { onMount } from 'svelte';
  import { currentPlayer, type Player } from '../../client/player.ts';
  import CarryKey from './CarryKey.svelte';
  import Erase from './Erase.svelte';
  import LatestRuns from './LatestRuns.svelte';
  import SwitchPlayer from './SwitchPlayer.svelte';

  let player = $state.raw<Player>();

  onMount(() => {
    player = currentPlayer();
  });
</script>

<div class="sections">
  {#if player}
    <SwitchPlayer {player} />
    <CarryKey playerKey={player.key} />
    <Erase playerKey={player.key} />
    <LatestRuns playerKey={player.key} />
  {/if}
</div>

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
</style>

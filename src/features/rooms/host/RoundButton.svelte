<!-- Starts the next round, or ends the one that is on. -->
<script lang="ts">
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import { isUnderWay } from '#engine/room/state.ts';
  import { MAX_ROUNDS } from '#engine/room/settings.ts';
  import type { Host } from './host.svelte.ts';

  const { host, room }: { host: Host; room: RoomBody } = $props();
  const { round, state, players, settings } = $derived(room);
  const isEmpty = $derived(
    players.every(({ presence }) => presence !== 'here') && settings.pace === 'together',
  );
</script>

{#if isUnderWay(state)}
  <button class="button" onclick={() => host.endRound(round)}>End round {round}</button>
{:else if round < MAX_ROUNDS}
  <button class="button primary" disabled={isEmpty} onclick={() => host.startRound(round + 1)}>
    Start round {round + 1}
  </button>
{:else}
  <span class="muted">A room has {MAX_ROUNDS} rounds. Make a new one to play on.</span>
{/if}

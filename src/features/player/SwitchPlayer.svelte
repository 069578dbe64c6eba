<script lang="ts">
  import { renamePlayer, type Player } from '#client/player.ts';
  import { randomSecret } from '#client/random-text.ts';
  import { otherPlayers, seatPlayer, switchSeat } from '#client/seats.ts';
  import NameForm from './NameForm.svelte';
  import { STORAGE_FAULT } from './words.ts';

  const { player }: { player: Player } = $props();

  const others = otherPlayers();
  let fault = $state('');

  function finish(isStored: boolean): void {
    if (isStored) location.reload();
    else fault = STORAGE_FAULT;
  }
</script>

<section>
  <h2>
    {#if player.name}Playing as <bdi>{player.name}</bdi>{:else}Playing with no name yet{/if}
  </h2>
  <NameForm
    label="Name for your next record"
    action="Use this name"
    name={player.name}
    onname={(name) => finish(renamePlayer(name))}
  />
</section>

<section>
  <h2>Share this device</h2>
  <p class="muted">
    Each player on this device has their own games, progress and place on the boards.
  </p>
  {#if others.length > 0}
    <div class="row">
      {#each others as other (other.seat)}
        <button class="button" onclick={() => finish(switchSeat(other.seat))}>
          <span>Switch to <bdi>{other.name || `player ${other.seat + 1}`}</bdi></span>
        </button>
      {/each}
    </div>
  {/if}
  <NameForm
    label="New player's name"
    action="Add player"
    onname={(name) => finish(seatPlayer(randomSecret(), name))}
  />
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
</section>

<style>
  h2,
  bdi {
    overflow-wrap: anywhere;
  }
</style>

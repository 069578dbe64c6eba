<script lang="ts">
  import type { Player } from '#client/player.ts';
  import { otherPlayers, switchSeat } from '#client/seats.ts';
  import NameForm from './NameForm.svelte';
  import { addPlayer, rename } from './names.ts';
  import { STORAGE_FAULT } from './words.ts';

  const { player }: { player: Player } = $props();

  const others = otherPlayers();
  let fault = $state('');

  function switchTo(seat: number): void {
    if (switchSeat(seat)) location.reload();
    else fault = STORAGE_FAULT;
  }
</script>

<section>
  <h2>
    {#if player.name}Playing as <bdi>{player.name}</bdi>{:else}Playing with no name yet{/if}
  </h2>
  <NameForm
    label="Your name on the boards"
    action="Use this name"
    name={player.name}
    onname={(name) => rename(player, name)}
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
        <button class="button" onclick={() => switchTo(other.seat)}>
          <span>Switch to <bdi>{other.label}</bdi></span>
        </button>
      {/each}
    </div>
  {/if}
  <NameForm label="New player's name" action="Add player" onname={addPlayer} />
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
</section>

<style>
  h2,
  bdi {
    overflow-wrap: anywhere;
  }
</style>

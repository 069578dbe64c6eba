<script lang="ts">
  import type { Player } from '../../client/player.ts';
  import { randomSecret } from '../../client/random-text.ts';
  import { otherPlayers, seatPlayer, switchSeat } from '../../client/seats.ts';
  import { STORAGE_FAULT } from './words.ts';

  const { player }: { player: Player } = $props();

  const id = $props.id();
  const others = otherPlayers();
  let name = $state('');
  let fault = $state('');

  function finish(isStored: boolean): void {
    if (isStored) location.reload();
    else fault = STORAGE_FAULT;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    finish(seatPlayer(randomSecret(), name.trim()));
  }
</script>

<section>
  <h2>
    {#if player.name}Playing as <bdi>{player.name}</bdi>{:else}Playing with no name yet{/if}
  </h2>
  <p class="muted">
    Each player on this device has their own games, bests and place on the boards.
  </p>
  {#if others.length > 0}
    <div class="row">
      {#each others as other (other.seat)}
        <button class="button" onclick={() => finish(switchSeat(other.seat))}>
          Switch to <bdi>{other.name || `player ${other.seat + 1}`}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  <form {onsubmit}>
    <label class="label" for={id}>New player's name</label>
    <div class="field">
      <input
        {id}
        type="text"
        dir="auto"
        autocomplete="off"
        required
        maxlength="160"
        bind:value={name}
      />
      <button class="button">Add player</button>
    </div>
  </form>
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
</section>

<style>
  h2,
  bdi {
    overflow-wrap: anywhere;
  }
</style>

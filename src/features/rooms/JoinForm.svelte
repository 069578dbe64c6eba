<script lang="ts">
  import { messageOf } from '#client/background.ts';
  import { knownPlayer } from '#client/player.ts';
  import { randomSecret } from '#client/random-text.ts';
  import { joinRoom, type RoomBody } from '#client/room-api.ts';
  import { knownRoom, rememberRoom } from '#games/labyrinth/room/saved-rooms.ts';

  const { room, isHost }: { room: RoomBody; isHost: boolean } = $props();
  const id = $props.id();

  const isNamed = $derived(room.settings.names === 'given');
  let name = $state(knownPlayer()?.name ?? '');
  let isBusy = $state(false);
  let fault = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { code } = room;
    const token = knownRoom(code)?.playerToken ?? randomSecret();
    rememberRoom(code, { playerToken: token });
    isBusy = true;
    fault = '';
    try {
      const joined = await joinRoom({ code, token }, isNamed ? undefined : name);
      rememberRoom(code, { playerToken: token, player: { id: joined.id, name: joined.name } });
    } catch (error) {
      fault = messageOf(error);
    }
    isBusy = false;
  }
</script>

{#if room.locked}
  <p class="muted">This room is locked, so nobody new can join.</p>
{:else}
  <form {onsubmit}>
    {#if isNamed}
      <p class="muted whole">The room gives you a name.</p>
    {:else}
      <label class="label whole" for="{id}-name">Your name</label>
      <input
        id="{id}-name"
        type="text"
        required
        autocomplete="nickname"
        enterkeyhint="go"
        aria-describedby="{id}-fault"
        bind:value={name}
        {@attach !isHost && ((field) => field.focus())}
      />
    {/if}
    <button class={['button', { primary: !isHost, whole: isNamed }]} disabled={isBusy}>
      {isHost ? 'Play too' : 'Join the room'}
    </button>
    <p id="{id}-fault" class="fault whole" role="alert">{fault}</p>
  </form>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem 0.5rem;
  }
  .whole {
    grid-column: 1 / -1;
  }
</style>

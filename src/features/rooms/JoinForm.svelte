<!-- Takes a seat: by a name, by a tap on the class list, or by a pass from another device. -->
<script lang="ts">
  import { Refusal } from '#client/api.ts';
  import { messageOf } from '#client/faults.ts';
  import { knownPlayer } from '#client/player.ts';
  import { randomSecret } from '#client/random-text.ts';
  import { joinRoom, type JoinRequest, type RoomBody } from '#games/labyrinth/room/room-api.ts';
  import { forgetRoomPlayer, knownRoom, rememberRoom } from '#games/labyrinth/room/saved-rooms.ts';

  const { room, isHost }: { room: RoomBody; isHost: boolean } = $props();
  const id = $props.id();

  const isNamed = $derived(room.settings.names === 'given');
  let name = $state(knownPlayer()?.name ?? '');
  let pass = $state('');
  let hasPass = $state(false);
  let isBusy = $state(false);
  let fault = $state('');

  async function join(request: JoinRequest): Promise<void> {
    if (isBusy) return;
    const { code, you } = room;
    // A token that has lost its seat is spent. One that the host removed stays barred.
    const isSpent = you.gone === 'moved' || you.gone === 'erased' || (you.gone && request.pass);
    const token = (isSpent ? undefined : knownRoom(code)?.playerToken) ?? randomSecret();
    rememberRoom(code, { playerToken: token });
    [isBusy, fault] = [true, ''];
    try {
      const joined = await joinRoom({ code, token }, request);
      rememberRoom(code, { playerToken: token, player: { id: joined.id, name: joined.name } });
    } catch (error) {
      fault = messageOf(error);
      hasPass ||= error instanceof Refusal && error.code === 'name_taken';
    }
    isBusy = false;
  }

  function onsubmit(event: SubmitEvent, request: JoinRequest): void {
    event.preventDefault();
    void join(request);
  }
</script>

<div class="ways">
  {#if room.you.gone === 'removed'}
    <div>
      <button class="button quiet" onclick={() => forgetRoomPlayer(room.code)}>
        Hand this device to someone else
      </button>
    </div>
  {:else if room.locked}
    <p class="muted">This room is locked, so nobody new can join.</p>
  {:else if room.seats}
    <h2>{room.seats.length > 0 ? 'Tap your name' : 'Every seat is taken'}</h2>
    <div class="seats">
      {#each room.seats as seat (seat.id)}
        <button class="button" disabled={isBusy} onclick={() => join({ seat: seat.id })}>
          <bdi>{seat.name}</bdi>
        </button>
      {/each}
    </div>
  {:else}
    <form onsubmit={(event) => onsubmit(event, isNamed ? {} : { name })}>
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
    </form>
  {/if}
  <p id="{id}-fault" class="fault" role="alert">{fault}</p>
  {#if !isHost}
    <details bind:open={hasPass}>
      <summary>I joined on another device</summary>
      <form onsubmit={(event) => onsubmit(event, { pass })}>
        <p class="muted whole">
          Get a pass from that device or from your teacher. It brings your results here.
        </p>
        <label class="label whole" for="{id}-pass">Pass</label>
        <input
          id="{id}-pass"
          type="text"
          required
          autocomplete="off"
          autocapitalize="characters"
          bind:value={pass}
        />
        <button class="button" disabled={isBusy}>Use the pass</button>
      </form>
    </details>
  {/if}
</div>

<style>
  .ways,
  form,
  .seats {
    display: grid;
    gap: 0.5rem;
  }
  form {
    grid-template-columns: minmax(0, 1fr) auto;
    row-gap: 0.2rem;
  }
  .seats {
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  }
  .seats button {
    overflow: hidden;
  }
  .whole {
    grid-column: 1 / -1;
  }
  h2 {
    font-size: 1.3rem;
  }
  summary {
    padding-block: 0.65rem;
    cursor: pointer;
  }
</style>

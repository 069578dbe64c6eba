<!-- What a player can do with their seat. -->
<script lang="ts">
  import { messageOf } from '#client/faults.ts';
  import { ask } from '#components/ui/ask.ts';
  import { joinRoom, leaveSeat, makePass, type SeatBody } from '#games/labyrinth/room/room-api.ts';
  import { eraseFromRoom, forgetRoomPlayer, knownRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { roomGames } from '#games/labyrinth/series/room.ts';
  import type { LiveRoom } from './live-room.svelte.ts';
  import { spacedCode } from './words.ts';

  const { live, seat }: { live: LiveRoom; seat: SeatBody } = $props();

  const known = $derived(knownRoom(live.code));
  const key = $derived({ code: live.code, token: known?.playerToken ?? '' });
  let pass = $state('');
  let fault = $state('');

  async function act(call: () => Promise<unknown>): Promise<void> {
    fault = await call().then(() => '', messageOf);
    await live.refresh();
  }

  async function handOn(): Promise<void> {
    const text = `${seat.name} keeps any results, and may need a pass from the host to play on.`;
    if (
      !(await ask({ title: 'Let someone else join here?', text, yes: 'Hand it on', no: 'Cancel' }))
    )
      return;
    await leaveSeat(key, seat.id);
    roomGames.remove(live.code);
    forgetRoomPlayer(live.code);
  }

  async function erase(): Promise<void> {
    const text =
      'Your name and all your results in this room are deleted. The host sees that someone did this.';
    if (!known || !(await ask({ title: 'Erase yourself?', text, yes: 'Erase', no: 'Stay' })))
      return;
    await eraseFromRoom(known);
    roomGames.remove(live.code);
  }
</script>

<div class="row">
  {#if seat.presence === 'left'}
    <button class="button primary" onclick={() => act(() => joinRoom(key, {}))}> Come back </button>
  {/if}
  <button class="button quiet" onclick={() => act(handOn)}>
    <span>Not <bdi>{seat.name}</bdi>?</span>
  </button>
</div>
<details>
  <summary>Your seat</summary>
  <div class="row">
    <button
      class="button quiet"
      onclick={() => act(async () => ({ pass } = await makePass(key, seat.id)))}
    >
      Move to another device
    </button>
    {#if seat.presence === 'here'}
      <button class="button quiet" onclick={() => act(() => leaveSeat(key, seat.id))}>
        Leave the room
      </button>
    {/if}
    <button class="button quiet" onclick={() => act(erase)}>Erase me from it</button>
  </div>
  <p role="status">
    {#if pass}
      Open this room there, and give the pass <strong data-testid="pass">
        {spacedCode(pass)}
      </strong>. It works once, for a day.
    {:else}
      <span class="muted">Leaving keeps your results.</span>
    {/if}
  </p>
</details>
{#if fault}<p class="fault" role="alert">{fault}</p>{/if}

<style>
  summary,
  p {
    padding-block: 0.65rem;
  }
  summary {
    cursor: pointer;
  }
  strong {
    white-space: nowrap;
  }
</style>

<script lang="ts">
  import { erasePlayer, Refusal } from '#client/api.ts';
  import { messageOf } from '#client/faults.ts';
  import type { Player } from '#client/player.ts';
  import { deleteRoom } from '#games/labyrinth/room/room-api.ts';
  import { leaveSeat, type Seat } from '#client/seats.ts';
  import Dialog from '#components/ui/Dialog.svelte';
  import { formatList } from '#formats/words.ts';
  import { forgetRoom, knownRooms, eraseFromRoom } from '#games/labyrinth/room/saved-rooms.ts';

  interface Props {
    player: Player;
    /** With who has the device now, and the codes of the hosted rooms that were kept. */
    onerased: (outcome: { heir?: Seat; keptRooms: string[] }) => void;
  }

  const { player, onerased }: Props = $props();

  const hosted = $derived(
    knownRooms().flatMap(({ code, title, hostToken: token }) =>
      token ? { code, title, token } : [],
    ),
  );
  let isAsking = $state(false);
  let deletesRooms = $state(true);
  let isErasing = $state(false);
  let fault = $state('');

  async function deleteHostedRooms(): Promise<void> {
    for (const room of hosted) {
      await deleteRoom(room).catch((error: unknown) => {
        const isGoneAlready = error instanceof Refusal && error.status === 404;
        if (!isGoneAlready) throw error;
      });
      forgetRoom(room.code);
    }
  }

  async function erase(): Promise<void> {
    isErasing = true;
    fault = '';
    try {
      if (deletesRooms) await deleteHostedRooms();
      await Promise.all(knownRooms().map(eraseFromRoom));
      await erasePlayer(player.key);
      const keptRooms = hosted.map(({ code }) => code);
      onerased({ keptRooms, heir: leaveSeat() });
    } catch (error) {
      // The key stays until the server has answered, or its records could never be erased.
      fault = `${messageOf(error)} Your key is kept, so you can try again.`;
    }
    isErasing = false;
  }
</script>

<section>
  <h2>Erase this player</h2>
  <p class="muted">
    Removes your records, replays, open games and places in rooms from the server, and your key,
    games, drawings and progress from this device. Another device keeps its own progress.
    <a href="/about/#stored">What is stored</a>
  </p>
  <div>
    <button class="button" disabled={isErasing} onclick={() => (isAsking = true)}>
      Erase everything
    </button>
    <p class={isErasing ? 'muted' : 'fault'} role="status">{isErasing ? 'Erasing…' : fault}</p>
  </div>
</section>

{#if isAsking}
  <Dialog title="Erase everything?" onclose={() => (isAsking = false)}>
    <form method="dialog">
      <p>
        Your records leave every board, your marks leave every room, and your games, drawings, class
        list and progress leave this device. Progress can be saved to a file first. This can't be
        undone.
      </p>
      {#if hosted.length > 0}
        <label>
          <input type="checkbox" bind:checked={deletesRooms} />
          Also delete the rooms that I host, with everyone's results:
          {formatList(hosted.map(({ code, title }) => (title ? `${title} (${code})` : code)))}
        </label>
        {#if !deletesRooms}
          <p class="fault">
            Without its secret link, nobody can host or delete a room that you keep.
          </p>
        {/if}
      {/if}
      <div class="row">
        <button class="button">Keep it</button>
        <button class="button primary" onclick={erase}>Erase for good</button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    gap: 1rem;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.75rem;
  }
</style>

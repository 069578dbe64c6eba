<script lang="ts">
  import { erasePlayer } from '#client/api.ts';
  import { messageOf } from '#client/background.ts';
  import { knownRooms, leaveRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { clearSeat } from '#client/seats.ts';
  import { ask } from '#components/ui/ask.ts';

  const { playerKey, onerased }: { playerKey: string; onerased: () => void } = $props();

  let isErasing = $state(false);
  let fault = $state('');

  async function erase(): Promise<void> {
    const text =
      "Your records leave every board, and your games, drawings, class list and progress leave this device. Progress can be saved to a file first. This can't be undone.";
    if (!(await ask({ title: 'Erase everything?', text, yes: 'Erase for good', no: 'Keep it' })))
      return;
    isErasing = true;
    fault = '';
    try {
      await Promise.all(knownRooms().map(leaveRoom));
      await erasePlayer(playerKey);
      clearSeat();
      onerased();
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
    games, drawings and progress from this device. Another device keeps its own progress. <a
      href="/about/#stored"
    >
      What is stored
    </a>
  </p>
  <div>
    <button class="button" disabled={isErasing} onclick={erase}>Erase everything</button>
    <p class={isErasing ? 'muted' : 'fault'} role="status">{isErasing ? 'Erasing…' : fault}</p>
  </div>
</section>

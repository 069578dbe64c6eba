<script lang="ts">
  import { erasePlayer } from '../../client/api.ts';
  import { messageOf } from '../../client/background.ts';
  import { clearSeat } from '../../client/seats.ts';
  import Dialog from '../../components/ui/Dialog.svelte';

  const { playerKey }: { playerKey: string } = $props();

  let step = $state<'asking' | 'erased'>();
  let fault = $state('');

  async function erase(): Promise<void> {
    try {
      await erasePlayer(playerKey);
    } catch (error) {
      // The key stays until the server has answered, or its records could never be erased.
      fault = `${messageOf(error)} Your key is kept, so you can try again.`;
      return;
    }
    clearSeat();
    step = 'erased';
  }
</script>

<section>
  <h2>Erase this player</h2>
  <p class="muted">
    Removes your records, replays and open games from the server, and your key, games and bests from
    this device. <a href="/about/#stored">What is stored</a>
  </p>
  <div><button class="button" onclick={() => (step = 'asking')}>Erase everything</button></div>
</section>

{#if step === 'asking'}
  <Dialog title="Erase everything?" onclose={() => (step = undefined)}>
    <p>Your records leave every board. This can't be undone.</p>
    <p class="fault" role="status">{fault}</p>
    <div class="row">
      <button
        class="button"
        onclick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
      >
        Keep it
      </button>
      <button class="button primary" onclick={erase}>Erase for good</button>
    </div>
  </Dialog>
{:else if step === 'erased'}
  <Dialog title="Erased" onclose={() => location.assign('/')}>
    <p>Nothing about you is left on the server or on this device.</p>
    <div class="row"><a class="button primary" href="/">Home</a></div>
  </Dialog>
{/if}

<style>
  .row {
    margin-top: 1rem;
  }
</style>

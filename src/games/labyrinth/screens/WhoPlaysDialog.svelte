<script lang="ts">
  import { SEAT } from '#client/saved.ts';
  import { allPlayers, otherPlayers } from '#client/seats.ts';
  import Dialog from '#components/ui/Dialog.svelte';

  /** It is given no seat if the dialog is closed. */
  const { onanswer }: { onanswer: (seat?: number) => void } = $props();

  const present = allPlayers().find(({ seat }) => seat === SEAT) ?? { seat: SEAT, label: 'Guest' };
  let chosen: number | undefined;
</script>

<Dialog title="Who is playing?" onclose={() => onanswer(chosen)}>
  <form method="dialog">
    {#each [present, ...otherPlayers()] as { seat, label } (seat)}
      <button class={['button', { primary: seat === SEAT }]} onclick={() => (chosen = seat)}>
        <bdi>{label}</bdi>
      </button>
    {/each}
    <a class="button quiet" href="/player/#players">Someone else</a>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import Dialog from '#components/ui/Dialog.svelte';
  import { MIN_LAYOUT } from '#engine/pawnfall/chessboard.ts';
  import { PAWN_COUNT } from '#engine/pawnfall/fall.ts';
  import type { Session } from './session.svelte.ts';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();
  let size = $derived(session.layout?.size ?? MIN_LAYOUT);
</script>

<Dialog title="New layout" {onclose}>
  <form method="dialog" onsubmit={() => session.openRandom(size)}>
    <div>
      <label for="layout-size">Pawns on the board</label>
      <strong aria-hidden="true">{size}</strong>
    </div>
    <input id="layout-size" type="range" min={MIN_LAYOUT} max={PAWN_COUNT} bind:value={size} />
    <p class="muted">
      A thin layout is quick but needs planning. A full one is long and rich in double hits.
    </p>
    <button class="button primary">Lay out</button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.75rem;
  }
  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    font-weight: 600;
  }
  strong {
    font-size: 2rem;
    line-height: 1;
  }
  input {
    height: 2.25rem;
    margin: 0;
  }
</style>

<script lang="ts">
  import { PAWNS, SMALLEST_MOVER } from '#engine/pawnfall/chessboard.ts';
  import { RESERVE, squareName } from '#engine/pawnfall/squares.ts';
  import PawnGrid, { type Cell } from './PawnGrid.svelte';
  import type { Session } from './session.svelte.ts';

  const { session, ontaken }: { session: Session; ontaken?: () => void } = $props();

  // Every pawn has a place of its own, so that nothing shifts when one comes or goes.
  const cells = $derived(
    PAWNS.map((pawn): Cell => {
      const square = session.shownBoard.indexOf(pawn);
      if (square !== RESERVE) return { label: `${pawn} is on ${squareName(square)}` };
      return { label: `Reserve pawn ${pawn}`, pawn: session.game && pawn };
    }),
  );

  function ontake(pawn: number | undefined): void {
    session.take(pawn);
    ontaken?.();
  }
</script>

<div>
  <PawnGrid label="Reserve" {cells} held={session.held} {ontake}>
    {#snippet face(pawn)}
      <span class={{ light: pawn < SMALLEST_MOVER, held: pawn === session.held }}>{pawn}</span>
    {/snippet}
  </PawnGrid>
</div>

<style>
  div {
    background: radial-gradient(circle, var(--rule) 2px, transparent 2.5px) 0 0 / 12.5% 12.5%;
  }
  span {
    display: grid;
    place-items: center;
    width: 88%;
    height: 88%;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
    background: var(--muted);
    color: var(--card);
    font-size: 0.92rem;
    font-weight: 700;
    line-height: 1;
  }
  .light {
    background: var(--card);
    color: var(--ink);
  }
  .held {
    border-color: var(--accent);
    outline: 2px solid var(--accent);
    outline-offset: 1px;
    background: var(--accent);
    color: var(--card);
  }
</style>

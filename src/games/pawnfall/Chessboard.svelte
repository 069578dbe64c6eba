<script lang="ts">
  import { BOARD_SIDE, fileOf, rankOf, squareName } from '#engine/pawnfall/squares.ts';
  import ChessboardPicture from './ChessboardPicture.svelte';
  import Falling from './Falling.svelte';
  import type { Layout } from './game.ts';
  import GuideNote from './GuideNote.svelte';
  import PawnGrid, { type Cell } from './PawnGrid.svelte';
  import Result from './Result.svelte';
  import type { Session } from './session.svelte.ts';
  import { callOutOf } from './words.ts';

  const { session }: { session: Session } = $props();

  const { flight, board, held, hint, layout, isCleared } = $derived(session);
  const cells = $derived(
    Array.from(board, (_, index): Cell => {
      const square = (BOARD_SIDE - 1 - rankOf(index)) * BOARD_SIDE + fileOf(index);
      const pawn = board[square] || undefined;
      return { pawn, label: `${squareName(square)}, ${pawn ? `pawn ${pawn}` : 'empty'}` };
    }),
  );
  const callOut = $derived(flight.latest && !flight.isInAir && callOutOf(flight.latest));

  let squares = $state<HTMLElement>();
  let shown: { layout?: Layout; squares: HTMLElement } | undefined;

  // The buttons that start another game vanish when pressed, so the board takes over their focus.
  $effect(() => {
    const isAnother = shown !== undefined && (shown.layout !== layout || shown.squares !== squares);
    if (isAnother && document.activeElement === document.body) {
      squares?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    }
    if (squares) shown = { layout, squares };
  });
</script>

{#snippet falling()}
  {#if flight.outcome}
    <Falling {flight} outcome={flight.outcome} />
  {/if}
{/snippet}

<div class="board card">
  <ChessboardPicture
    board={session.shownBoard}
    lifted={flight.outcome?.drop.pawn ?? held}
    preview={session.showsPreview || hint ? session.aimed : undefined}
    children={flight.outcome && falling}
  />
  {#if isCleared && !flight.outcome}
    <Result {session} />
  {:else if session.game}
    <div bind:this={squares} class="squares">
      <PawnGrid label="Board" {cells} {held} ontake={(pawn) => session.take(pawn)} />
    </div>
    <GuideNote {session} />
  {/if}
  {#if callOut}
    {#key flight.latest}
      <p class="call-out" aria-hidden="true">{callOut}!</p>
    {/key}
  {/if}
</div>

<style>
  .board {
    position: relative;
    container-type: inline-size;
    aspect-ratio: 1;
  }
  /* The picture's margin of 4.5 m, in its width of 109 m. */
  .squares {
    position: absolute;
    inset: calc(100% * 4.5 / 109);
  }
  .call-out {
    position: absolute;
    top: 42%;
    left: 50%;
    padding: 0.15em 0.55em 0.2em;
    border-radius: 0.25em;
    background: var(--accent);
    color: var(--card);
    font: 700 9cqi / 1.1 var(--display);
    translate: -50% 0;
    rotate: -4deg;
    visibility: hidden;
    pointer-events: none;
    animation: call-out 0.9s ease-out;
  }
  @keyframes call-out {
    0% {
      visibility: visible;
      scale: 0.4;
    }
    15% {
      scale: 1.08;
    }
    25%,
    75% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
    }
  }
</style>

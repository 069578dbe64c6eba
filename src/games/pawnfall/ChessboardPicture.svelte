<script lang="ts">
  import type { Snippet } from 'svelte';
  import { EMPTY, type Chessboard, type Outcome } from '#engine/pawnfall/chessboard.ts';
  import {
    BOARD_METRES,
    centreOf,
    fileOf,
    FILES,
    rankOf,
    SQUARE_METRES,
  } from '#engine/pawnfall/squares.ts';
  import { MARGIN } from './drawing.ts';
  import Landing from './Landing.svelte';
  import PawnMark from './PawnMark.svelte';

  interface Props {
    board: Chessboard;
    /** With none, the picture is hidden from screen readers. */
    label?: string;
    /** A pawn that is off its square. It is drawn hanging, unless `children` draw it. */
    lifted?: number;
    preview?: Outcome;
    children?: Snippet;
  }

  const { board, label, lifted, preview, children }: Props = $props();

  const SIDE = BOARD_METRES + 2 * MARGIN;
  const darkSquares = $derived(
    [...board.keys()]
      .filter((square) => (fileOf(square) + rankOf(square)) % 2 === 0)
      .map((square) => {
        const [x, y] = [fileOf(square), rankOf(square)].map((line) => line * SQUARE_METRES);
        return `M${x} ${BOARD_METRES - y}h${SQUARE_METRES}v${-SQUARE_METRES}H${x}z`;
      })
      .join(''),
  );
</script>

<svg
  class="own-colours"
  viewBox="{-MARGIN} {-MARGIN} {SIDE} {SIDE}"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
>
  <path class="dark" d={darkSquares} />
  <rect width={BOARD_METRES} height={BOARD_METRES} />
  {#each FILES as file, line (file)}
    <text x={(line + 0.5) * SQUARE_METRES} y={BOARD_METRES + 3.2}>{file}</text>
    <text x={-MARGIN / 2} y={BOARD_METRES + 1 - (line + 0.5) * SQUARE_METRES}>{line + 1}</text>
  {/each}
  {#if preview}
    <Landing outcome={preview} />
  {/if}
  {#each board as pawn, square (square)}
    {#if pawn !== EMPTY && pawn !== lifted}
      <PawnMark {pawn} at={centreOf(square)} />
    {/if}
  {/each}
  {#if children}
    {@render children()}
  {:else if lifted}
    <PawnMark pawn={lifted} at={centreOf(board.indexOf(lifted))} lift={0.12} isThrown />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: inherit;
    background: var(--card);
    user-select: none;
  }
  .dark {
    fill: var(--rule);
    opacity: 0.62;
  }
  rect {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.55;
    stroke-linejoin: round;
  }
  text {
    fill: var(--muted);
    font-size: 2.9px;
    font-weight: 600;
    text-anchor: middle;
  }
</style>

<script lang="ts">
  import { clamp } from '#client/clamp.ts';
  import type { Outcome } from '#engine/pawnfall/chessboard.ts';
  import { DIRECTIONS } from '#engine/pawnfall/fall.ts';
  import { BOARD_METRES, centreOf, RESERVE, SQUARE_METRES } from '#engine/pawnfall/squares.ts';
  import { MARGIN, onPicture, PAWN_RADIUS } from './drawing.ts';

  const { outcome }: { outcome: Outcome } = $props();

  const REACH = MARGIN - 1;
  const inView = (metres: number): number => clamp(metres, -REACH, BOARD_METRES + REACH);

  const isBlownAway = $derived(outcome.rest === RESERVE);
  const from = $derived(onPicture(outcome.drop.from));
  const to = $derived(
    isBlownAway
      ? onPicture({ x: inView(outcome.landing.x), y: inView(outcome.landing.y) })
      : onPicture(outcome.landing),
  );
  const degrees = $derived(90 * DIRECTIONS.indexOf(outcome.drop.direction));
</script>

<g>
  {#each outcome.hits as { square } (square)}
    {const { x, y } = $derived(onPicture(centreOf(square)))}
    <circle class="hit" cx={x} cy={y} r={PAWN_RADIUS + 0.55} />
  {/each}
  <path class="drift" d="M{from.x} {from.y}L{to.x} {to.y}" />
  <g transform="translate({to.x} {to.y}) rotate({degrees})">
    {#if isBlownAway}
      <path class="arrow" d="M-2.4 2.4L0 0L2.4 2.4" />
    {:else}
      <rect
        x={-SQUARE_METRES / 2}
        y={-SQUARE_METRES / 2}
        width={SQUARE_METRES}
        height={SQUARE_METRES}
      />
      <circle class="centre" r="0.7" />
    {/if}
  </g>
</g>

<style>
  g {
    color: var(--accent);
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .hit {
    stroke-width: 0.9;
  }
  .drift {
    stroke-width: 0.8;
    stroke-dasharray: 0 1.7;
  }
  .arrow {
    stroke-width: 1;
  }
  rect {
    fill: currentColor;
    fill-opacity: 0.16;
    stroke-width: 0.5;
    stroke-dasharray: 1.5 1;
  }
  .centre {
    fill: currentColor;
    stroke: none;
  }
</style>

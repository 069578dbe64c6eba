<script lang="ts">
  import { SMALLEST_MOVER } from '#engine/pawnfall/chessboard.ts';
  import type { Point } from '#engine/pawnfall/squares.ts';
  import { onPicture, PAWN_RADIUS } from './drawing.ts';

  interface Props {
    pawn: number;
    at: Point;
    /** How high it looks, from 0 on the board to about 1. Its shadow stays where it is. */
    lift?: number;
    scale?: number;
    opacity?: number;
    isThrown?: boolean;
  }

  const { pawn, at, lift = 0, scale = 1, opacity, isThrown = false }: Props = $props();
  const { x, y } = $derived(onPicture(at));
</script>

<g
  class={{ light: pawn < SMALLEST_MOVER, thrown: isThrown }}
  transform="translate({x} {y}) scale({scale})"
  {opacity}
>
  <circle class="shadow" cy="0.55" r={PAWN_RADIUS * (1 - 0.2 * lift)} />
  <g transform="translate(0 {-11 * lift}) scale({1 + 1.1 * lift})">
    <circle class="body" r={PAWN_RADIUS - 0.25} />
    <circle class="rim" r={PAWN_RADIUS - 1} />
    <text y="1.65">{pawn}</text>
  </g>
</g>

<style>
  g.light {
    --body: var(--card);
    --figure: var(--ink);
  }
  g.thrown {
    --body: var(--accent);
    --edge: var(--accent);
    --figure: var(--card);
  }
  .shadow {
    fill: #000;
    opacity: 0.25;
  }
  .body {
    fill: var(--body, var(--ink));
    stroke: var(--edge, var(--ink));
    stroke-width: 0.5;
  }
  .rim {
    fill: none;
    stroke: var(--figure, var(--card));
    stroke-width: 0.15;
    opacity: 0.45;
  }
  text {
    fill: var(--figure, var(--card));
    font-size: 5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>

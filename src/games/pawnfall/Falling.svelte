<script lang="ts">
  import type { Outcome } from '#engine/pawnfall/chessboard.ts';
  import { heightOf, PAWN_COUNT, positionAfter } from '#engine/pawnfall/fall.ts';
  import { centreOf, RESERVE, type Point } from '#engine/pawnfall/squares.ts';
  import { onPicture, PAWN_RADIUS } from './drawing.ts';
  import type { Flight } from './flight.svelte.ts';
  import PawnMark from './PawnMark.svelte';

  const { flight, outcome }: { flight: Flight; outcome: Outcome } = $props();

  const between = (a: Point, b: Point, share: number): Point => ({
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
  });

  const { drop, landing, hits, rest } = $derived(outcome);
  const eased = $derived(1 - (1 - flight.settled) ** 3);
  const topLift = $derived(0.25 + 0.85 * Math.sqrt(heightOf(drop.pawn) / heightOf(PAWN_COUNT)));
  const lift = $derived(topLift * (0.2 + 0.8 * flight.risen) * (1 - flight.fallen ** 2));
  const at = $derived(
    flight.isInAir || rest === RESERVE
      ? positionAfter(drop, flight.seconds)
      : between(landing, centreOf(rest), eased),
  );
  const [from, shadow, impact] = $derived([drop.from, at, landing].map(onPicture));
</script>

{#if flight.isInAir}
  <path d="M{from.x} {from.y}L{shadow.x} {shadow.y}" />
{:else}
  <circle
    cx={impact.x}
    cy={impact.y}
    r={PAWN_RADIUS * (1 + (1 + hits.length) * eased)}
    opacity={1 - flight.settled}
  />
  {#each hits as { pawn, square } (square)}
    <!-- Knocked away from the point of impact. -->
    <PawnMark
      {pawn}
      at={between(landing, centreOf(square), 1 + 1.6 * eased)}
      scale={1 - 0.5 * flight.settled}
      opacity={1 - flight.settled}
    />
  {/each}
{/if}
<PawnMark pawn={drop.pawn} {at} {lift} opacity={rest === RESERVE ? 1 - eased : 1} isThrown />

<style>
  path,
  circle {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.8;
  }
  path {
    stroke-linecap: round;
    stroke-dasharray: 0 1.7;
  }
</style>

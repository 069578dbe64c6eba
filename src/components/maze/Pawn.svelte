<!-- The labyrinth's pawn, in tile units. In a door it wears that door as a ring. -->
<script lang="ts">
  import { pawnLook } from './pawn-look.ts';
  import type { Position } from '#engine/tiles/schema.ts';

  const { at, scale, isInDoor }: { at: Position; scale: number; isInDoor: boolean } = $props();
  const look = pawnLook();
</script>

<g class="pawn" transform="translate({at.x} {at.y}) scale({scale})">
  {#if isInDoor}<circle class="ring" r=".98" />{/if}
  {#if look?.()}{@render look()?.()}{:else}
    <circle r=".7" />
    <path
      d="M-.3 .38q0-.13.11-.17.11-.1.11-.25a.19 .19 0 1 1 .16 0q0 .15.11.25.11.04.11.17z"
    />{/if}
</g>

<style>
  circle {
    fill: var(--tile-floor-visited);
    stroke: var(--tile-floor);
    stroke-width: 0.1;
  }
  .ring {
    fill: var(--tile-door);
    stroke: none;
  }
  path {
    fill: var(--tile-floor);
  }
</style>

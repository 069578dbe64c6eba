<script lang="ts">
  import { generateLevel } from '#engine/tiles/generate/level.ts';
  import { trailOf } from '#engine/tiles/moves.ts';
  import { bestRoute } from '#engine/tiles/route.ts';
  import SchemaPicture from './SchemaPicture.svelte';

  interface Props {
    level: number;
    seed: string;
    label: string;
    /** How much of the best route the pawn has walked, from 0 to 1. */
    walked?: number;
    /** Whether to draw the rest of that route ahead of it. */
    showsRoute?: boolean;
  }

  const { level, seed, label, walked = 0, showsRoute = false }: Props = $props();
  const schema = $derived(generateLevel(level, seed));
  const best = $derived(trailOf(schema.start, bestRoute(schema)?.moves ?? ''));
  // An even number of steps, which puts the pawn in a cell.
  const steps = $derived(2 * Math.floor((walked * (best.length - 1)) / 2));
</script>

<SchemaPicture
  {schema}
  {label}
  trail={best.slice(0, steps + 1)}
  route={showsRoute ? best.slice(steps) : undefined}
  pawn={best[steps]}
/>
